import copySource from '../../../shaders/filter-copy.frag.glsl';
import fadeSource from '../../../shaders/filter-fade.frag.glsl';
import { checkNonNegative, describe } from '../../checks/checks.js';
import type { Uniforms } from '../../gl/shader.js';
import { isFilter } from '../graph/filter-list.js';
import type { Filter, FilterPass } from './filter.js';
import { FilterProgram } from './filter-program.js';

/** Something that shows filters, and must draw again when one changes. */
export interface FilterObserver {
  onFilterChange(): void;
}

/** A pass that has been checked, and has its program. */
export interface ChainPass {
  readonly program: FilterProgram;
  readonly uniforms: Readonly<Uniforms>;
  readonly values: ArrayLike<number>;
  readonly resolution: number;
  /** What `sampleOriginal` reads: its own input, the same as for the pass before, or the input of the whole chain. */
  readonly original: 'input' | 'same' | 'source';
}

const NO_UNIFORMS: Uniforms = {};
const NO_PASSES: readonly ChainPass[] = [];
const NO_VALUES = [0, 0, 0, 0];

/** Returns the enabled filters of a list, and has all of them tell the observer of their next change. */
export function enabledFiltersOf(list: unknown, observer: WeakRef<FilterObserver>): Filter[] {
  if (!Array.isArray(list)) return [];
  let count = 0;
  for (const filter of list as Filter[]) {
    if (!isFilter(filter)) continue;
    filter._observers.add(observer);
    if (filter.enabled) count++;
  }
  // A copy has the exact length, where an array that grows takes room for 17.
  return count === list.length ? list.slice() : list.filter((filter) => isFilter(filter) && (filter as Filter).enabled);
}

/** In units. */
export function paddingOf(filters: readonly Filter[]): number {
  let sum = 0;
  for (const filter of filters) {
    const { padding } = filter;
    sum += padding >= 0 && padding < Infinity ? padding : checkNonNegative(`${nameOf(filter)}.padding`, padding);
  }
  return sum;
}

/**
 * Returns the passes of some filters. The last one is at full resolution, so that it can draw straight to the view.
 * @param opacity The nodes have drawn with this opacity. It is taken out first and put back last, so that the filters
 * see the nodes as they are, and their result fades as a whole.
 */
export function chainOf(
  filters: readonly Filter[],
  pixelsPerUnit: number,
  isOnNode: boolean,
  opacity = 1,
): readonly ChainPass[] {
  let chain = opacity < 1 ? [ownPass(fadeSource, { u_divisor: opacity, u_factor: 1 })] : NO_PASSES;
  for (const filter of filters) {
    const passes = checkPasses(filter, filter.passes(pixelsPerUnit, isOnNode));
    chain = chain.length === 0 ? passes : [...chain, ...passes];
  }
  if (opacity < 1) return [...chain, ownPass(fadeSource, { u_divisor: 1, u_factor: opacity })];
  return chain.at(-1)?.resolution === 1 ? chain : [...chain, ownPass(copySource)];
}

/** One of the engine's own passes, at full resolution. */
export function ownPass(fragment: string, uniforms = NO_UNIFORMS): ChainPass {
  return {
    program: FilterProgram.for('filter', fragment),
    uniforms,
    values: NO_VALUES,
    resolution: 1,
    original: 'input',
  };
}

function checkPasses(filter: Filter, passes: readonly FilterPass[]): readonly ChainPass[] {
  if (filter._checked && filter._checked.passes === passes) return filter._checked.chain;
  if (!Array.isArray(passes))
    throw new TypeError(`${nameOf(filter)}.passes must return an array, but got ${describe(passes)}.`);
  const chain = Array.from(passes, (pass, index) => checkPass(filter, pass, index === 0));
  filter._checked = Object.isFrozen(passes) ? { passes, chain } : undefined;
  return chain;
}

function checkPass(filter: Filter, pass: FilterPass, isFirst: boolean): ChainPass {
  const { fragment, uniforms = NO_UNIFORMS, values = NO_VALUES, resolution = 1 } = pass ?? {};
  if (typeof fragment !== 'string')
    throw new TypeError(`${nameOf(filter)}: a pass needs its GLSL as { fragment }, but got ${describe(fragment)}.`);
  if (!(resolution > 0 && resolution <= 1))
    throw new RangeError(
      `${nameOf(filter)}: a pass's resolution must be above 0 and at most 1, but got ${describe(resolution)}.`,
    );
  if (values?.length !== 4)
    throw new TypeError(`${nameOf(filter)}: a pass's values must be a list of 4 numbers, but got ${describe(values)}.`);
  return {
    program: FilterProgram.for(nameOf(filter), fragment),
    uniforms,
    values,
    resolution,
    original: isFirst ? 'input' : 'same',
  };
}

const nameOf = (filter: Filter & { name?: string }): string => filter.name ?? (filter.constructor.name || 'Filter');
