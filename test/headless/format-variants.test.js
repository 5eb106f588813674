import { deepStrictEqual } from 'node:assert';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { bytesOf, FILES, parse } from '../support/samples.js';

const TEXTS = Object.entries(FILES).filter(([, content]) => typeof content === 'string');
const utf16 = (text) => Buffer.from(text.replace('UTF-8', 'UTF-16'), 'utf16le');

/** Ways in which editors and other systems save a file again. */
const VARIANTS = {
  'a byte order mark': (text) => bytesOf(`\ufeff${text}`),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'CR alone': (text) => text.replaceAll('\n', '\r'),
  'line ends converted twice': (text) => text.replaceAll('\n', '\r\r\n'),
  'UTF-16 LE': (text) => utf16(`\ufeff${text}`),
  'UTF-16 BE': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16 with no mark': utf16,
  'blank lines around it': (text) => bytesOf(`\n \n${text}\n\n`),
  'no last line end': (text) => text.trimEnd(),
  'tabs for indents': (text) => text.replace(/^ +/gm, '\t'),
  'accents apart from their letters': (text) => text.normalize('NFD'),
  'an ArrayBuffer': (text) => bytesOf(text).buffer,
  'a view into a larger buffer': (text) => bytesOf(`...${text}`).subarray(3),
};

for (const [variant, resave] of Object.entries(VARIANTS)) {
  test(`a file reads the same with ${variant}`, () => {
    for (const [name, text] of TEXTS) deepStrictEqual(parse(name, resave(text)), parse(name), name);
  });
}

test('backslashes in a path lead to the same files', () => {
  for (const [name, text] of TEXTS) {
    const addresses = ({ pages, images }) => images ?? pages?.map(({ address }) => address);
    assert.equal(
      addresses(parse(name, text.replaceAll('art/', text[0] === '{' ? 'art\\\\' : 'art\\'))),
      addresses(parse(name)),
    );
  }
});

test('a Windows code page is read where it is declared or usual, and otherwise refused with its line', () => {
  const latin = (text) => Buffer.from(text, 'latin1');
  deepStrictEqual(parse('map.tmx', latin(FILES['map.tmx'].replace('UTF-8', 'ISO-8859-1'))), parse('map.tmx'));
  deepStrictEqual(parse('text.fnt', latin(FILES['text.fnt'])), parse('text.fnt'));
  assert.throws(
    () => parse('sheet.json', latin(FILES['sheet.json'])),
    /sheet.json, line 3: .*not valid UTF-8. Save it as UTF-8/,
  );
});

test('a font may have any spacing around its fields', () => {
  for (const spaced of [
    FILES['text.fnt'].replace(/ (?=\w+=)/g, '\t '),
    FILES['text.fnt'].replace(/=(?=[-\d])/g, ' = '),
    FILES['text.fnt'].replaceAll('\n', '  \n\n  '),
  ])
    deepStrictEqual(parse('text.fnt', spaced), parse('text.fnt'));
});

test("a font's counts are not trusted, either way", () => {
  deepStrictEqual(parse('text.fnt', FILES['text.fnt'].replaceAll(/count=\S+/g, 'count=95')), parse('text.fnt'));
});

test('unknown keys, elements and comments are skipped', () => {
  deepStrictEqual(
    parse('map.tmx', FILES['map.tmx'].replace('<group', '<!-- <layer> --><future a="1"><b/></future><group glow="2"')),
    parse('map.tmx'),
  );
  deepStrictEqual(parse('map.tmj', FILES['map.tmj'].replaceAll('"name"', '"future": [{}], "name"')), parse('map.tmj'));
});

test.run();
