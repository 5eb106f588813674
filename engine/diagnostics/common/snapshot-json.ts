/**
 * The build renames the keys of this table, as it does every internal member, and leaves the values. The values are
 * the names that recordings' checksums were made with, so they never change.
 */
const STORED_NAMES: Record<string, string | undefined> = {
  _state: '_state',
  isBox: 'isBox',
  _isLine: '_isLine',
  _period: '_period',
  _cacheKey: '_variant',
};

/**
 * The JSON of what an `onSnapshot` returned. That may hold an engine object, such as a `Random` or a `Shape`, whose
 * internal members have other names in each build. They get fixed names here, so that a checksum outlives the build.
 */
export function snapshotJson(state: unknown, replacer?: (key: string, value: unknown) => unknown): string | undefined {
  if (state === undefined) return undefined;
  const json: string | undefined = JSON.stringify(state, replacer);
  return json?.replace(/(?<=[{,]")\u0275\w{1,2}(?=":)/g, (name) => STORED_NAMES[name] ?? '_');
}
