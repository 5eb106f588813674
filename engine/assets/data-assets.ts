import { checkFunction } from '../checks/checks.js';
import { FormatError } from '../formats/common/format-error.js';
import { parseJson } from '../formats/common/json.js';
import { isHtmlPage } from '../formats/common/sniff.js';
import { decodeText } from '../formats/common/text.js';
import { type Asset, type AssetAddress, checkAddress } from './asset.js';

const HTML_URL = /\.[sx]?html?([?#]|$)|^data:text\/html/i;

/** A JSON file, parsed. `check` gives the data a type: it returns the value to keep, or throws to fail the load. */
export function jsonAsset<Value = unknown>(address: AssetAddress, check?: (data: unknown) => Value): Asset<Value> {
  if (check !== undefined) checkFunction('jsonAsset: check', check);
  return {
    address: checkAddress('jsonAsset', address),
    async read(source) {
      const data = parseJson(await source.bytes(), source.address);
      return check ? check(data) : (data as Value);
    },
  };
}

/**
 * A text file, in UTF-8 or in UTF-16 with a byte order mark. An HTML page is rejected as a server's fallback page,
 * unless the URL ends in `.html`.
 */
export function textAsset(address: AssetAddress): Asset<string> {
  return {
    address: checkAddress('textAsset', address),
    _cacheKey: 'text',
    async read(source) {
      const text = decodeText(await source.bytes(), source.address);
      if (isHtmlPage(text) && !HTML_URL.test(source.address))
        throw new FormatError(
          source.address,
          'it is an HTML page, which a server may send for a missing file. Check the path, or end the name of a page in ".html".',
        );
      return text;
    },
  };
}

/** A file's raw bytes, unchecked. */
export function bytesAsset(address: AssetAddress): Asset<Uint8Array> {
  return { address: checkAddress('bytesAsset', address), read: async (source) => (await source.bytes()).slice() };
}
