import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { root } from './install.mjs';

const RAPIER = '@dimforge/rapier2d-deterministic-compat';

/**
 * Writes the modules for a page with no bundler. hazel-web.js is the main entry point. hazel-web-physics.js imports
 * that, and later hazel-web-rapier.js. Each ends with its licences, and licenses.txt has them all.
 */
export function buildSingleFile(outdir) {
  const mainEntry = join(outdir, 'engine/index.js');
  const main = bundle(outdir, mainEntry);
  const physics = bundle(outdir, join(outdir, 'engine/physics/index.js'), [mainEntry, RAPIER]);
  const rapier = bundle(outdir, RAPIER);
  const physicsCode = physics.code
    .replaceAll('"./engine/index.js"', '"./hazel-web.js"')
    .replaceAll(`"${RAPIER}"`, '"./hazel-web-rapier.js"');
  const write = (file, code, packages) =>
    // Minifiers keep a comment that opens with an exclamation mark.
    writeFileSync(join(outdir, file), `${code}/*!\n${licensesOf(packages).replaceAll('*/', '* /')}*/\n`);
  write('hazel-web.js', main.code, ['.', ...main.libraries]);
  write('hazel-web-physics.js', physicsCode, ['.', ...physics.libraries]);
  write('hazel-web-rapier.js', rapier.code, rapier.libraries);
  const libraries = new Set([main, physics, rapier].flatMap((each) => each.libraries));
  writeFileSync(join(outdir, 'licenses.txt'), licensesOf(['.', ...libraries]));
}

/** The minified module, and the folders of the libraries in it. */
function bundle(outdir, entryPoint, external = []) {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: root,
    entryPoints: [entryPoint],
    external,
    outdir,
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
  return { code: outputFiles[0].text, libraries: [...new Set(Object.keys(inputs).flatMap(packageOf))].sort() };
}

const licensesOf = (packages) =>
  `${packages.map((folder) => noticeOf(join(root, folder))).join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;

function noticeOf(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file, so the single-file build cannot include it.`);
  return [`${name} ${version}`, ...files.map((file) => readFileSync(join(folder, file), 'utf8').trim())].join('\n\n');
}
