// Rich text as a game's dialogue uses it: with players' names, inside layouts, and over a frozen world.
import fc from 'fast-check';
import {
  Caption,
  Column,
  findByRole,
  Grid,
  KeyTypedEvent,
  ListView,
  localBoundsOf,
  markup,
  Panel,
  parseMarkup,
  RichText,
  ScrollView,
  TextField,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';

const HEBREW = 'שלום';
/** At the theme's size it is 190 wide, and a line is 25 high. */
const WORDS = 'aaaa bbbb cccc dddd';

/** The names of a text's links, from left to right. */
function linksAcross(text) {
  const { app, root } = sceneRig();
  const node = root.addChild(new RichText(text));
  const names = [...node.plainText.matchAll(/<(.*?)>/g)].map(([, name]) => name);
  const places = names.map((name) => [localBoundsOf(findByRole(app, 'link', `<${name}>`)).x, name]);
  return places.sort(([first], [second]) => first - second).map(([, name]) => name);
}

test('no value reorders the sentence around it', () => {
  const pieces = fc.constantFrom(
    HEBREW,
    'a',
    '1',
    ' ',
    '(',
    '\x1c',
    ...'\u200f\u202b\u202c\u202e\u2066\u2067\u2068\u2069'.split(''),
  );
  const check = (parts) => {
    const name = parts.join('');
    assert.equal(linksAcross(markup`${name}: [url]<1>[/url] [url]<x>[/url] [url]<y>[/url]`), ['1', 'x', 'y']);
    assert.equal(linksAcross(parseMarkup('{name} [url]<א>[/url] [url]<ב>[/url]', { name })), ['ב', 'א']);
  };
  fc.assert(fc.property(fc.array(pieces, { maxLength: 6 }), check), { seed: 1, numRuns: 60 });
});

test('a span is isolated only if it asks', () => {
  const withName = (isolate) => [{ text: HEBREW, isolate }, markup` [url]<1>[/url] [url]<x>[/url]`];
  assert.equal(linksAcross(withName(true)), ['1', 'x']);
  assert.equal(linksAcross(withName(false)), ['x', '1']);
});

test('a paragraph with no letters of its own runs as its values do', () => {
  assert.equal(linksAcross(markup`[url]<${'א'}>[/url]: [url]<${'ב'}>[/url]`), ['ב', 'א']);
});

test('isolating a value adds no characters', () => {
  const node = new RichText(markup`Hi ${HEBREW}!`);
  assert.equal([node.lines, node.plainText, node.characterCount], [[`Hi ${HEBREW}!`], `Hi ${HEBREW}!`, 8]);
});

test('text wraps in a narrow column, which allows for its height, and unwraps in a wider one', () => {
  const [text, below] = [new RichText(WORDS), new Caption('x')];
  const panel = new Panel([text, below], { width: 120, padding: 10, gap: 0 });
  assert.equal([text.lines, text.height, panel.height, text.y - below.y], [['aaaa bbbb', 'cccc dddd'], 50, 95, 37.5]);
  panel.width = 300;
  assert.equal([text.lines, panel.height], [[WORDS], 70]);
});

test('a column with no width of its own grows with its text', () => {
  const text = new RichText('a');
  const column = new Column([text]);
  text.text = WORDS;
  assert.equal([text.lines, column.width], [[WORDS], 190]);
});

test('text that leaves a narrow column unwraps', () => {
  const { root, steps } = sceneRig();
  const text = new RichText(WORDS, { fontSize: 20 });
  root.addChild(new Column([text], { width: 100 }));
  text.detach();
  root.addChild(text);
  steps(1);
  assert.equal([text.lines, text.height], [[WORDS], 25]);
});

test('a height that is read at once allows for the wrapping, also in a large layout', () => {
  const texts = Array.from({ length: 40 }, () => new RichText('a'));
  sceneRig().root.addChild(new Column(texts, { width: 100 }));
  const heights = texts.map((text) => Object.assign(text, { text: WORDS }).height);
  assert.equal([...new Set(heights)], [50]);
});

test('a scroll view scrolls through wrapped text, and a grid wraps it to its cells', () => {
  const view = new ScrollView(new RichText(WORDS), { width: 50, height: 30 });
  view.scrollY = 1000;
  assert.is(view.scrollY, 70);
  const grid = new Grid([new RichText(WORDS), new RichText('a')], { columns: 2, width: 200, gap: 0 });
  assert.is(grid.height, 50);
});

for (const Kind of [RichText, Caption])
  test(`a ${Kind.name} with a line limit is cut at the width of its list`, () => {
    const { root, steps } = sceneRig();
    const createRow = () => new Kind('', { maxLines: 1 });
    const bindRow = (row, index) => void (row.text = index % 2 ? WORDS : 'a');
    const list = root.addChild(new ListView({ count: 100, rowSize: 25, width: 100, createRow, bindRow }));
    steps(1);
    list.scrollY = 37 * 51;
    assert.equal(
      [52, 53].map((index) => list.rowAt(index).isTruncated),
      [false, true],
    );
  });

test('a caption with no line limit overflows a narrow column', () => {
  assert.is(new Column([new Caption(WORDS)], { width: 100 }).height, 25);
});

test('only unscaled typing goes on while the timeScale is 0', async () => {
  const { scene, root, steps } = sceneRig();
  const [frozen, typed] = [0, 1].map(() => root.addChild(new RichText('abcdef')));
  scene.timeScale = 0;
  void frozen.typewrite(10);
  const finished = typed.typewrite(10, { unscaled: true });
  steps(3, 0.1);
  assert.equal([frozen.revealedCount, typed.revealedCount], [0, 3]);
  steps(3, 0.1);
  assert.is(await finished, true);
  assert.throws(() => typed.typewrite(10, { unscaled: 1 }), /unscaled must be/);
});

test('a field runs from the right for every script that a label does', () => {
  const caretAfterTapAtRight = (text) => {
    const { root, tap, steps, send } = sceneRig();
    const field = root.addChild(new TextField('Name', { text, x: 400, y: 300 }));
    tap(510, 300);
    steps(1);
    send(new KeyTypedEvent('!'));
    return field.text.indexOf('!');
  };
  assert.equal(['abc', 'אבג', 'ދވހ', '١٢٣'].map(caretAfterTapAtRight), [3, 0, 0, 3]);
});

test.run();
