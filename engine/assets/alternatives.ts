import { FormatError } from '../formats/common/format-error.js';
import { failureOf, type LoadFailure } from './asset-error.js';

/** Returns the result for the first URL that loads. If none loads, the error gives the reason for each. */
export async function firstThatLoads<Value>(
  addresses: readonly string[],
  load: (address: string) => Promise<Value>,
): Promise<Value> {
  if (addresses.length === 1) return load(addresses[0]);
  const failures: LoadFailure[] = [];
  for (const address of addresses) {
    try {
      return await load(address);
    } catch (error) {
      failures.push(failureOf(error, address));
    }
  }
  const [first, ...rest] = failures;
  const others = rest.map(({ address, reason, line }) => ` Then ${new FormatError(address, reason, line).message}`);
  throw new FormatError(first.address, first.reason + others.join(''), first.line);
}

/**
 * Loads a file that another file refers to. A `?` in the reference has been escaped as part of the file name, but tools
 * also write "page.png?v=3" to mean a query. So the query form is tried when no file has the whole name.
 */
export function loadReferenced<Value>(address: string, load: (address: string) => Promise<Value>): Promise<Value> {
  const [, path, query] = /^(?!data:)([^?]*)%3F([^?]*)$/.exec(address) ?? [];
  if (!path) return load(address);
  return firstThatLoads([address, `${path}?${query.replace(/%2[35]/g, decodeURIComponent)}`], load);
}
