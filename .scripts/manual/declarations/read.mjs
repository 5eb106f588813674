// Reads the public declarations as plain data, for the API reference.
import { SyntaxKind } from 'typescript/ast';
import { SymbolFlags } from 'typescript/sync';
import { exportsOf, withProject } from '../../api-program.mjs';
import { CodePrinter } from './code-printer.mjs';
import { resolveInheritance } from './inheritance.mjs';
import { membersOf, propertiesOf } from './members.mjs';
import { NameResolver } from './name-resolver.mjs';
import { docOf } from './tsdoc.mjs';

const KINDS = [
  [SymbolFlags.Class, 'class'],
  [SymbolFlags.Function, 'function'],
  [SymbolFlags.Variable, 'constant'],
  [SymbolFlags.Enum, 'enum'],
  [SymbolFlags.Interface, 'interface'],
];
const kindOf = (symbol) => KINDS.find(([flag]) => symbol.flags & flag)?.[1] ?? 'type';

/**
 * Each export of the entry files, and each declaration that those name. Declarations refer to each other by `id`,
 * which is also the name of a declaration's page. `entry` is undefined for a declaration that users cannot import.
 */
export function readDeclarations(entryFiles) {
  const read = ({ checker }) => {
    const exported = Object.entries(entryFiles).flatMap(([entry, file]) =>
      exportsOf(checker, file).map((each) => ({ ...each, entry })),
    );
    const found = new Map();
    const takenIds = new Set(['index']);
    const add = ({ symbol, name = symbol.name, entry, isValue = false }) => {
      if (found.has(symbol)) return found.get(symbol).id;
      const kind = kindOf(symbol);
      const id = claimId(takenIds, name, kind);
      found.set(symbol, { id, name, kind, entry, isValue });
      return id;
    };
    const isLowerCase = ({ name }) => /^[a-z]/.test(name);
    for (const each of exported.sort((first, second) => isLowerCase(first) - isLowerCase(second))) add(each);

    const resolver = new NameResolver(checker);
    const printer = new CodePrinter(resolver, (symbol) => add({ symbol }));
    const declarations = [];
    // Printing a declaration adds what it names to the map, and the loop reaches those too.
    for (const [symbol, head] of found)
      declarations.push({ ...head, ...readBody({ checker, resolver, printer }, symbol, head) });
    return resolveInheritance(declarations);
  };
  return withProject(Object.values(entryFiles), read, { isChecked: false });
}

/** `Replay` and `replay` would share a file on macOS and Windows, so the later one becomes `replay-function`. */
function claimId(taken, name, kind) {
  let id = name;
  for (let count = 1; taken.has(id.toLowerCase()); count++) id = `${name}-${kind}${count > 1 ? `-${count}` : ''}`;
  taken.add(id.toLowerCase());
  return id;
}

function readBody({ checker, resolver, printer }, symbol, { name, kind }) {
  const nodes = symbol.declarations.map((handle) => handle.resolve());
  // The interfaces that other files merge into a class only add members.
  const heads = kind === 'class' ? nodes.filter((node) => node.kind === SyntaxKind.ClassDeclaration) : nodes;
  const signatures = (kind === 'interface' ? heads.slice(0, 1) : heads).map((node) => ({
    ...printer.printHead(node),
    doc: docOf(node.kind === SyntaxKind.VariableDeclaration ? node.parent.parent : node),
  }));
  const type = ['class', 'interface', 'type'].includes(kind) ? checker.getDeclaredTypeOfSymbol(symbol) : undefined;
  const isUnion = type?.isUnionType() ?? false;
  const bases = nodes.flatMap((node) => resolver.basesOf(node));
  return {
    signatures,
    members: membersOf(printer, nodes, name),
    bases: isUnion ? [] : bases.map(printer.idOf),
    properties: type && !isUnion && bases.length > 0 ? propertiesOf(checker, type) : [],
    values: isUnion ? computedValuesOf(type, signatures[0].code) : [],
  };
}

/** The strings of a union that its code does not spell out, such as the names of the easing curves. */
function computedValuesOf(union, code) {
  const values = union.getTypes().flatMap((type) => (type.isStringLiteralType() ? [`'${type.value}'`] : []));
  return values.every((value) => code.includes(value)) ? [] : values;
}
