// Reads the files of the built site. It needs no browser, but this folder's tests share one build.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { SearchIndex } from '../../sandbox/site/manual/search-index.ts';
import { exampleIds, provideSite } from '../support/site.mjs';

const folder = await provideSite();
const files = readdirSync(folder, { recursive: true }).map((file) => file.replaceAll('\\', '/'));
const read = (file) => readFileSync(join(folder, file), 'utf8');
const valuesOf = (html, names) =>
  Array.from(html.matchAll(new RegExp(`<[^>]*? (?:${names})="([^"]*)"`, 'g')), ([, value]) => value);
const pages = new Map(files.filter((file) => file.endsWith('.html')).map((file) => [file, read(file)]));
const ids = new Map(Array.from(pages, ([file, html]) => [file, valuesOf(html, 'id')]));
const bases = new Map(Array.from(pages, ([file, html]) => [file, /<base href="(.*?)"/.exec(html)?.[1]]));
const records = JSON.parse(read('docs/search.json'));
const index = await SearchIndex.of(records);

test('no link of any page or search result is dead, or leaves the sub-path', () => {
  const [existing, examples, root] = [new Set(files), exampleIds(), 'http://site.test/some/where/'];
  const isAlive = (from, link) => {
    const url = new URL(link, new URL(bases.get(from) ?? '', root + from));
    if (url.origin !== 'http://site.test') return true;
    const file = decodeURIComponent(url.pathname.replace(/\/$/, '/index.html').replace('/some/where/', ''));
    const [anchor, example] = [decodeURIComponent(url.hash.slice(1)), url.searchParams.get('example')];
    return (
      existing.has(file) && (!anchor || ids.get(file).includes(anchor)) && (!example || examples.includes(example))
    );
  };
  const links = Array.from(pages, ([file, html]) => [file, valuesOf(html.replace(/<base .*?>/, ''), 'href|src')]);
  links.push(['docs/search.json', records.map(({ url }) => url)]);
  // Most links are the same on all pages of a folder.
  const seen = new Set();
  const isNew = (key) => !seen.has(key) && seen.add(key);
  const dead = links.flatMap(([file, all]) =>
    all
      .filter((link) => isNew((link.startsWith('#') ? file : file.split('/')[0]) + link) && !isAlive(file, link))
      .map((link) => `${file}: ${link}`),
  );
  assert.equal(dead, []);
  assert.ok(seen.size > records.length);
});

test('no page has an id twice, and no two files differ only by case', () => {
  const repeated = (list) => list.filter((each, place) => list.indexOf(each) !== place);
  assert.equal(
    [...ids].flatMap(([file, all]) => repeated(all).map((id) => `${file}#${id}`)),
    [],
  );
  assert.equal(repeated(files.map((file) => file.toLowerCase())), []);
});

test('each Markdown file is a page, except the API report', () => {
  const missing = readdirSync('docs').filter(
    (name) => name.endsWith('.md') && !pages.has(`docs/${name.slice(0, -3)}.html`),
  );
  assert.equal(missing, ['api-report.md']);
});

test("the reference's index lists each name of the cheat sheet, which has every export", () => {
  const listed = new Set(Array.from(pages.get('api/index.html').matchAll(/>(\w+)<\/a><\/dt>/g), ([, name]) => name));
  const names = Array.from(
    readFileSync('docs/cheat-sheet.md', 'utf8').matchAll(/`([A-Za-z]\w*)[`(]/g),
    ([, name]) => name,
  );
  assert.equal(
    names.filter((name) => !listed.has(name)),
    [],
  );
  assert.ok(names.includes('Sprite'));
});

test('the reference shows no internal or private member', () => {
  const leaks = [...pages]
    .filter(([file]) => file.startsWith('api/'))
    .flatMap(([file, html]) => {
      const signatures = html.match(/<pre class="signature">[^]*?<\/pre>/g) ?? [];
      const leak = /@internal|\bprivate |#private|\b_[a-z]\w*\??[:(]/i;
      return signatures
        .filter((each) => leak.test(each.replace(/<.*?>/g, '').replace(/[(,]\s*_\w+/g, '')))
        .map(() => file);
    });
  assert.equal(leaks, []);
});

const FIRST_HITS = {
  'y-sort': /docs\/.*#(y-sort|sorting-by-y)/,
  'hit stop': /docs\/.*#hit-stop/,
  bloom: /docs\/.*#.*bloom/,
  splitscreen: /docs\/.*split-screen/,
  gamepad: /docs\/gamepads/,
  Sprite: /api\/Sprite\.html$/,
  addCollider: /api\/addCollider\.html$/,
  'scene.addView': /api\/SceneLayer\.html#addView$/,
  ySort: /api\/SceneNode\.html#ySort$/,
  addColl: /api\/addCollider\.html$/,
  addColider: /api\/addCollider\.html$/,
  Spirte: /api\/Sprite\.html$/,
};
for (const [query, url] of Object.entries(FIRST_HITS))
  test(`the first hit for "${query}" is the right one`, () => assert.match(index.search(query)[0].url, url));

test('one word also finds the pages that write it as two', () => {
  assert.ok(index.search('spritesheet').some(({ url }) => url.endsWith('docs/atlases.html')));
});

test('a query of signs, of spaces or of nonsense finds nothing', () => {
  for (const query of ['', '  ', '(*[\\', 'qzxjwvkq'.repeat(500)]) assert.equal(index.search(query), []);
});

test.run();
