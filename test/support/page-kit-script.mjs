import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../../.scripts/install.mjs';

/** The script of page-kit.js with the whole engine. The runner bundles it once, and names the file in TEST_PAGE_KIT. */
export async function providePageKit() {
  if (process.env.TEST_PAGE_KIT) return readFileSync(process.env.TEST_PAGE_KIT, 'utf8');
  const { bundleForPage } = await import('./bundle.mjs');
  return bundleForPage("import './test/support/page-kit.js';", { ignoreAnnotations: true });
}

/** Writes the script to a file, and returns its path. */
export async function savePageKit() {
  const file = join(root, 'out/test/page-kit.js');
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, await providePageKit());
  return file;
}
