import { describe } from '../../checks/checks.js';
import type { Effect } from './appearance.js';
import type { NodeData } from './node-data.js';

/** This test stands in for `instanceof`, so that a scene without filters bundles none of their code. */
export const isFilter = (value: unknown): value is Effect => !!(value as Partial<Effect>)?._createViewEffects;

export const findFilter = (list: unknown): Effect | undefined =>
  Array.isArray(list) ? list.find(isFilter) : undefined;

export function checkFilters<List>(what: string, list: List): List {
  const bad = Array.isArray(list) ? list.findIndex((each) => !isFilter(each)) : undefined;
  if (bad === -1) return list;
  const got = bad === undefined ? describe(list) : `${describe((list as unknown[])[bad])} at index ${bad}`;
  throw new TypeError(`${what} must be an array of filters, such as [new BlurFilter()], but got ${got}.`);
}

/** A value that holds no filter at all is only stored, because a subclass may have its own use for the name. */
export function setFilters(data: NodeData, list: unknown): void {
  if ([list].flat().some((each) => isFilter(each) || isFilter((each as { prototype?: object })?.prototype)))
    checkFilters('node.filters', list);
  const { store } = data;
  const isWatched = !!data.filters;
  data.filters = list;
  store?.markAppearanceDirty(data);
  if (!list) store?.slots.withFilters.delete(data);
  if (!list || isWatched) return;
  store?.makeGroup(data);
  store?.slots.withFilters.add(data);
}
