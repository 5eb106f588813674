import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../.scripts/install.mjs';
import { buildSite } from '../../.scripts/site.mjs';

/** The id of each of the sandbox's pages. */
export function exampleIds() {
  const catalog = readFileSync(join(root, 'sandbox/catalog.ts'), 'utf8');
  return Array.from(catalog.matchAll(/\bid: '(.+?)'/g), ([, id]) => id);
}

/** The folder of the static site. The runner builds it once, and names it to its test files in TEST_SITE. */
export async function provideSite() {
  if (process.env.TEST_SITE) return process.env.TEST_SITE;
  const folder = join(root, 'out/test-site');
  await buildSite(folder);
  return folder;
}
