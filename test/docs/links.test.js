import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pages } from './manual.js';

const proseOf = (text) => text.replace(/^```[^]*?^```/gm, '');
const anchorsOf = (text) =>
  [...proseOf(text).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link within the manual leads somewhere', () => {
  const broken = pages.flatMap(({ file, text }) =>
    [...proseOf(text).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? posix.join(posix.dirname(file), path) : file;
      const isFound = anchor
        ? anchorsOf(pages.find((page) => page.file === target)?.text ?? '').includes(anchor)
        : existsSync(target);
      return isFound ? [] : [`${file}: ${link}`];
    }),
  );
  assert.equal(broken, []);
});

test('the README lists every page', () => {
  const [readme, ...rest] = pages;
  assert.equal(
    rest.map(({ file }) => file).filter((file) => !readme.text.includes(`(${file})`)),
    [],
  );
});

test.run();
