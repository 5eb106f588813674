import fc from 'fast-check';
import { BitmapFont, Font, Label, measureText, splitGraphemes, Texture, TouchOneByOneListener } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { bitmapFont } from '../support/bitmap-font.js';
import { sceneRig } from '../support/scene.js';

const FAMILY = '👨‍👩‍👧‍👦';
/** Latin letters are 5 wide at this size, and Chinese ones and emoji 10. */
const linesAt = (wrapWidth, text) => measureText(text, { fontSize: 10, wrapWidth }).lines;

test('with no screen, a character is half an em, a wide one a whole em, and a line 1.25', () => {
  const label = new Label('Score', { fontSize: 20 });
  assert.equal([label.width, label.height], [50, 25]);
  label.text = `你${FAMILY}e\u0301\n\n1`;
  assert.equal([label.width, label.height], [50, 75]);
  label.text = '';
  assert.equal([label.width, label.height], [0, 25]);
  assert.is(measureText('a\tb ').width, 7 * 8);
  assert.is(measureText('مرحبا').width, 5 * 8);
});

test('each property reads back, and changes the size at once', () => {
  const label = new Label(12345, { x: 3, name: 'score' });
  assert.equal([label.text, label.x, label.name, label.width], ['12345', 3, 'score', 40]);
  const font = new Font('Serif', { weight: 700 });
  const style = { font, fontSize: 10, color: 0xff00ff, align: 'right', wrapWidth: 20, lineHeight: 2, letterSpacing: 1 };
  Object.assign(label, style, { outline: { width: 2 }, shadow: { y: -1 } });
  for (const [key, value] of Object.entries(style)) assert.is(label[key], value);
  assert.equal([label.lines, label.width, label.height], [['123', '45'], 17, 40]);
  assert.equal(label.outline, { width: 2, color: 0 });
});

test('a label is hit where its text is now', () => {
  const { root, tap, log } = sceneRig();
  const label = root.addChild(new Label('Go', { x: 100, y: 100 }));
  label.addListener(new TouchOneByOneListener({ hitTest: true, onBegan: ({ x }) => log.push(x) > 0 }));
  tap(130, 100);
  label.text = 'Go somewhere';
  tap(131, 100);
  assert.equal(log, [131]);
  assert.is(label.boundingBox.width, 96);
});

test('Chinese wraps between characters, and no line starts with closing punctuation', () => {
  assert.equal(linesAt(40, '你好世界你好'), ['你好世界', '你好']);
  assert.equal(linesAt(40, '你好世界。你好'), ['你好世', '界。你好']);
  assert.equal(linesAt(40, 'これは「本」です'), ['これは', '「本」で', 'す']);
  const font = bitmapFont({ 你: 10, 好: 10, 世: 10, 界: 10 });
  assert.equal(measureText('你好世界你好', { font, wrapWidth: 40 }).lines, ['你好世界', '你好']);
});

test('a joined emoji is one unit for wrapping and for backspace', () => {
  assert.equal(linesAt(25, `${FAMILY}${FAMILY}🇯🇵👍🏽`), [FAMILY + FAMILY, '🇯🇵👍🏽']);
  assert.equal(linesAt(1, `${FAMILY}a`), [FAMILY, 'a']);
  assert.equal(splitGraphemes(`a${FAMILY}\r\n`), ['a', FAMILY, '\r\n']);
  for (let lead = 0; lead < 12; lead++) {
    const long = [...Array(lead).fill('x'), ...Array(60).fill([FAMILY, '🇯🇵', '👍🏽']).flat()];
    assert.equal(splitGraphemes(long.join('')), long);
  }
});

test('words wrap at spaces, hyphens and soft hyphens, but not at a no-break space', () => {
  assert.equal(linesAt(45, 'one two   three well-known'), ['one two', 'three', 'well-', 'known']);
  assert.equal(linesAt(45, 'it is 10\u00a0km'), ['it is', '10\u00a0km']);
  assert.equal(measureText('won\u00adder', { fontSize: 10, wrapWidth: 25 }).width, 20);
  assert.equal(measureText('won\u00adder', { fontSize: 10 }).width, 30);
  assert.equal(linesAt(20, 'a abcdefghi j'), ['a', 'abcd', 'efgh', 'i j']);
  assert.equal(linesAt(20, '  abcd'), ['  ab', 'cd']);
  assert.equal(linesAt(Infinity, 'a\r\nb\rc\u2028d\n'), ['a', 'b', 'c', 'd', '']);
  assert.equal(linesAt(30, 'ภาษาไทยง่ายมาก'), ['ภาษา', 'ไทยง่าย', 'มาก']);
});

