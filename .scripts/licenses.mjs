import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './install.mjs';

/** The folders of the libraries that have code in a bundle, from the `metafile` of a build with one output. */
export function librariesIn(metafile) {
  const packageOf = (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [];
  const { inputs } = Object.values(metafile.outputs)[0];
  return [...new Set(Object.keys(inputs).flatMap(packageOf))].sort();
}

/** The licences of some packages, which are given by their folders from the root. */
export const licensesOf = (packages) =>
  `${packages.map((folder) => noticeOf(join(root, folder))).join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;

/** Appends the licences as a comment that opens with an exclamation mark, which minifiers keep. */
export const withLicenses = (code, packages) => `${code}/*!\n${licensesOf(packages).replaceAll('*/', '* /')}*/\n`;

function noticeOf(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file, so the build cannot include it.`);
  return [`${name} ${version}`, ...files.map((file) => readFileSync(join(folder, file), 'utf8').trim())].join('\n\n');
}
