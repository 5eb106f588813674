import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleModule } from './bundle-module.mjs';
import { root } from './install.mjs';
import { licensesOf, withLicenses } from './licenses.mjs';

const RAPIER = '@dimforge/rapier2d-deterministic-compat';

/**
 * Writes the modules for a page with no bundler. hazel-web.js is the main entry point. hazel-web-physics.js imports
 * that, and later hazel-web-rapier.js. Each ends with its licences, and licenses.txt has them all.
 */
export function buildSingleFile(outdir) {
  const nodePaths = [join(root, 'node_modules')];
  const bundle = (entryPoint, external = []) => bundleModule(entryPoint, { outdir, external, nodePaths });
  const mainEntry = join(outdir, 'engine/index.js');
  const main = bundle(mainEntry);
  const physics = bundle(join(outdir, 'engine/physics/index.js'), [mainEntry, RAPIER]);
  const rapier = bundle(RAPIER);
  const physicsCode = physics.code
    .replaceAll('"./engine/index.js"', '"./hazel-web.js"')
    .replaceAll(`"${RAPIER}"`, '"./hazel-web-rapier.js"');
  const write = (file, code, packages) => writeFileSync(join(outdir, file), withLicenses(code, packages));
  write('hazel-web.js', main.code, ['.', ...main.libraries]);
  write('hazel-web-physics.js', physicsCode, ['.', ...physics.libraries]);
  write('hazel-web-rapier.js', rapier.code, rapier.libraries);
  const libraries = new Set([main, physics, rapier].flatMap((each) => each.libraries));
  writeFileSync(join(outdir, 'licenses.txt'), licensesOf(['.', ...libraries]));
}
