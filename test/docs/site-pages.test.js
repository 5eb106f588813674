// How Markdown and TSDoc become pages of the site, shown on a small package and a small manual.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { withFolder } from '../../.scripts/api-program.mjs';
import { readDeclarations } from '../../.scripts/manual/declarations/read.mjs';
import { manualFiles } from '../../.scripts/manual/files.mjs';
import { parsePage } from '../../.scripts/manual/markdown/pages.mjs';

const PACKAGE = `
declare class Base {
  /** Units to the right. */
  x: number;
  /** Grows it. */
  grow(): void;
}
/** Something to throw, as in \`<b>\` or <i>. See {@link kick} and {@link Ball.roll | rolling}. */
export declare class Ball extends Base {
  #private;
  private secret;
  _hidden: number;
  constructor({ speed }?: BallOptions);
  get size(): number;
  /** Rolls it. */
  roll(): void;
  /** Rolls it far. */
  roll(distance: number): void;
  grow(): void;
}
export declare class Marble extends Ball {}
interface BallOptions {
  /** Units a second. */
  speed?: number;
}
/**
 * Kicks a ball.
 * @param force In newtons.
 * @returns Whether it moved.
 * @example
 * kick(new Ball(), 2);
 */
export declare function kick(ball: Ball, force: number): boolean;
export declare function ball(): Ball;
export declare function speed(factor: number): void;
export type Side = \`\${'top' | 'bottom'}Left\`;
export {};
`;
const README = `# Toys\n\n| Subject | Pages |\n| - | - |\n| Play | [First](docs/one.md), [Second](docs/two.md) |\n`;
const declarations = withFolder((folder) => {
  writeFileSync(join(folder, 'index.d.ts'), PACKAGE);
  return readDeclarations({ toys: join(folder, 'index.d.ts') });
});

/** The files of a site whose page `one` has this Markdown. */
function filesWith(markdown) {
  const texts = {
    'README.md': README,
    'docs/one.md': `# One\n\n${markdown}`,
    'docs/two.md': '# Two',
    'docs/3.md': '# Three',
  };
  return manualFiles(
    Object.entries(texts).map(([file, text]) => parsePage(file, text)),
    declarations,
  );
}
const mainOf = (html) => /<main[^]*<\/main>/.exec(html)[0].replace(/<nav class="pager"[^]*/, '');
const page = (markdown) => mainOf(filesWith(markdown).get('docs/one.html')());
const entry = (id, markdown = '') => mainOf(filesWith(markdown).get(`api/${id}.html`)());
const urlsIn = (html) => Array.from(html.matchAll(/ (?:href|src)="([^#"][^"]*)"/g), ([, url]) => url);
const textOf = (html) => html.replace(/<[^>]*>/g, '');

test("the README's table gives the sidebar and the order, and a page that it lacks comes last", () => {
  const html = filesWith('').get('docs/two.html')();
  assert.match(textOf(html), /Overview\s*PlayFirstSecond\s*Other pagesThree/);
  assert.match(html, '<a href="../docs/one.html" rel="prev">');
  assert.match(html, '<a href="../docs/3.html" rel="next">');
});

test("headings get GitHub's anchors", () => {
  const ids = page('## The `Ball`, again!\n## Same\n## Same').matchAll(/<h2 id="(.*?)"/g);
  assert.equal(
    Array.from(ids, ([, id]) => id),
    ['the-ball-again', 'same', 'same-1'],
  );
});

test('links to pages, the report, examples and files lead to their places on the site', () => {
  const targets = ['two.md#a', '../README.md', 'api-report.md#b', '../sandbox/examples/cave/main.ts', '../LICENSE'];
  const markdown = targets.map((target) => `[x](${target})`).join(' ');
  assert.equal(urlsIn(page(markdown)), [
    '../docs/two.html#a',
    '../docs/',
    '../api/',
    '../examples.html?example=cave',
    '../docs/files/LICENSE.txt',
  ]);
  assert.match(String(filesWith(markdown).get('docs/files/LICENSE.txt')()), 'MIT');
});

