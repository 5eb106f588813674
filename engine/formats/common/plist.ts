import { Fields, parseNumber, type Value } from './fields.js';
import { quote } from './format-error.js';
import type { ElementFields } from './xml.js';

/** Reads the root dictionary of an XML plist. Data values stay as base64 text. */
export function readPlist(root: ElementFields): Fields {
  return readDictionary(root.first('dict') ?? root.fail('The plist holds no dictionary.'));
}

function readDictionary(dict: ElementFields): Fields {
  const fields = new Fields(dict.address, dict.line);
  for (let index = 0; index < dict.children.length; index += 2) {
    const [key, value] = [dict.children[index], dict.children.at(index + 1)];
    if (key.tagName !== 'key') key.fail(`Expected a <key>, but found <${key.tagName}>.`);
    if (!value || value.tagName === 'key') return key.fail(`The key ${quote(key.text)} has no value.`);
    fields.set(key.text, readValue(value), value.line);
  }
  return fields;
}

function readValue(tag: ElementFields): Value {
  switch (tag.tagName) {
    case 'dict':
      return readDictionary(tag);
    case 'array':
      return tag.children.map(readValue);
    case 'true':
    case 'false':
      return tag.tagName === 'true';
    case 'real':
    case 'integer':
      // A malformed number is an error only if something reads it.
      return Number.isNaN(parseNumber(tag.text)) ? tag.text : Number(tag.text);
    default:
      return tag.text;
  }
}