test('wrapping loses nothing, splits no grapheme, and overflows only for a single one', () => {
  const pieces = ['a', 'word', ' ', '  ', '-', '。', '你', FAMILY, 'e\u0301', 'مرحبا', 'שלום', '(', '12.5', '\n'];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((parts) => parts.join(''));
  const inked = (text) => splitGraphemes(text).filter((grapheme) => grapheme.trim());
  const holds = (text, wrapWidth) => {
    const lines = linesAt(wrapWidth, text);
    assert.equal(lines.flatMap(inked), inked(text));
    for (const line of lines)
      assert.ok(measureText(line, { fontSize: 10 }).width <= wrapWidth || splitGraphemes(line).length === 1, line);
  };
  fc.assert(fc.property(texts, fc.integer({ min: 0, max: 120 }), holds), { seed: 5, numRuns: 400 });
});

test('a very long word wraps, and layout outlasts the limit on remembered measurements', () => {
  const label = new Label('kept');
  assert.is(linesAt(50, 'ж'.repeat(20_000)).length, 2000);
  const many = Array.from({ length: 33_000 }, (_, index) => String.fromCodePoint(0x20000 + index)).join('');
  assert.is(measureText(many, { fontSize: 10 }).width, 330_000);
  label.text = 'changed';
  assert.is(label.width, 56);
});

test('a bitmap font advances by code point, with ordered kerning, and scales', () => {
  const font = bitmapFont({ A: 8, V: 7, '😀': 12, é: 6, ' ': 3, missing: 5 }, [['A', 'V', -2]]);
  const widthOf = (text, style) => measureText(text, { font, ...style }).width;
  assert.equal(
    ['AV', 'VA', 'A V', '😀', 'Z', 'e\u0301', 'A\u00a0', '😀\ufe0f'].map((text) => widthOf(text)),
    [13, 15, 18, 12, 5, 6, 11, 12],
  );
  assert.is(widthOf('AV', { fontSize: 30 }), 39);
  const label = new Label('A\nV', { font });
  assert.equal([label.fontSize, label.height], [10, 28]);
  assert.is(measureText('Z', { font: bitmapFont({ '?': 9 }) }).width, 9);
});

