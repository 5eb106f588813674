// Collects the public declarations. The compiler resolves every name, so declarations merged from other files count.
import { SyntaxKind } from 'typescript/ast';
import { ModifierFlags, SymbolFlags } from 'typescript/sync';
import { emitDeclarations, exportsOf, isLibrary, resolveSymbol, withFolder, withProject } from './api-program.mjs';

const TOP_LEVEL_KINDS = ['Class', 'Function', 'Variable', 'Enum', 'Interface', 'TypeAlias', 'Module'].map(
  (kind) => SyntaxKind[`${kind}Declaration`],
);

/**
 * Each entry point's exports, and under `unexported` the declarations that those name but users cannot import.
 * Each is `{ name, kind, doc, code }`, with overloads and merged declarations joined, and without comments or private
 * members. `entryFiles` are the engine's own by default.
 */
export function readPublicApi(entryFiles) {
  if (!entryFiles) return withFolder((folder) => readPublicApi(emitDeclarations(folder)));
  return withProject(Object.values(entryFiles), ({ checker }) => {
    /** Each declaration's name in the report, where all share one scope. */
    const names = new Map();
    const nameOf = (symbol, wanted = symbol.name) => {
      const taken = names.has(symbol) ? [] : [...names.values()];
      let name = wanted;
      for (let count = 2; taken.includes(name); count++) name = `${wanted}_${count}`;
      return names.get(symbol) ?? names.set(symbol, name).get(symbol);
    };
    const modules = Object.entries(entryFiles).map(([entry, file]) => [entry, exportsOf(checker, file).sort(byName)]);
    for (const [, list] of modules) for (const { symbol, name } of list) nameOf(symbol, name);

    const printed = new Set();
    const declare = (symbol) => {
      printed.add(symbol);
      return readDeclaration(checker, symbol, nameOf);
    };
    const describeExport = ({ name, symbol, isValue }) => {
      const isRepeat = printed.has(symbol);
      const declaration = declare(symbol);
      const isTypeOnly = !isValue && (symbol.flags & SymbolFlags.Value) !== 0;
      const specifier = declaration.name === name ? name : `${declaration.name} as ${name}`;
      const statement = `export ${isTypeOnly ? 'type ' : ''}{ ${specifier} };\n`;
      const code = isRepeat ? statement : declaration.code + (isTypeOnly || specifier !== name ? statement : '');
      return { ...declaration, name, code };
    };
    const entries = Object.fromEntries(modules.map(([entry, list]) => [entry, list.map(describeExport)]));
    const unexported = [];
    // Reading a declaration adds what it names to the map, and the loop reaches those too.
    for (const symbol of names.keys()) if (!printed.has(symbol)) unexported.push(declare(symbol));
    return { entries, unexported: unexported.sort(byName) };
  });
}

const byName = (first, second) => Number(first.name > second.name) - Number(first.name < second.name);

function readDeclaration(checker, symbol, nameOf) {
  const nodes = symbol.declarations.map((handle) => handle.resolve());
  const parts = nodes.map((node) => {
    const text = print(checker, node, nameOf).replace(/^(export )?(default )?(declare )?/, '');
    return node.kind === SyntaxKind.VariableDeclaration ? `const ${text};\n` : `${text}\n`;
  });
  // Merged interfaces go last and in a fixed order, so that moving a file changes nothing.
  const isInterface = (text) => text.startsWith('interface ');
  const code = [...parts.filter((text) => !isInterface(text)), ...parts.filter(isInterface).sort()].join('');
  const [, kind] = /^(?:abstract )?(\w+)/.exec(code);
  return { name: nameOf(symbol), kind, doc: checker.getDocumentationCommentOfSymbol(symbol), code };
}

/** A declaration's text, in which every other declaration goes by its name in the report. */
function print(checker, declaration, nameOf) {
  const { text } = declaration.getSourceFile();
  let [output, copied] = ['', declaration.getStart()];
  const replace = (start, end, replacement) => {
    output += text.slice(copied, start) + replacement;
    copied = end;
  };
  const visit = (node) => {
    const isPrivate = node.modifierFlags & ModifierFlags.Private && node.kind !== SyntaxKind.Constructor;
    if (isPrivate || node.name?.kind === SyntaxKind.PrivateIdentifier) return replace(node.pos, node.end, '');
    if (node.kind === SyntaxKind.ImportType && node.qualifier) {
      replace(node.getStart(), node.qualifier.getStart(), node.isTypeOf ? 'typeof ' : '');
      return [node.qualifier, ...(node.typeArguments ?? [])].forEach(visit);
    }
    if (node.kind !== SyntaxKind.Identifier) return node.forEachChild(visit);
    if (node.parent !== declaration && node.parent.name === node) return;
    const found = checker.getSymbolAtLocation(node);
    const symbol = found && resolveSymbol(checker, found);
    if (symbol && isTopLevel(symbol)) replace(node.getStart(), node.end, nameOf(symbol));
  };
  visit(declaration);
  replace(declaration.end, declaration.end, '');
  const bare = output.replace(/^ *\/\*\*(?:(?!\*\/)[^])*\*\/\n|\/\*\*[^]*?\*\/ ?/gm, '');
  // A declaration inside `declare module` is one level deeper than the rest.
  const isNested = declaration.parent.kind === SyntaxKind.ModuleBlock;
  return (isNested ? bare.replace(/^ {4}/gm, '') : bare).replaceAll('    ', '  ');
}

/** Whether the symbol is a declaration of the package, and not a member, a parameter or a name of the language. */
export const isTopLevel = (symbol) =>
  !isLibrary(symbol) && symbol.declarations.some(({ kind }) => TOP_LEVEL_KINDS.includes(kind));
