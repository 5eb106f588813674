import { visit } from 'jsonc-parser';
import { FormatError, quote } from '../formats/common/format-error.js';
import type { SceneText } from './scene-text.js';

/** A merge can leave a key twice in one record. `JSON.parse` would keep the last value and drop the other. */
export function checkUniqueKeys({ text, address }: SceneText): void {
  const open: Map<string, number>[] = [];
  visit(text, {
    onObjectBegin: () => void open.push(new Map()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, _offset, _length, line) {
      const lines = open[open.length - 1];
      const first = lines.get(key);
      if (first) throw new FormatError(address, `${quote(key)} is on line ${first} too. Remove one.`, line + 1);
      lines.set(key, line + 1);
    },
  });
}
