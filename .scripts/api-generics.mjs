// Compares types that wait for a type argument, such as `keyof Values`. They have no members yet, so their parts count.
import { TypeFlags } from 'typescript/sync';
import { IN, OUT } from './api-flow.mjs';

/** For each kind of such type: how to tell it, and its parts. */
const OPERATORS = [
  [(type) => type.isIndexType() || type.isStringMappingType(), (type) => [type.getTarget()]],
  [(type) => type.isIndexedAccessType(), (type) => [type.getObjectType(), type.getIndexType()]],
  [(type) => type.isTemplateLiteralType(), (type) => type.getTypes()],
  [
    (type) => type.isConditionalType(),
    (type) => [type.getCheckType(), type.getExtendsType(), type.getTrueType(), type.getFalseType()],
  ],
  [
    isGenericMap,
    (type) => [type.getConstraintType(), type.getNameType() ?? type.getTypeParameter(), type.getTemplateType()],
  ],
];

function isGeneric(type) {
  if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().some(isGeneric);
  return (type.flags & TypeFlags.Instantiable) !== 0;
}

export function isGenericMap(type) {
  return type.isMappedType() && isGeneric(type.getConstraintType());
}

/** Whether `now` keeps what `old` allowed. Undefined if neither is a type of this kind. */
export function compareGenerics(types, old, now, flow) {
  if (old.isTypeParameter() || now.isTypeParameter()) return compareParameter(types, old, now, flow);
  const isSame = (before, after) => !types.compare(before, after, IN) && !types.compare(before, after, OUT);
  const [, partsOf] = OPERATORS.find(([is]) => is(old) && is(now)) ?? [];
  if (!partsOf) return [old, now].some(isGenericMap) ? false : undefined;
  if (spellingOf(old) !== spellingOf(now)) return false;
  const [oldOwn, newOwn] = [ownParametersOf(old), ownParametersOf(now)];
  for (const [index, each] of oldOwn.entries()) if (newOwn[index]) types.pair(each, newOwn[index]);
  const [before, after] = [partsOf(old), partsOf(now)];
  return before.every((part, index) => isSame(part, after[index]));
}

function compareParameter(types, old, now, flow) {
  if ((old.isThisType && now.isThisType) || (old.isTypeParameter() && types.partnersOf(now).includes(old.getSymbol())))
    return true;
  const fits = (before, after) => Boolean(before && after) && !types.compare(before, after, flow);
  const boundOf = (type) => type.getConstraint() ?? types.checker.getUnknownType();
  // A released type parameter gives no less than its constraint, but takes only itself.
  if (old.isTypeParameter()) return flow === IN && !now.isThisType && !isPaired(types, now) && fits(boundOf(old), now);
  // A type parameter that is new is inferred from what programs pass, or takes its default.
  if (flow === IN && (now.isThisType || isPaired(types, now))) return false;
  return fits(old, (!isPaired(types, now) && now.getDefault()) || boundOf(now));
}

const isPaired = (types, type) => types.partnersOf(type).length > 0;

/** The type parameters that the type declares for itself. */
function ownParametersOf(type) {
  if (type.isMappedType()) return [type.getTypeParameter()];
  return type.isConditionalType() ? type.getRoot().inferTypeParameters : [];
}

/** What the parts leave out: a template's text, and a mapped type's `readonly` and `?`. */
function spellingOf(type) {
  if (type.isTemplateLiteralType()) return JSON.stringify(type.texts);
  const node = type.isMappedType() ? type.getSymbol().declarations[0].resolve() : {};
  return `${node.readonlyToken?.kind} ${node.questionToken?.kind}`;
}
