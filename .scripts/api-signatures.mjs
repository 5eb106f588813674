// Compares the call and construct signatures of a released type with today's.
import { SyntaxKind } from 'typescript/ast';
import { ModifierFlags, TypeFlags } from 'typescript/sync';
import { IN, OUT, within } from './api-flow.mjs';

/** Each overload that callers rely on must have one that serves in its place. */
export function compareOverloads(types, before, after, flow) {
  const open = before.filter((signature) => !(modifiersOf(signature) & ModifierFlags.Private));
  if (open.length > 0 && after.length === 0) return 'it can no longer be called';
  const [needed, offered] = flow === OUT ? [open, after] : [after, open];
  for (const wanted of needed) {
    const problems = offered.map((each) =>
      flow === OUT ? compareSignature(types, wanted, each, flow) : compareSignature(types, each, wanted, flow),
    );
    if (!problems.every(Boolean)) continue;
    if (needed.length === 1 && offered.length === 1) return problems[0];
    return `nothing serves for the signature ${types.checker.signatureToString(wanted)}`;
  }
  return undefined;
}

/** Pairs type parameters by position. A program may have written out the released ones, so new ones need defaults. */
export function compareTypeParameters(types, before, after, { areInferred = false } = {}) {
  if (after.length < before.length) return 'a type parameter is gone';
  for (const [index, old] of before.entries()) types.pair(old, after[index]);
  const boundOf = (type) => type.getConstraint() ?? types.checker.getUnknownType();
  const problems = after.map((now, index) => {
    const old = before[index];
    const mayBeLeftOut = old ? old.getDefault() : !(areInferred && before.length === 0);
    if (mayBeLeftOut && !now.getDefault()) return 'it needs a default';
    if (!old) return undefined;
    const defaults = old.getDefault() && types.compare(old.getDefault(), now.getDefault(), OUT);
    return defaults ?? types.compare(boundOf(old), boundOf(now), IN);
  });
  return problems.map((problem, index) => within(`type parameter ${index + 1}`, problem)).find(Boolean);
}

function compareSignature(types, old, now, flow) {
  const { checker } = types;
  const generics = compareTypeParameters(types, old.getTypeParameters(), now.getTypeParameters(), {
    areInferred: true,
  });
  if (generics) return generics;
  const [source, target] = flow === OUT ? [now, old] : [old, now];
  if (source.isAbstract && !target.isAbstract) return 'it is now abstract';
  if (modifiersOf(now) & ~modifiersOf(old) & ModifierFlags.NonPublicAccessibilityModifier)
    return 'it is now less visible';
  if (requiredCountOf(source) > requiredCountOf(target))
    return flow === OUT ? 'it requires more arguments' : 'it may be given fewer arguments';
  if (!now.hasRestParameter && (old.hasRestParameter || now.parameters.length < old.parameters.length))
    return 'a parameter is gone';

  const count = old.hasRestParameter ? Math.max(old.parameters.length, now.parameters.length) : old.parameters.length;
  for (let index = 0; index < count; index++) {
    const problem = types.compare(checker.getParameterType(old, index), checker.getParameterType(now, index), -flow);
    if (problem) return within(`parameter ${index + 1}`, problem);
  }
  const [given, wanted] = [source, target].map((signature) => checker.getTypePredicateOfSignature(signature));
  if (wanted && !given) return 'it no longer tells the type of its argument';
  if (wanted?.type && given.type)
    return flow === OUT ? types.compare(wanted.type, given.type, flow) : types.compare(given.type, wanted.type, flow);
  if (returnsThis(target) && !returnsThis(source)) return 'it no longer returns `this`';
  if (target.getReturnType().flags & TypeFlags.Void) return undefined;
  return within('result', types.compare(old.getReturnType(), now.getReturnType(), flow));
}

const modifiersOf = (signature) => signature.declaration?.resolve().modifierFlags ?? 0;
const returnsThis = (signature) => signature.declaration?.resolve().type?.kind === SyntaxKind.ThisType;

function requiredCountOf(signature) {
  const parameters = [...(signature.declaration?.resolve().parameters ?? [])];
  return parameters.filter((each) => !each.questionToken && !each.dotDotDotToken && each.name.text !== 'this').length;
}
