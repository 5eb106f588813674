// Finds what a program written against one set of declarations would lose in another.
import { SymbolFlags } from 'typescript/sync';
import { IN, OUT } from './api-flow.mjs';
import { compareClassMembers, compareMembers } from './api-members.mjs';
import { exportsOf, withProject } from './api-program.mjs';
import { compareTypeParameters } from './api-signatures.mjs';
import { TypeComparer } from './api-types.mjs';

/** One line for each break. Both arguments map the names of entry points to their declaration files. */
export function findBreaks(oldFiles, newFiles) {
  return withProject([...Object.values(oldFiles), ...Object.values(newFiles)], ({ checker }) => {
    const pairs = Object.entries(oldFiles).flatMap(([entry, file]) => {
      const current = newFiles[entry] ? exportsOf(checker, newFiles[entry]) : [];
      return exportsOf(checker, file).map((old) => ({
        entry,
        old,
        now: current.find(({ name }) => name === old.name),
      }));
    });
    const kept = pairs.filter(({ now }) => now);
    const types = new TypeComparer(checker, kept);
    const breaksBy = (compare) =>
      kept.flatMap(({ old, now }) =>
        compare(types, old, now)
          .filter(Boolean)
          .map((text) => `${old.name}: ${text}`),
      );
    return [
      ...pairs.filter(({ now }) => !now).map(({ entry, old }) => `${old.name}: ${entry} no longer exports it`),
      // Values and classes go first, since their signatures show which way each interface travels.
      ...breaksBy(compareValue),
      ...breaksBy(compareClass),
      ...breaksBy(compareNamedType),
    ];
  });
}

function compareValue(types, old, now) {
  if (!old.isValue) return [];
  if (!now.isValue) return ['it is now only a type'];
  const [before, after] = [old, now].map(({ symbol }) => types.checker.getTypeOfSymbol(symbol));
  return [types.compare(before, after, OUT)];
}

function compareClass(types, old, now) {
  if (!(old.symbol.flags & SymbolFlags.Class)) return [];
  if (!(now.symbol.flags & SymbolFlags.Type)) return ['it is no longer a type'];
  const [before, after] = [old, now].map(({ symbol }) => types.checker.getDeclaredTypeOfSymbol(symbol));
  const bases = types.lineageOf(now.symbol);
  const lostBases = types
    .lineageOf(old.symbol)
    .filter((base) => types.counterparts.has(base) && !bases.includes(types.counterparts.get(base)));
  return [
    compareTypeParameters(types, typeParametersOf(types, old), typeParametersOf(types, now)),
    ...lostBases.map(({ name }) => `it no longer extends ${name}`),
    ...compareClassMembers(types, before, after),
  ];
}

/** An interface or a type alias. One that no signature names is taken to be what programs make. */
function compareNamedType(types, old, now) {
  if (!(old.symbol.flags & (SymbolFlags.Interface | SymbolFlags.TypeAlias)) || old.symbol.flags & SymbolFlags.Class)
    return [];
  if (!(now.symbol.flags & SymbolFlags.Type)) return ['it is no longer a type'];
  const [before, after] = [old, now].map(({ symbol }) => types.checker.getDeclaredTypeOfSymbol(symbol));
  const parameters = compareTypeParameters(types, typeParametersOf(types, old), typeParametersOf(types, now));
  if (before.isUnionType()) {
    const choices = after.isUnionType() ? after.getTypes() : [after];
    const isKept = (choice) =>
      choices.includes(choice) ||
      types.flowsOf(choice).some((flow) => choices.some((each) => !types.compare(choice, each, flow)));
    const lost = before.getTypes().filter((choice) => !isKept(choice));
    return [parameters, ...lost.map((choice) => `it no longer includes ${types.describe(choice)}`)];
  }
  const isInterface = before.isClassOrInterface() && after.isObjectType();
  const problems = types
    .flowsOf(before)
    .map(
      (flow) =>
        types.compare(before, after, flow) ??
        (isInterface && flow === IN && compareMembers(types, before, after, flow, { keepsSetters: true })),
    );
  return [parameters, ...problems];
}

function typeParametersOf({ checker }, { symbol }) {
  return Array.from(symbol.declarations[0].resolve().typeParameters ?? [], (node) => checker.getTypeAtLocation(node));
}
