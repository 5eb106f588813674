import { FormatError } from '../formats/common/format-error.js';
import { faultOf, type LoadFailure } from './asset-error.js';

/** The result for the first address that loads. If none does, the error gives the reason for each. */
export async function firstThatLoads<Value>(
  addresses: readonly string[],
  load: (address: string) => Promise<Value>,
): Promise<Value> {
  if (addresses.length === 1) return load(addresses[0]);
  const faults: LoadFailure[] = [];
  for (const address of addresses) {
    try {
      return await load(address);
    } catch (error) {
      faults.push(faultOf(error, address));
    }
  }
  const [first, ...rest] = faults;
  const others = rest.map(({ address, reason, line }) => ` Then ${new FormatError(address, reason, line).message}`);
  throw new FormatError(first.address, first.reason + others.join(''), first.line);
}

/**
 * Loads a file that another file names. A `?` in the name has been escaped as part of it, but tools also write
 * "page.png?v=3" for a query. So that is tried where no file has the whole name.
 */
export function loadNamed<Value>(address: string, load: (address: string) => Promise<Value>): Promise<Value> {
  const [, path, query] = /^(?!data:)([^?]*)%3F([^?]*)$/.exec(address) ?? [];
  if (!path) return load(address);
  return firstThatLoads([address, `${path}?${query.replace(/%2[35]/g, decodeURIComponent)}`], load);
}