test("an example's id is a link where the text calls it an example", () => {
  const html = page('The `cave` example, `sandbox/examples/hello.ts`, and the option `text`.');
  assert.equal(urlsIn(html), ['../examples.html?example=cave', '../examples.html?example=hello']);
});

test('code that names an export or a member leads to the page that describes it', () => {
  assert.equal(urlsIn(page('`new Ball()` `kick(ball)` `marble.roll()` `Ball.nothing` `Nothing`')), [
    '../api/Ball.html',
    '../api/kick.html',
    '../api/Ball.html#roll',
  ]);
});

test("a name that is also an option's is a link only on a page that calls it", () => {
  assert.equal(urlsIn(page('Set `speed`.')), []);
  assert.equal(urlsIn(page('Use `speed`.\n```ts\nspeed(2);\n```')), ['../api/speed.html']);
});

test("another library's column links to none of our names", () => {
  assert.equal(urlsIn(page('| Phaser | hazel-web |\n| - | - |\n| `Ball` | `Marble` |')), ['../api/Marble.html']);
});

test('markup in code and in TSDoc stays text', () => {
  assert.not.match(page("`<b>`\n```ts\nlet a = '<b>';\n```\n```unknown\n<b>\n```"), '<b>');
  assert.match(textOf(entry('Ball')), 'as in &lt;b&gt; or &lt;i&gt;.');
});

test('an entry has its import line, signature and tags', () => {
  const text = textOf(entry('kick'));
  assert.match(text, "import { kick } from 'toys';");
  assert.match(text, 'function kick(ball: Ball, force: number): boolean');
  assert.match(text, /ParametersforceIn newtons\.\s*ReturnsWhether it moved\.\s*Examplekick\(new Ball\(\), 2\);/);
  assert.match(textOf(entry('Side')), /import type { Side }[^]*'bottomLeft''topLeft'/);
});

test('{@link} leads to an export or a member', () => {
  assert.match(
    entry('Ball'),
    '<a href="../api/kick.html"><code>kick</code></a> and <a href="../api/Ball.html#roll">rolling',
  );
});

test('a class shows its overloads, accessors and options, and nothing private', () => {
  const text = textOf(entry('Ball'));
  assert.match(text, /new Ball\(options\?: BallOptions\)[^]*speednumberUnits a second\./);
  assert.match(text, /readonly size: number[^]*Rolls it\.[^]*Rolls it far\./);
  assert.not.match(text, /secret|_hidden|private/);
});

test('what comes from a base that is not exported shows on the class, and its subclasses link there', () => {
  assert.match(textOf(entry('Ball')), /x: number\s*Units to the right\.[^]*grow\(\): void\s*Grows it\./);
  assert.match(entry('Marble'), '<a href="../api/Ball.html#x" id="x">');
  assert.match(textOf(entry('Marble')), 'new Marble(options?: BallOptions)');
});

test('a type that is not exported has a page, with no import line', () => {
  assert.ok(urlsIn(entry('Ball')).includes('../api/BallOptions.html'));
  assert.match(textOf(entry('BallOptions')), /cannot be imported[^]*Units a second/);
  assert.not.match(textOf(entry('BallOptions')), 'import {');
});

test('names that differ only by case get files that differ by more, and link to each other', () => {
  assert.ok(urlsIn(entry('Ball')).includes('../api/ball-function.html'));
  assert.match(textOf(entry('ball-function')), 'function ball(): Ball');
});

test('an entry links to the section of the manual that mentions it most', () => {
  const html = entry('kick', '## Once\n`kick`\n## Twice\n`kick`\n```ts\nkick();\n```');
  assert.equal(
    urlsIn(html).filter((url) => url.includes('/docs/')),
    ['../docs/one.html#twice'],
  );
});

test.run();
