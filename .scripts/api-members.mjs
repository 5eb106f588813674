// Compares the members of a released class, interface or object type with today's, inherited ones included.
import { SyntaxKind } from 'typescript/ast';
import { ModifierFlags, SymbolFlags } from 'typescript/sync';
import { IN, OUT, within } from './api-flow.mjs';
import { compareOverloads } from './api-signatures.mjs';

const nodesOf = (member) => member.declarations.map((handle) => handle.resolve());
const hasModifier = (member, flag) => nodesOf(member).some(({ modifierFlags }) => modifierFlags & flag);
const isOptional = ({ flags }) => (flags & SymbolFlags.Optional) !== 0;

/** By name. A member with a symbol for its key goes by the symbol's name, without the compiler's serial number. */
function membersOf(type) {
  const isVisible = (member) => !/^(#|__#|prototype$)/.test(member.name) && !hasModifier(member, ModifierFlags.Private);
  return new Map(
    type
      .getProperties()
      .filter(isVisible)
      .map((member) => [member.name.replace(/@\d+$/, ''), member]),
  );
}

/** The first break in an object type. With `keepsSetters`, a member that programs pass in must stay writable too. */
export function compareMembers(types, old, now, flow, { keepsSetters = flow === OUT } = {}) {
  const [before, after] = [membersOf(old), membersOf(now)];
  const problems = [...before].map(([name, member]) =>
    within(name, compareMember(types, member, after.get(name), flow, keepsSetters)),
  );
  const required = [...after].find(([name, member]) => flow === IN && !before.has(name) && !isOptional(member));
  return (
    problems.find(Boolean) ??
    (required && `${required[0]}: it is new, and required`) ??
    compareOverloads(types, old.getCallSignatures(), now.getCallSignatures(), flow) ??
    within('constructor', compareOverloads(types, old.getConstructSignatures(), now.getConstructSignatures(), flow)) ??
    old
      .getIndexInfos()
      .map((index) => compareIndex(types, index, now, flow))
      .find(Boolean)
  );
}

/** Every break in a class's instances, for programs that use them and for programs that extend the class. */
export function compareClassMembers(types, old, now) {
  const [before, after] = [membersOf(old), membersOf(now)];
  const isAbstract = (member) => member && hasModifier(member, ModifierFlags.Abstract);
  return [
    ...[...before].map(
      ([name, member]) =>
        isFirstSight(types, member, after.get(name)) &&
        within(name, compareClassMember(types, member, after.get(name))),
    ),
    ...[...after].map(
      ([name, member]) =>
        isAbstract(member) && !isAbstract(before.get(name)) && `${name}: subclasses must now implement it`,
    ),
  ];
}

/** A member that many classes inherit is compared once, unless type arguments can make it differ among them. */
function isFirstSight({ seenMembers }, old, now) {
  if (!now || [old, now].some((member) => nodesOf(member)[0]?.parent.typeParameters)) return true;
  const key = [...old.declarations, ...now.declarations].map(({ path, index }) => `${path}:${index}`).join();
  return !seenMembers.has(key) && Boolean(seenMembers.add(key));
}

function compareClassMember(types, old, now) {
  const isMethod = old.flags & SymbolFlags.Method;
  // The engine only calls an optional hook. Programs both implement the other hooks and call them through `super`.
  if (isMethod && isOptional(old)) return compareMember(types, old, now, IN, false);
  const problem = compareMember(types, old, now, OUT, true);
  if (problem) return problem;
  if (formOf(old) && formOf(now) && formOf(old) !== formOf(now))
    return `${formOf(old)} became ${formOf(now)}, which a subclass must override in another way`;
  if (
    isMethod
      ? /^on[A-Z]/.test(old.name) || hasModifier(old, ModifierFlags.Abstract)
      : !types.checker.isReadonlySymbol(old)
  )
    return types.compare(writeTypeOf(types, old), writeTypeOf(types, now), IN);
  return undefined;
}

function compareMember(types, old, now, flow, keepsSetters) {
  const { checker } = types;
  if (!now) return 'it is gone';
  if (hasModifier(now, ModifierFlags.Protected) && !hasModifier(old, ModifierFlags.Protected))
    return 'it is now protected';
  if (flow === IN && isOptional(old) && !isOptional(now)) return 'it is now required';
  if (flow === OUT && !isOptional(old) && isOptional(now)) return 'it is now optional';
  if (keepsSetters && checker.isReadonlySymbol(now) && !checker.isReadonlySymbol(old)) return 'it can no longer be set';
  if (
    old.flags & (SymbolFlags.GetAccessor | SymbolFlags.Property) &&
    (now.flags & SymbolFlags.Accessor) === SymbolFlags.SetAccessor
  )
    return 'it can no longer be read';
  const [before, after] = [old, now].map((member) => checker.getTypeOfSymbol(member));
  // The version of a stored format rises, so its type may gain numbers.
  const isVersion =
    old.name === 'version' && after.isUnionType() && after.getTypes().every((each) => each.isNumberLiteralType());
  return types.compare(before, after, isVersion ? IN : flow);
}

function compareIndex(types, { keyType, valueType }, now, flow) {
  const found = now.getIndexInfos().find((index) => types.checker.isTypeAssignableTo(keyType, index.keyType));
  return within('index signature', found ? types.compare(valueType, found.valueType, flow) : 'it is gone');
}

/** Undefined for a member that is abstract or merged from an interface, which a subclass may override in any way. */
function formOf(member) {
  if (member.flags & SymbolFlags.Method) return 'a method';
  if (hasModifier(member, ModifierFlags.Abstract) || member.declarations[0]?.kind === SyntaxKind.PropertySignature)
    return undefined;
  return member.flags & SymbolFlags.Accessor ? 'an accessor' : 'a field';
}

function writeTypeOf({ checker }, member) {
  const setter = nodesOf(member).find(({ kind }) => kind === SyntaxKind.SetAccessor);
  return setter ? checker.getTypeAtLocation(setter.parameters[0]) : checker.getTypeOfSymbol(member);
}
