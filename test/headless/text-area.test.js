import * as hz from 'hazel-web';
import { Driver, monkey } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { menuRig } from '../support/menus.js';
import { skinKit } from '../support/skin-kit.js';

const { font } = skinKit(hz);
const SHIFT = { shiftKey: true };
const numbered = (count) => Array.from({ length: count }, (_, index) => `line ${index}`).join('\n');

/** A focused area of 3 rows, with 10 characters of 5 by 8 to a line. */
function areaRig(text = '', options = {}) {
  const rig = menuRig();
  hz.setTheme(rig.root, { font, pixelSize: 1 });
  const area = new hz.TextArea('Notes', { text, rows: 3, width: 60, onSubmit: rig.note('submit'), ...options });
  const next = new hz.Button('Next');
  rig.show(new hz.Column([area, next], { autoFocus: true }));
  hz.focusNode(area);
  rig.steps(1);
  const { x, top } = area.boundingBox;
  return {
    ...rig,
    area,
    driver: new Driver(rig.app),
    /** The point at a caret position of a row in sight. */
    at: (row, column) => ({ x: x + 4 + 5 * column, y: top - 7 - 8 * row }),
    keys: (...codes) => codes.forEach((code) => rig.key(code)),
    /** The text with a bar typed at the caret. */
    marked: () => (rig.send(new hz.KeyTypedEvent('|')), area.text),
    shown: () =>
      area
        .findAll((node) => node instanceof hz.Label)
        .slice(0, 3)
        .map(({ text }) => text),
  };
}

test('text wraps at spaces, and within a word that is too long', () => {
  assert.equal(areaRig('one two abcdefghijkl').shown(), ['one two ', 'abcdefghij', 'kl']);
});

test('the placeholder shows, wrapped, until there is text', () => {
  const { shown, driver, keys } = areaRig('', { placeholder: 'Write a few words' });
  keys('ArrowDown', 'End');
  assert.equal(shown(), ['Write a ', 'few words', '']);
  driver.type('a');
  assert.equal(shown(), ['a', '', '']);
});

test('Enter starts a line, and submits with Ctrl or Cmd', () => {
  const { area, driver, key, heard } = areaRig();
  driver.type('a\nb');
  for (const modifiers of [{ ctrlKey: true }, { metaKey: true }]) key('Enter', modifiers);
  assert.equal([area.text, heard()], ['a\nb', 'submit submit']);
});

test('with submitOnEnter, only Shift+Enter starts a line', () => {
  const { area, key, heard } = areaRig('a', { submitOnEnter: true });
  key('Enter', SHIFT);
  key('NumpadEnter');
  assert.equal([area.text, heard()], ['a\n', 'submit']);
});

test('up and down keep the column across a short line, until the caret moves sideways', () => {
  const { keys, marked } = areaRig('abcdefgh\nab\nabcdef');
  keys('ArrowUp', 'ArrowUp');
  assert.is(marked(), 'abcdef|gh\nab\nabcdef');
  keys('ArrowDown', 'ArrowLeft', 'ArrowRight', 'ArrowDown');
  assert.is(marked(), 'abcdef|gh\nab\nab|cdef');
});

test('Home and End go to the ends of the wrapped line, and with Ctrl of the text', () => {
  const { keys, key, area } = areaRig('one two abcdefghijkl');
  const selectTo = (code, modifiers) => (key(code, { ...SHIFT, ...modifiers }), area.selectedText);
  keys('ArrowUp', 'End');
  assert.is(selectTo('Home'), 'abcdefghij');
  keys('ArrowLeft', 'ArrowUp');
  assert.is(selectTo('End'), 'one two');
  assert.is(selectTo('End', { ctrlKey: true }), area.text);
});

test('the page keys move the caret and the view by a page', () => {
  const { keys, shown, marked } = areaRig(numbered(10));
  keys('PageUp');
  assert.equal(shown(), ['line 4', 'line 5', 'line 6']);
  assert.match(marked(), 'line 6|');
  keys('PageUp', 'PageUp', 'PageUp');
  assert.is(marked().slice(0, 2), '|l');
});

test('Backspace joins two lines, and deletes an emoji whole', () => {
  const { keys, area } = areaRig('a👨‍👩‍👧\n\nb');
  keys('Home', 'Backspace', 'Backspace', 'Backspace');
  assert.is(area.text, 'ab');
});

