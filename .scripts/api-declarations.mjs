// Reads the public API out of the compiler's declaration files, whose layout is regular enough to split by lines.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { root } from './install.mjs';

const ENTRY_POINTS = {
  'hazel-web': 'index.d.ts',
  'hazel-web/testing': 'testing/index.d.ts',
  'hazel-web/inspector': 'inspector/index.d.ts',
};
const DECLARATION = /^(?:export )?(?:declare )?(?:abstract )?(class|function|const|interface|type) (\w+)/;

/**
 * Each entry point's exports, and under `unexported` the types that those name but users cannot import.
 * A declaration is `{ name, kind, doc, code }`, with overloads joined.
 */
export function readPublicApi() {
  const folder = mkdtempSync(join(tmpdir(), 'hazel-web-api-'));
  try {
    const compiler = join(root, 'node_modules/typescript/bin/tsc');
    execFileSync(process.execPath, [compiler, '-p', join(root, '.scripts/tsconfig.package.json'), '--outDir', folder], {
      stdio: ['ignore', 2, 2],
    });
    const modules = new Map();
    const moduleAt = (file) => modules.get(file) ?? modules.set(file, parseModule(file, moduleAt)).get(file);
    const entries = Object.entries(ENTRY_POINTS).map(([entry, file]) => {
      const module = moduleAt(join(folder, 'engine', file));
      return [
        entry,
        module
          .exportedNames()
          .map((name) => module.find(name))
          .sort(byName),
      ];
    });
    const exported = new Set(entries.flatMap(([, declarations]) => declarations));
    const reached = new Set(exported);
    for (const declaration of reached) for (const used of declaration.uses()) reached.add(used);
    return {
      entries: Object.fromEntries(entries),
      unexported: [...reached].filter((each) => !exported.has(each)).sort(byName),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const byName = (first, second) => Number(first.name > second.name) - Number(first.name < second.name);

export const withoutComments = (code) => code.replace(/^ *\/\*\*[^]*?\*\/\n|\/\*\*[^]*?\*\/ ?/gm, '');

function parseModule(file, moduleAt) {
  const text = readFileSync(file, 'utf8');
  const resolve = (path) => moduleAt(join(dirname(file), path.replace(/\.js$/, '.d.ts')));
  const links = new Map();
  const reexported = [];
  for (const [, keyword, list, path] of text.matchAll(/^(import|export) (?:type )?\{(.*)\} from ['"](\..*)['"]/gm)) {
    for (const [, name, alias = name] of list.matchAll(/(?:type )?(\w+)(?: as (\w+))?/g)) {
      links.set(alias, () => resolve(path).find(name));
      if (keyword === 'export') reexported.push(alias);
    }
  }
  const stars = [...text.matchAll(/^export \* from ['"](.*)['"]/gm)].map(
    ([, path]) =>
      () =>
        resolve(path),
  );

  const own = new Map();
  const find = (name) => own.get(name) ?? links.get(name)?.() ?? stars.map((star) => star().find(name)).find(Boolean);
  for (const [, doc = '', code] of text.matchAll(/^(\/\*\*(?:(?!\*\/)[^])*\*\/\n)?([a-z].*(?:\n[ })\]].*)*)/gm)) {
    const [, kind, name] = DECLARATION.exec(code) ?? [];
    if (!name) continue;
    const declaration = own.get(name) ?? { name, kind, doc, code: '', uses: () => usesOf(declaration.code) };
    declaration.code += `${code.replace(/^(export )?(declare )?/, '')}\n`;
    own.set(name, declaration);
  }
  function usesOf(code) {
    const bare = withoutComments(code);
    const inline = [...bare.matchAll(/import\(['"](\..*?)['"]\)\.(\w+)/g)].map(([, path, name]) =>
      resolve(path).find(name),
    );
    return [
      ...(bare.replace(/'.*?'|".*?"/g, '').match(/\b[A-Z]\w*|(?<=typeof )\w+/g) ?? []).map(find),
      ...inline,
    ].filter(Boolean);
  }
  return {
    find,
    exportedNames: () => [...new Set([...reexported, ...stars.flatMap((star) => star().exportedNames())])],
  };
}
