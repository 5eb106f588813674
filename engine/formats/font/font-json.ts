import { Fields } from '../common/fields.js';
import { ElementFields } from '../common/xml.js';

/** Reads a BMFont in JSON into the records that its other encodings have. */
export function readJsonRecords(root: Fields): ElementFields[] {
  const singles = ['info', 'common', 'distanceField'].filter((name) => root.has(name));
  if (!root.has('common')) root.throwInvalid('common', 'a record');
  const pages = root.list('pages').map((page, id) => {
    if (page instanceof Fields) return asRecord('page', page);
    if (typeof page !== 'string') root.throwInvalid('pages', 'a list of file names', page);
    return new ElementFields('page', root.address, root.line).set('id', id).set('file', page);
  });
  return [
    ...singles.map((name) => asRecord(name, root.record(name))),
    ...pages,
    ...root.records('chars').map((char) => asRecord('char', char)),
    ...root.records('kernings').map((pair) => asRecord('kerning', pair)),
  ];
}

function asRecord(name: string, { address, line, values }: Fields): ElementFields {
  const record = new ElementFields(name, address, line);
  for (const [key, value] of values) record.set(key, value);
  return record;
}
