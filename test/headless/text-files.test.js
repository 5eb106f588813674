import { Application, HeadlessWindow, jsonAsset, loaderOf, parseAtlas, parseJson, textAsset } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { wavOf } from '../../.scripts/art/wav.mjs';
import { serveFiles } from '../support/file-server.js';
import { pngOf } from '../support/sample-files.js';

const server = await serveFiles({});
test.after(server.close);

/** The value of an asset whose file has these contents, or the message of its error. */
function read(contents, name = 'file.txt', kind = textAsset) {
  server.files[name] = contents;
  return loaderOf(new Application(new HeadlessWindow()))
    .load({ file: kind(name) }, { base: server.base })
    .then(({ file }) => file, String);
}

test('text loads even when its first bytes are those of a binary format', async () => {
  for (const text of ['"खेल","game"', 'ID3,title\n', 'GIF89a is a format', 'OggS', 'wOFF', '8BPS', 'RIFF or WAVE'])
    assert.is(await read(text), text);
  assert.equal(await read('"खेल"', 'word.json', jsonAsset), 'खेल');
});

test('a binary file is refused as text, even where its bytes happen to decode', async () => {
  assert.match(await read(pngOf(1, 1)), /Expected text, but this is a PNG image/);
  assert.match(await read(wavOf(new Float32Array(4), 8192)), /this is a WAV sound/);
  assert.match(await read(Buffer.from('\xff\xfe\0\0a\0\0\0', 'latin1')), /UTF-32 text. Save it as UTF-8/);
});

const PAGES = [
  '<!-- Built by a tool -->\n<!DOCTYPE html><p>Welcome',
  `\ufeff <!-- a > b --><!--${'licence\n'.repeat(900)}--><html lang="en">`,
  '<?xml version="1.0"?>\n<!doctype\nHTML PUBLIC "x">',
];

test("a server's HTML page is refused as text or JSON, whatever comes before its first tag", async () => {
  for (const page of PAGES) {
    assert.match(await read(page), /file\.txt: it is an HTML page/);
    assert.match(await read(page, 'file.json', jsonAsset), /this is an HTML page/);
  }
});

test('HTML loads as text when it was asked for, and so does other markup', async () => {
  for (const name of ['help.html', 'help.htm', 'help.xhtml']) assert.is(await read(PAGES[0], name), PAGES[0]);
  for (const text of ['<!-- <html> --><level/>', '<html-card>', '<b>Bold</b> <html>'])
    assert.is(await read(text), text);
});

test('a mistake in JSON is explained, with its line', () => {
  for (const [text, reason] of [
    ['{\n"a": 1 // One\n}', /line 2: .*allows no comments/],
    ['{\n"a": [1,\n]}', /line 3: .*stray comma/],
    ['{\n"a": "C:\\art"}', /line 2: .*backslashes are escaped/],
    ['{\n"a": "x\ty"}', /line 2: .*tabs are escaped/],
    ["{\n'a': 1}", /line 2: Invalid JSON.*'a'/],
    ['{"a": 1\n"b": 2}', /line 2: Invalid JSON: expected ","/],
    ['{\n"a": "unfini', /line 2: .*cut off/],
    ['{}\n{}', /line 2: .*the end of the file/],
  ]) {
    assert.throws(() => parseJson(text), reason);
    assert.throws(() => parseAtlas(text), reason);
  }
});

test.run();
