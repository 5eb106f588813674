import { ElementFields } from './element-fields.js';
import { Fields } from './fields.js';
import { describeRecord, describeUnparsed, describeXml } from './file-kinds.js';
import { FormatError } from './format-error.js';
import { readJson } from './json.js';
import { describeText } from './sniff.js';
import { decodeLines, type FileContent } from './text.js';
import { readXml } from './xml.js';

/**
 * Parses a file into its root: an `ElementFields` for XML, or the fields of a JSON object. `expected` describes the
 * file for messages, such as "an atlas".
 */
export function readDocument(content: FileContent, address: string, expected: string): Fields {
  const text = decodeLines(content, address);
  const kind = describeText(text);
  const root = kind === 'XML' ? readXml(text, address) : kind === 'JSON' ? readJson(text, address) : null;
  if (root instanceof Fields) return root;
  throw new FormatError(address, `Expected ${expected}, but this is ${describeUnparsed(text)}.`, 1);
}

/** Throws an error that says the document is of the wrong kind, and names its kind if possible. */
export function throwInvalidDocument(root: Fields, expected: string): never {
  const found = root instanceof ElementFields ? describeXml(root.tagName) : describeRecord(root.values);
  return root.fail(`Expected ${expected}, but this is ${found}.`);
}
