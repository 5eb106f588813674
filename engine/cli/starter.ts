import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { escapeHtml } from './escape-html.js';
import { ownManifest } from './own-package.js';

/** Under their real names, npm would not pack `.gitignore`, and the compiler would obey `tsconfig.json` here. */
const REAL_NAMES = new Map([
  ['_gitignore', '.gitignore'],
  ['_tsconfig.json', 'tsconfig.json'],
]);
/** The starter gets the same versions of these tools that the engine is tested with. */
const TOOLS = ['@types/node', 'esbuild', 'playwright-core', 'typescript'];
const MAX_PACKAGE_NAME = 214;

/** Returns the contents of each file of a new project, keyed by the file's path in the project. */
export function starterFiles(project: string, dependency: string): Map<string, string | Uint8Array> {
  const template = fileURLToPath(new URL('template', import.meta.url));
  const title = basename(project).trim() || 'My game';
  const files = new Map<string, string | Uint8Array>([['package.json', manifestOf(packageNameOf(title), dependency)]]);
  for (const path of readdirSync(template, { recursive: true, encoding: 'utf8' }).sort()) {
    if (statSync(join(template, path)).isDirectory()) continue;
    const bytes = readFileSync(join(template, path));
    const contents = /\.(html|md)$/.test(path) ? String(bytes).replaceAll('%TITLE%', () => escapeHtml(title)) : bytes;
    files.set(REAL_NAMES.get(path) ?? path, contents);
  }
  return files;
}

function manifestOf(name: string, dependency: string): string {
  const { engines, dependencies, devDependencies } = ownManifest();
  const versions = { ...dependencies, ...devDependencies };
  const manifest = {
    name,
    version: '0.1.0',
    private: true,
    type: 'module',
    engines,
    scripts: {
      start: 'node esbuild.mjs serve',
      edit: 'hazel-web edit',
      test: 'node esbuild.mjs test',
      'test:pixels': 'node esbuild.mjs pixels',
      build: 'node esbuild.mjs build',
      typecheck: 'tsc',
    },
    dependencies: { 'hazel-web': dependency },
    devDependencies: Object.fromEntries(TOOLS.map((tool) => [tool, versions[tool]])),
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

/** Converts a title to a name that npm accepts: "Café Racer 2!" gives "cafe-racer-2". */
function packageNameOf(title: string): string {
  const plain = title.normalize('NFKD').replace(/\p{Mark}/gu, '');
  const words = plain.toLowerCase().match(/[a-z0-9]+/g) ?? ['my', 'game'];
  const name = words.join('-').slice(0, MAX_PACKAGE_NAME);
  return ['hazel-web', ...TOOLS].includes(name) ? `${name}-game` : name;
}
