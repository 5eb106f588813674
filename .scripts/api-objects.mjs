// Compares two object types: a class by its identity, a built-in container by its contents, and the rest by members.
import { ObjectFlags, SymbolFlags } from 'typescript/sync';
import { IN } from './api-flow.mjs';
import { isGenericMap } from './api-generics.mjs';
import { compareMembers } from './api-members.mjs';
import { isLibrary } from './api-program.mjs';

const isNamed = (type) => type.isObjectType() && !(type.objectFlags & (ObjectFlags.Anonymous | ObjectFlags.Mapped));
const isBuiltIn = (type) => type.isTupleType() || (isNamed(type) && isLibrary(type.getSymbol()));

/** Whether it is the type of a class's instances. */
export const isClass = (type) => isNamed(type) && (type.getSymbol()?.flags & SymbolFlags.Class) !== 0;

/** An intersection counts as one object only if members are all that its parts bring. */
export function isObject(type) {
  if (!type.isIntersectionType()) return type.isObjectType();
  return type
    .getTypes()
    .every((part) => part.isObjectType() && !isClass(part) && !isBuiltIn(part) && !isGenericMap(part));
}

/** True, false, or the text of a break within the object. */
export function compareObjects(types, old, now, flow) {
  const { checker, counterparts } = types;
  const [source, target] = flow === IN ? [old, now] : [now, old];
  const [given, wanted] = [source, target].map((type) =>
    type.isTypeReference() ? checker.getTypeArguments(type) : [],
  );
  const compareArguments = (wantedAt = (index) => wanted[index]) =>
    given.map((each, index) => wantedAt(index) && types.compareFlowing(each, wantedAt(index), flow)).find(Boolean) ??
    true;

  // The members of an exported class are compared once, as an export.
  const isExported = isClass(old) && counterparts.has(old.getSymbol());
  if (isClass(target) && (isExported || !isClass(old))) {
    const [from, to] = [source, target].map((type) => counterparts.get(type.getSymbol()) ?? type.getSymbol());
    return from === to
      ? compareArguments()
      : isNamed(source) && !isBuiltIn(source) && types.lineageOf(from).includes(to);
  }
  if (isExported)
    return checker.isTypeAssignableTo(checker.getDeclaredTypeOfSymbol(counterparts.get(old.getSymbol())), now);

  if (!isBuiltIn(source) && !isBuiltIn(target)) return compareMembers(types, old, now, flow) ?? true;
  if (!isBuiltIn(source) || !isBuiltIn(target) || given.length * wanted.length === 0)
    return checker.isTypeAssignableTo(source, target);
  // An array fits a readonly array, a promise fits a thenable, and so on, if their contents fit.
  const names = new Set(source.getProperties().map(({ name }) => name));
  if (!target.getProperties().every(({ name, flags }) => names.has(name) || flags & SymbolFlags.Optional)) return false;
  if (target.isTupleType()) return given.length <= wanted.length && compareArguments();
  return source.isTupleType() ? compareArguments(() => wanted[0]) : compareArguments();
}
