// Compares a released type with today's. The compiler alone cannot: it ignores a lost option, lets a method narrow its
// parameters, and tells the two copies of a class apart. So this walks both types, and the compiler judges the leaves.
import { SymbolFlags, TypeFlags } from 'typescript/sync';
import { IN, OUT } from './api-flow.mjs';
import { compareGenerics } from './api-generics.mjs';
import { compareObjects, isClass, isObject } from './api-objects.mjs';

const choicesOf = (type) => (type.isUnionType() ? type.getTypes() : [type]);

export class TypeComparer {
  /** Today's symbol for each exported class of the release. */
  counterparts = new Map();
  /** The pairs of class members that have been compared. */
  seenMembers = new Set();
  #partners = new Map();
  #flows = new Map();
  #results = new Map();
  /** The exported unions that have gained literals, such as a new key code. Results may hold those too. */
  #grownUnions = [];

  constructor(checker, pairs) {
    this.checker = checker;
    for (const { old, now } of pairs) {
      if (old.symbol.flags & now.symbol.flags & SymbolFlags.Class) this.counterparts.set(old.symbol, now.symbol);
      if (!(old.symbol.flags & now.symbol.flags & SymbolFlags.TypeAlias)) continue;
      const [before, after] = [old, now].map(({ symbol }) => choicesOf(checker.getDeclaredTypeOfSymbol(symbol)));
      const added = after.filter((choice) => choice.isLiteralType() && !before.includes(choice));
      if (added.length > 0 && before.every((choice) => choice.isLiteralType()))
        this.#grownUnions.push({ before, added });
    }
  }

  /** Says how `now` breaks programs that were written for `old`, or returns undefined if it does not. */
  compare(old, now, flow) {
    [old, now] = [this.#unwrap(old), this.#unwrap(now)];
    if (old === now) return undefined;
    const key = `${old.id}:${now.id}:${flow}`;
    if (!this.#results.has(key)) {
      this.#results.set(key, undefined); // A type that refers to itself is taken to fit until a part does not.
      this.#noteFlow(old, flow);
      const verdict = this.#judge(old, now, flow);
      if (verdict !== true) this.#results.set(key, verdict || this.describeBreak(old, now, flow));
    }
    return this.#results.get(key);
  }

  /** The ways that the comparisons so far have seen a released type flow. */
  flowsOf(type) {
    return [...(this.#flows.get(type.getAliasSymbol() ?? type.getSymbol()) ?? [IN])];
  }

  /** Notes that two type parameters stand in the same place. The compiler copies them freely, but keeps the symbol. */
  pair(old, now) {
    this.#partners.set(now.getSymbol(), [...this.partnersOf(now), old.getSymbol()]);
  }

  /** The symbols of the released type parameters that one of today's stands for. */
  partnersOf(now) {
    return this.#partners.get(now.getSymbol()) ?? [];
  }

  /** A class or an interface, and all that it extends. */
  lineageOf(symbol) {
    const bases = this.checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
    return [symbol, ...bases.flatMap((base) => (base.getSymbol() ? this.lineageOf(base.getSymbol()) : []))];
  }

  describe(type) {
    return this.checker.typeToString(type);
  }

  /** Like `compare`, given the type of the value and the type of the place that it goes to. */
  compareFlowing(source, target, flow) {
    return flow === IN ? this.compare(source, target, flow) : this.compare(target, source, flow);
  }

  describeBreak(old, now, flow) {
    return `${this.describe(old)} became ${this.describe(now)}, which ${flow === IN ? 'accepts' : 'promises'} less`;
  }

  /** True, false, or the text of a break deeper in the type. */
  #judge(old, now, flow) {
    const [source, target] = flow === IN ? [old, now] : [now, old];
    const fits = (from, to) => !this.compareFlowing(from, to, flow);
    if (target.flags & TypeFlags.AnyOrUnknown || source.flags & TypeFlags.Never) return true;
    if (source.flags & TypeFlags.AnyOrUnknown) return false;
    if (source.isUnionType() || target.isUnionType()) return this.#judgeUnions(source, target, flow);
    if (target.isIntersectionType() && !isObject(target)) return target.getTypes().every((part) => fits(source, part));
    if (source.isIntersectionType() && !isObject(source)) return source.getTypes().some((part) => fits(part, target));
    return (
      compareGenerics(this, old, now, flow) ??
      (isObject(old) && isObject(now)
        ? compareObjects(this, old, now, flow)
        : this.checker.isTypeAssignableTo(source, target))
    );
  }

  #judgeUnions(source, target, flow) {
    const offered = choicesOf(target);
    const grown = this.#grownUnions.filter(
      ({ before }) => flow === OUT && before.every((each) => offered.includes(each)),
    );
    const allowed = [...offered, ...grown.flatMap(({ added }) => added)];
    const fits = (from, to) => !this.compareFlowing(from, to, flow);
    const isKept = (choice) =>
      allowed.includes(choice) ||
      (choice.flags & TypeFlags.Unit
        ? this.checker.isTypeAssignableTo(choice, target)
        : offered.some((to) => !(to.flags & TypeFlags.Unit) && fits(choice, to)));
    const lost = choicesOf(source).find((choice) => !isKept(choice));
    if (!lost) return true;
    if (lost.isTypeParameter() && lost.getConstraint()) return fits(lost.getConstraint(), target);
    const objects = offered.filter(isObject);
    return isObject(lost) && objects.length === 1 && this.compareFlowing(lost, objects[0], flow);
  }

  /** Looks through `NoInfer`, and through an empty interface that only stands for a class of a higher folder. */
  #unwrap(type) {
    if (type.isSubstitutionType()) return this.#unwrap(type.getBaseType());
    if (!type.isClassOrInterface() || isClass(type)) return type;
    const [base, ...others] = type.getBaseTypes() ?? [];
    const addsNothing = base && others.length === 0 && base.getProperties().length === type.getProperties().length;
    return addsNothing && isClass(base) && type.getSymbol().getMembers().size === 0 ? base : type;
  }

  #noteFlow(type, flow) {
    if (!type.isObjectType() && !type.isIntersectionType()) return;
    const symbol = type.getAliasSymbol() ?? type.getSymbol();
    if (symbol) this.#flows.set(symbol, (this.#flows.get(symbol) ?? new Set()).add(flow));
    // `Readonly<Options>` carries `Options` with it, an intersection its parts, and an interface its bases.
    if (type.isMappedType()) for (const each of type.getAliasTypeArguments()) this.#noteFlow(each, flow);
    if (type.isIntersectionType()) for (const each of type.getTypes()) this.#noteFlow(each, flow);
    if (type.isClassOrInterface() && !isClass(type))
      for (const each of type.getBaseTypes() ?? []) this.#noteFlow(each, flow);
  }
}