test('a mouse selects across lines, and goes on while it rests below the field', () => {
  const { area, driver, at, key, send, steps } = areaRig(numbered(10));
  key('Home', { ctrlKey: true });
  const [from, to, below] = [at(0, 5), at(1, 2), at(5, 9)];
  driver.hover(from);
  send(new hz.MouseButtonPressedEvent('left', from.x, from.y), new hz.MouseMovedEvent(to.x, to.y));
  assert.is(area.selectedText, '0\nli');
  send(new hz.MouseMovedEvent(below.x, below.y));
  steps(40);
  assert.is(area.selectedText, area.text.slice(5));
});

test('a tap places the caret, and a drag scrolls and flings without moving it', () => {
  const { area, driver, at, key, marked, shown } = areaRig(numbered(100));
  key('Home', { ctrlKey: true });
  driver.tap(at(1, 2));
  driver.drag(at(2, 2), at(0, 2), 0.1);
  const released = area.scrollY;
  driver.advance(2);
  assert.ok(released >= 10 && area.scrollY > released + 20, `${released} ${area.scrollY}`);
  assert.match(marked(), 'li|ne 1\n');
  assert.is(shown()[0], 'li|ne 1');
});

test('the wheel scrolls the text, and at its end a scroll view around it', () => {
  const { show, app } = menuRig();
  const area = new hz.TextArea('Notes', { text: numbered(6) });
  const view = show(new hz.ScrollView(new hz.Column([area], { height: 900 }), { height: 200 }));
  const driver = new Driver(app);
  driver.scroll(area, { y: 500 });
  const end = area.scrollY;
  assert.equal([end > 0, view.scrollY], [true, 0]);
  driver.scroll(area, { y: 20 });
  assert.equal([area.scrollY, view.scrollY], [end, 20]);
});

test('every kind of line break becomes \\n, and maxLength counts it once', () => {
  const { area, send } = areaRig('a\r\nb', { maxLength: 8 });
  send(new hz.KeyTypedEvent('\r\nc\rd\u2028e'));
  assert.is(area.text, 'a\nb\nc\nd\n');
  send(new hz.TextEditedEvent('x\r\ny\tz'));
  assert.is(area.text, 'x\ny z');
});

test('only Tab and Escape leave, and the game hears no editing key', () => {
  const { keys, focus, game, area, steps } = areaRig('a');
  game.take();
  keys('ArrowUp', 'ArrowUp', 'ArrowDown', 'ArrowDown', 'PageUp', 'Enter', 'Space', 'KeyW');
  assert.equal([focus(), game.take()], ['Notes', []]);
  keys('Tab');
  assert.is(focus(), 'Next');
  hz.focusNode(area);
  keys('Escape');
  steps(2);
  assert.equal([focus(), game.take()], [undefined, []]);
});

test('10,000 lines have as many nodes as 10, and scrollY reaches any of them', () => {
  const [short, long] = [10, 10_000].map((count) => areaRig(numbered(count)));
  assert.is(long.area.findAll(() => true).length, short.area.findAll(() => true).length);
  assert.is(long.shown()[2], 'line 9999');
  long.area.scrollY = 8 * 5000;
  assert.is(long.shown()[0], 'line 5000');
  long.area.text = 'short';
  assert.equal([long.shown()[0], long.area.scrollY], ['short', 0]);
});

test('an on-demand app is asked for a frame by a scroll, and for none at rest', () => {
  const { app, area, steps } = areaRig(numbered(9));
  let requests = 0;
  app.onDemand = true;
  steps(2);
  app.requestFrame = () => requests++;
  steps(2);
  assert.is(requests, 0);
  area.scrollY = 0;
  assert.ok(requests > 0);
});

test('bad options throw', () => {
  assert.throws(() => new hz.TextArea('a', { rows: 0 }), /textArea.rows must be a whole number/);
  assert.throws(() => new hz.TextArea('a', { maxLength: 0.5 }), /TextArea: maxLength/);
  assert.throws(() => (new hz.TextArea('a').scrollY = Number.NaN), /textArea.scrollY/);
});

test('a monkey survives text areas that remove and rewrite themselves', async () => {
  const create = (window) => {
    const app = new hz.Application(window);
    const rewrites = new hz.TextArea('A', { text: numbered(30), onChange: (text) => (rewrites.text = text.slice(9)) });
    const leaves = new hz.TextArea('B', { text: 'שלום עולם '.repeat(20), onSubmit: () => leaves.removeFromParent() });
    app.pushLayer(new hz.SceneLayer()).root.addChild(hz.pin(new hz.Column([rewrites, leaves], { autoFocus: true })));
    return app;
  };
  await monkey(create, { events: 300 });
});

test.run();
