// Reads the members of a class, an interface or an object type.
import { SyntaxKind } from 'typescript/ast';
import { ModifierFlags, SymbolFlags } from 'typescript/sync';
import { docOf } from './tsdoc.mjs';

const UNNAMED = {
  [SyntaxKind.Constructor]: 'constructor',
  [SyntaxKind.ConstructSignature]: 'constructor',
  [SyntaxKind.CallSignature]: '(call)',
  [SyntaxKind.IndexSignature]: '[key]',
};

/** The nodes whose members a declaration's page lists: itself, or the object types that it is made of. */
export function bodiesOf(node) {
  if (node.kind === SyntaxKind.IntersectionType) return [...node.types].flatMap(bodiesOf);
  if (node.kind === SyntaxKind.TypeAliasDeclaration || node.kind === SyntaxKind.VariableDeclaration)
    return node.type ? bodiesOf(node.type) : [];
  return node.members && node.kind !== SyntaxKind.MappedType ? [node] : [];
}

/** A declaration's own members. Overloads are one member, and so are a getter and its setter. */
export function membersOf(printer, nodes, ownerName) {
  const groups = new Map();
  for (const node of nodes.flatMap(bodiesOf).flatMap(({ members }) => [...members])) {
    const name = UNNAMED[node.kind] ?? node.name?.text ?? node.name?.getText();
    const isPrivate = Boolean(node.modifierFlags & ModifierFlags.Private);
    if (!name || /^[_#]/.test(name) || (isPrivate && name !== 'constructor')) continue;
    const isStatic = Boolean(node.modifierFlags & ModifierFlags.Static);
    const key = `${isStatic} ${name}`;
    if (!groups.has(key)) groups.set(key, { name, isStatic, parts: [] });
    // A private constructor stays, with no signature, because it hides the constructor of the base class.
    if (!isPrivate) groups.get(key).parts.push(node);
  }
  return Array.from(groups.values(), ({ name, isStatic, parts }) => {
    const signatures = parts.map((node) => ({ ...printer.print(node), doc: docOf(node) }));
    const kind = kindOf(name, parts[0]);
    if (kind === 'constructor')
      for (const each of signatures) each.code = each.code.replace(/^constructor/, `new ${ownerName}`);
    return { name, kind, isStatic, signatures: joinAccessors(parts, signatures) };
  });
}

function kindOf(name, node) {
  if (name === 'constructor') return name;
  const isMethod = [SyntaxKind.MethodDeclaration, SyntaxKind.MethodSignature, SyntaxKind.CallSignature];
  return isMethod.includes(node.kind) ? 'method' : 'property';
}

/** A getter shows as a property, unless its setter takes another type. */
function joinAccessors(parts, signatures) {
  const [getter, setter] = [SyntaxKind.GetAccessor, SyntaxKind.SetAccessor].map((kind) =>
    parts.findIndex((node) => node.kind === kind),
  );
  if (getter < 0) return signatures;
  const { code, doc } = signatures[getter];
  const hasSetter = setter >= 0;
  if (hasSetter && parts[setter].parameters[0].type?.getText() !== parts[getter].type?.getText()) return signatures;
  const docs = [doc, signatures[setter]?.doc].filter(Boolean);
  return [
    {
      ...signatures[getter],
      code: code.replace(/\bget (.+?)\(\)/, hasSetter ? '$1' : 'readonly $1'),
      doc: docs.length > 0 ? { ...docs[0], text: docs.map(({ text }) => text).join('\n\n') } : undefined,
    },
  ];
}

/** All that a type has, by the compiler's count, which takes `Omit` and `Partial` into account. */
export const propertiesOf = (checker, type) =>
  checker.getPropertiesOfType(type).map(({ name, flags }) => ({
    // The compiler calls `[Symbol.iterator]` by a name such as `__@iterator@12`.
    name: name.replace(/^__@(\w+)@\d+$/, '[Symbol.$1]'),
    isOptional: Boolean(flags & SymbolFlags.Optional),
  }));