test('misuse names the value and the remedy, and changes nothing', () => {
  const label = new Label('kept');
  assert.throws(() => (label.text = undefined), /Label: the text must be a string or a number, but got undefined/);
  assert.throws(() => (label.fontSize = '12px'), /Label: fontSize must be a finite number above 0, but got "12px"/);
  assert.throws(() => (label.wrapWidth = Number.NaN), /wrapWidth/);
  assert.throws(() => (label.align = 'middle'), /align must be one of start, end/);
  assert.throws(() => (label.outline = { size: 2 }), /outline: an option must be one of width, color/);
  assert.throws(() => (label.font = 'bold 12px Arial'), /holds a size/);
  assert.throws(() => (label.width = 10), /Set wrapWidth/);
  assert.equal([label.text, label.fontSize, label.width], ['kept', 16, 32]);
  assert.throws(() => new Label('a', { size: 3 }), /no option "size"/);
  assert.throws(() => new Label('a', { font: {} }), /font must be a Font, a BitmapFont or a family's name/);
  assert.throws(() => new Font(' '), /expected the name of a family/);
  const { data } = bitmapFont({ A: 8 });
  assert.throws(() => new BitmapFont(data, []), /a Texture for each of its pages: "test.png"/);
  const far = { ...data, glyphs: new Map([[65, { ...data.glyphs.get(65), x: 99 }]]) };
  assert.throws(() => new BitmapFont(far, [new Texture({ width: 8, height: 8 })]), /glyph 65 of "Test" lies outside/);
});

test('a short label has exactly the size that measureText gives, whatever its style', () => {
  const font = bitmapFont({ A: 7, V: 6.5, ' ': 3 }, [['A', 'V', -2]]);
  const style = fc.record(
    {
      font: fc.constant(font),
      fontSize: fc.double({ min: 1, max: 90, noNaN: true }),
      letterSpacing: fc.double({ min: -20, max: 20, noNaN: true }),
      lineHeight: fc.double({ min: 0.5, max: 3, noNaN: true }),
      wrapWidth: fc.integer({ min: 1, max: 300 }),
      direction: fc.constantFrom('ltr', 'rtl'),
    },
    { requiredKeys: [] },
  );
  const letters = fc.array(fc.constantFrom('A', 'V', 'A', 'V', ' ', '\t', '\n'), { maxLength: 8 });
  const check = (list, options) => {
    const [label, expected] = [new Label(list.join(''), options), measureText(list.join(''), options)];
    assert.equal([label.width, label.height], [expected.width, expected.height]);
  };
  fc.assert(fc.property(letters, style, check), { seed: 1, numRuns: 300 });
});

test('a wrapped text is as wide as its widest line alone, kerning and spacing included', () => {
  const font = bitmapFont({ A: 7, V: 6.5, ж: 9, 漢: 10, ' ': 3 }, [
    ['A', 'V', -2],
    ['ж', 'A', 1],
    [' ', '漢', -1],
  ]);
  const letters = fc.array(fc.constantFrom('A', 'V', 'A', 'V', 'ж', '漢', ' ', '\n'), { maxLength: 60, size: 'max' });
  const check = (list, wrapWidth, letterSpacing) => {
    const { width, lines } = measureText(list.join(''), { font, wrapWidth, letterSpacing });
    assert.is(width, Math.max(...lines.map((line) => measureText(line, { font, letterSpacing }).width)));
    assert.ok(width <= wrapWidth);
  };
  const property = fc.property(letters, fc.integer({ min: 10, max: 120 }), fc.constantFrom(0, 1.5), check);
  fc.assert(property, { seed: 2, numRuns: 200 });
});

test('a font with hundreds of kerned letters keeps the kerning of every pair', () => {
  const letters = Array.from({ length: 400 }, (_, index) => String.fromCharCode(0x100 + index));
  const pairs = letters.slice(1).map((letter, index) => [letters[index], letter, -(index % 3)]);
  const font = bitmapFont(Object.fromEntries(letters.map((letter) => [letter, 5])), pairs);
  const widths = [letters, letters.toReversed(), letters].map((list) => measureText(list.join(''), { font }).width);
  assert.equal(widths, [2000 - 399, 2000, 2000 - 399]);
});

test('graphemes are split as Intl.Segmenter splits them, in alphabets, kana and Hangul', () => {
  const segmenter = new Intl.Segmenter('en');
  for (const [first, end] of [
    [0, 0x700],
    [0x1e00, 0x2800],
    [0x3000, 0x3100],
    [0xd790, 0xd7c0],
    [0xff00, 0xffa0],
  ])
    for (let code = first; code < end; code++) {
      const text = `가${String.fromCharCode(code, code)}a`;
      assert.equal(
        splitGraphemes(text),
        Array.from(segmenter.segment(text), ({ segment }) => segment),
      );
    }
});

test('labels whose styles differ in one value each keep their own', () => {
  const shadow = { x: 1, y: 1, blur: 1, color: 1, opacity: 1 };
  const base = { font: 'serif', fontSize: 9, color: 1, wrapWidth: 90, outline: { width: 1, color: 1 }, shadow };
  const changes = [
    ...Object.entries({ font: 'cursive', fontSize: 8, color: 2, align: 'end', wrapWidth: 80, lineHeight: 2 }),
    ...Object.entries({ letterSpacing: 1, direction: 'rtl', outline: undefined, shadow: undefined }),
    ...['width', 'color'].map((key) => ['outline', { ...base.outline, [key]: 0 }]),
    ...Object.keys(shadow).map((key) => ['shadow', { ...shadow, [key]: 0 }]),
  ];
  for (const [key, value] of changes) {
    const label = new Label('a', base);
    label[key] = value;
    assert.equal(label[key], value);
  }
});

test.run();
