import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { root } from './install.mjs';

/** hazel-web.js is the main entry point as one module. It ends with the licences, which are also in licenses.txt. */
export function buildSingleFile(outdir) {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: root,
    entryPoints: [join(outdir, 'engine/index.js')],
    nodePaths: [join(root, 'node_modules')],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    minify: true,
    keepNames: true,
    legalComments: 'none',
    metafile: true,
    write: false,
  });
  const packageOf = (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [];
  const { inputs } = Object.values(metafile.outputs)[0];
  const libraries = new Set(Object.keys(inputs).flatMap(packageOf));
  const notices = ['.', ...[...libraries].sort()].map((folder) => noticeOf(join(root, folder)));
  const licenses = `${notices.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
  writeFileSync(join(outdir, 'licenses.txt'), licenses);
  // Minifiers keep a comment that opens with an exclamation mark.
  writeFileSync(join(outdir, 'hazel-web.js'), `${outputFiles[0].text}/*!\n${licenses.replaceAll('*/', '* /')}*/\n`);
}

function noticeOf(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file, so the single-file build cannot include it.`);
  return [`${name} ${version}`, ...files.map((file) => readFileSync(join(folder, file), 'utf8').trim())].join('\n\n');
}
