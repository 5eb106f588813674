import fc from 'fast-check';
import { Caption, Label, measureText, semanticsOf, splitGraphemes } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { bitmapFont } from '../support/bitmap-font.js';

const FAMILY = '👨‍👩‍👧‍👦';
/** Letters and the ellipsis are 5 wide at this size, and emoji 10. */
const cut = (text, wrapWidth, maxLines, style) => measureText(text, { fontSize: 10, wrapWidth, maxLines, ...style });

test('the last line takes as many graphemes as fit with the ellipsis', () => {
  const size = cut('one two three four', 40, 1);
  assert.equal(size, { width: 40, height: 12.5, lines: ['one two…'], isTruncated: true });
  assert.equal(cut('a bb cccccc dd', 30, 1).lines, ['a bb…']);
  assert.equal(cut('a bb cccccc dd', 35, 1).lines, ['a bb c…']);
  assert.equal(cut('aaa bbb ccc ddd', 20, 2).lines, ['aaa', 'bbb…']);
  assert.equal(cut(FAMILY.repeat(5), 34, 1).lines, [`${FAMILY}${FAMILY}…`]);
});

test('paragraphs count towards the limit, and lost white space is no cut', () => {
  assert.equal(cut('a\r\nb\nc', Infinity, 2).lines, ['a', 'b…']);
  assert.equal(cut('a\n\nc', Infinity, 2).lines, ['a', '…']);
  assert.equal(cut('a\nb\n \n', Infinity, 2), { width: 5, height: 25, lines: ['a', 'b'], isTruncated: false });
});

test('the ellipsis can be changed or turned off, and is left out where it cannot fit', () => {
  assert.equal(cut('one two three', 50, 1, { ellipsis: ' [+]' }).lines, ['one tw [+]']);
  const { lines, isTruncated } = cut('one two three', 50, 1, { ellipsis: '' });
  assert.equal([lines, isTruncated], [['one two'], true]);
  assert.equal(cut('one two three', 15, 1, { ellipsis: '[more]' }).lines, ['one']);
});

test('a cut at a soft hyphen shows no hyphen', () => {
  assert.is(cut('abc\u00addefgh', 20, 1).width, 20);
  assert.equal(cut('abc\u00addefgh', 20, 1).lines, ['abc\u00ad…']);
});

test('a bitmap font with no ellipsis shows three dots', () => {
  const glyphs = { a: 5, '.': 2, '?': 9 };
  assert.equal(cut('aaaaaaa', 22, 1, { font: bitmapFont(glyphs) }).lines, ['aaa...']);
  assert.equal(cut('aaaaaaa', 22, 1, { font: bitmapFont({ ...glyphs, '…': 2 }) }).lines, ['aaaa…']);
});

test('any cut text fits, keeps its earlier lines, and ends after a whole grapheme', () => {
  const texts = fc.array(fc.constantFrom('ab', 'c', ' ', '\n', '你', FAMILY, 'e\u0301', 'שלום', 'مرحبا'), {
    maxLength: 30,
  });
  const check = (parts, wrapWidth, maxLines) => {
    const whole = cut(parts.join(''), wrapWidth, Infinity).lines;
    const { lines, width, isTruncated } = cut(parts.join(''), wrapWidth, maxLines);
    assert.ok(width <= wrapWidth);
    assert.is(isTruncated, whole.slice(maxLines).join('').trim() !== '');
    if (!isTruncated) return assert.equal(lines, whole.slice(0, maxLines));
    assert.equal(lines.slice(0, -1), whole.slice(0, maxLines - 1));
    const graphemes = new Set(splitGraphemes(parts.join('')));
    assert.is(lines.at(-1).at(-1), '…');
    assert.ok(splitGraphemes(lines.at(-1).slice(0, -1)).every((each) => graphemes.has(each)));
  };
  fc.assert(fc.property(texts, fc.integer({ min: 10, max: 60 }), fc.integer({ min: 1, max: 4 }), check), { seed: 1 });
});

test('a label follows changes of its limit and its text', () => {
  const label = new Label('a\nb\nc');
  label.maxLines = 2;
  assert.equal([label.lines, label.height, label.isTruncated, label.text], [['a', 'b…'], 40, true, 'a\nb\nc']);
  label.ellipsis = '>';
  assert.equal(label.lines, ['a', 'b>']);
  label.text = 'short';
  assert.equal([label.lines, label.isTruncated], [['short'], false]);
});

test('a bad limit or ellipsis throws, and changes nothing', () => {
  const label = new Label('a\nb', { maxLines: 1 });
  for (const count of [0, 1.5, '2']) assert.throws(() => (label.maxLines = count), /maxLines must be a whole number/);
  for (const text of [false, '\n'])
    assert.throws(() => (label.ellipsis = text), /ellipsis must be a string of one line/);
  assert.equal(label.lines, ['a…']);
});

test('a caption is cut at its width, and keeps its whole name', () => {
  const caption = new Caption('one two three', { width: 60, maxLines: 1 });
  assert.equal([caption.height, caption.isTruncated, semanticsOf(caption).name], [25, true, 'one two three']);
  caption.width = 200;
  assert.is(caption.isTruncated, false);
});

test("a caption's limit can be changed", () => {
  const caption = new Caption('one two three', { width: 60 });
  caption.maxLines = 1;
  assert.equal([caption.height, caption.isTruncated], [25, true]);
  caption.maxLines = Infinity;
  assert.equal([caption.height, caption.isTruncated], [75, false]);
  assert.throws(() => (caption.maxLines = 0), /maxLines must be/);
});

test("a caption's subclass keeps members of its own that have the new names", () => {
  class Clipped extends Caption {
    set maxLines(count) {
      this.name = `limit ${count}`;
    }
  }
  const clipped = new Clipped('a\nb', { maxLines: 1 });
  assert.equal([clipped.height, clipped.name], [50, 'limit 1']);
  const log = new (class extends Caption {})('a\nb');
  assert.is(log.maxLines, undefined);
  const { warn } = console;
  console.warn = () => {};
  log.maxLines = 1;
  console.warn = warn;
  log.layOut();
  assert.equal([log.height, log.maxLines], [50, 1]);
});

test('a subclass keeps members of its own that have the new names', () => {
  class Log extends Label {
    constructor() {
      super('a\nb\nc');
      Object.assign(this, { maxLines: 1, ellipsis: true, isTruncated: 'never' });
    }
  }
  class Clipped extends Label {
    set maxLines(count) {
      this.name = `limit ${count}`;
    }
  }
  const { warn } = console;
  const warnings = [];
  console.warn = (...parts) => warnings.push(parts.join(' '));
  const log = new Log();
  console.warn = warn;
  log.fontSize = 10;
  assert.equal([log.lines.length, log.maxLines, log.ellipsis, log.isTruncated], [3, 1, true, 'never']);
  assert.match(warnings[0], "give maxLines to Label's constructor");
  const clipped = new Clipped('a\nb', { maxLines: 1, fontSize: 10 });
  assert.equal([clipped.lines, clipped.name, clipped.fontSize], [['a', 'b'], 'limit 1', 10]);
});

test('a subclass that gives the constructor a limit can change it', () => {
  const label = new (class extends Label {})('a\nb', { maxLines: Infinity });
  label.maxLines = 1;
  assert.equal(label.lines, ['a…']);
});

test.run();
