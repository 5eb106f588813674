// Gives the API scripts the package's declaration files, and the TypeScript compiler's view of them.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { API, ModuleKind, ModuleResolutionKind, ScriptTarget, SymbolFlags } from 'typescript/sync';
import { root } from './install.mjs';

const COMPILER_OPTIONS = {
  strict: true,
  target: ScriptTarget.ES2023,
  module: ModuleKind.ESNext,
  moduleResolution: ModuleResolutionKind.Bundler,
  types: [],
};

/** Calls `use` with an empty folder, which is removed afterwards. */
export function withFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), 'hazel-web-api-'));
  try {
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The declaration file of each entry point of a built package, by the name that users import. */
export function entryFilesOf(folder, manifestFolder = folder) {
  const { name, exports } = JSON.parse(readFileSync(join(manifestFolder, 'package.json'), 'utf8'));
  const typed = Object.entries(exports).filter(([, target]) => target.types);
  return Object.fromEntries(typed.map(([path, { types }]) => [name + path.slice(1), join(folder, types)]));
}

/** Compiles the engine's declarations into a folder, and returns their entry files. Checking takes most of the time. */
export function emitDeclarations(folder, { isChecked = true } = {}) {
  const compiler = join(root, 'node_modules/typescript/bin/tsc');
  const options = ['-p', join(root, '.scripts/tsconfig.package.json'), '--outDir', join(folder, 'dist')];
  if (!isChecked) options.push('--noCheck');
  execFileSync(process.execPath, [compiler, ...options], { stdio: ['ignore', 2, 2] });
  return entryFilesOf(folder, root);
}

/** Calls `use` with the compiler's project for these declaration files. It throws if they are checked and do not compile. */
export function withProject(files, use, { isChecked = true } = {}) {
  const api = new API({ cwd: root });
  try {
    const program = api.createProgram(files, COMPILER_OPTIONS);
    if (!isChecked) return use(program.getProject());
    const ownFiles = program.getSourceFileNames().filter((file) => !isLibraryFile(file));
    const errors = [...program.getSyntacticDiagnostics(ownFiles), ...program.getSemanticDiagnostics(ownFiles)];
    if (errors.length > 0)
      throw new Error(`The declarations do not compile:\n${errors.map(({ text }) => text).join('\n')}`);
    return use(program.getProject());
  } finally {
    api.close();
  }
}

const isLibraryFile = (path) => /(^|\/)lib\.[\w.]+\.d\.ts$/.test(path);

/** Whether the language or the DOM declares the symbol. */
export const isLibrary = (symbol) => symbol?.declarations.some(({ path }) => isLibraryFile(path)) ?? false;

/** The symbol that an import or an export stands for, with all of its merged declarations. */
export function resolveSymbol(checker, symbol) {
  return checker.getMergedSymbol(symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
}

/** A module's exports, as `{ name, symbol, isValue }`. A class that is exported with `export type` is no value. */
export function exportsOf(checker, file) {
  const module = checker.getSymbolOfSourceFile(file);
  const values = new Set(checker.getPropertiesOfType(checker.getTypeOfSymbol(module)).map(({ name }) => name));
  return checker
    .getExportsOfModule(module)
    .map((each) => ({ name: each.name, symbol: resolveSymbol(checker, each), isValue: values.has(each.name) }));
}
