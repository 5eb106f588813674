import fc from 'fast-check';
import {
  Application,
  Column,
  Dialog,
  Font,
  findAllByRole,
  findByRole,
  focusedNode,
  Label,
  localBoundsOf,
  markup,
  Panel,
  parseMarkup,
  RichText,
  refreshFonts,
  ScrollView,
  semanticTree,
  setTheme,
  Texture,
  TouchOneByOneListener,
  tween,
} from 'hazel-web';
import { Driver, monkey } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { bitmapFont } from '../support/bitmap-font.js';
import { near } from '../support/near.js';
import { sceneRig } from '../support/scene.js';

const FAMILY = '👨‍👩‍👧‍👦';
const coin = new Texture({ width: 16, height: 8 });
/** Letters are 5 wide at this size, and a line is 12.5 high. The text hangs from its top left corner. */
const rich = (text, options) =>
  new RichText(text, { fontSize: 10, images: { coin }, x: 100, y: 500, anchorX: 0, anchorY: 1, ...options });

/** A text in a scene whose root logs the presses that reach it. */
function linkRig(text, options) {
  const rig = sceneRig();
  rig.root.addListener(new TouchOneByOneListener({ onBegan: () => rig.log.push('behind') > 0 }));
  return { ...rig, node: rig.root.addChild(rich(text, { onLinkClick: (link) => rig.log.push(link), ...options })) };
}

test('a plain string is never markup', () => {
  assert.equal(rich('[b]x[/b] [img=coin] {a}').lines, ['[b]x[/b] [img=coin] {a}']);
});

test('interpolated and named values stay text, whatever they hold', () => {
  const pieces = fc.constantFrom('[b]', '[/b]', '[/url]', ']', '[', '"', ' ', '{name}', '[img=coin]', '\ufffc', 'a');
  const check = (parts) => {
    const name = `${parts.join('')}!`;
    const texts = [markup`[url="to ${name}"]${name}[/url]`, parseMarkup('[url="to {name}"]{name}[/url]', { name })];
    for (const text of texts) {
      const { app, node, log } = linkRig(text);
      assert.equal([node.plainText, node.width], [name, 5 * name.length]);
      new Driver(app).click(findByRole(app, 'link', name));
      assert.equal(log, [`to ${name}`]);
    }
  };
  fc.assert(fc.property(fc.array(pieces, { maxLength: 6 }), check), { seed: 1, numRuns: 10 });
});

test('markup nests in markup, but an object from JSON is refused', () => {
  const items = ['a', 'b'].map((item) => markup`[size=20]${item}[/size]`);
  assert.is(rich(markup`${items}${7}`).width, 25);
  assert.throws(() => markup`Hi ${{ link: 'x', text: 'y' }}`, /column 4.*must be a string, a number, markup/);
  assert.throws(() => markup('[b]x[/b]'), /call parseMarkup/);
});

test('escapes give brackets, braces and line ends', () => {
  assert.equal(rich(parseMarkup('[lb]b[rb] ] {{a}} { }[br]c')).lines, ['[b] ] {a} { }', 'c']);
});

test('bad markup names its place and its fault, and changes nothing', () => {
  const node = rich('before');
  const faults = {
    'a\n b [b]c': /line 2, column 4 .*\[b\] is never closed/,
    '[b][i]x[/b][/i]': /column 8 .*expected \[\/i\]/,
    'x[/b]': /column 2 .*closes nothing/,
    '3 [ 4': /column 3 .*Write \[lb\]/,
    '[b': /expected "\]"/,
    '[url="a]x[/url]': /no closing "/,
    '[color=bleu]x[/color]': /"bleu" is no colour/,
    '[color]x[/color]': /needs a value, as in \[color=#/,
    '[size=-1]x[/size]': /fontSize must be a finite number above 0/,
    '[img=coin wide=2]': /attribute of \[img\] must be one of height, alt/,
    '[img=coin][/img]': /has no closing tag/,
    'Hi {name}': /column 4 .*no value was given for \{name\}/,
    'ab [bold]x[/bold]': /column 4 .*no tag or style "bold"/,
    '[constructor]x[/constructor]': /no tag or style "constructor"/,
    'a [img=gem]': /column 3 .*no picture "gem"/,
    '[wave speed=2]x[/wave]': /column 1 .*one of amp, freq/,
    '[b amp=2]x[/b]': /only a style with an effect takes params/,
    '[url=a][url=b]x[/url][/url]': /column 8 .*cannot hold another link/,
  };
  for (const [source, message] of Object.entries(faults))
    assert.throws(() => (node.text = parseMarkup(source)), message);
  assert.equal([node.text, node.lines], ['before', ['before']]);
});

test('any source gives a text or an error with a position', () => {
  const pieces = fc.constantFrom(
    ...'[]/= "{}\n#1'.split(''),
    'b',
    'url',
    'img',
    'coin',
    'wave',
    'amp',
    'size',
    '[b]',
    '[/b]',
    '{a}',
  );
  const check = (parts) => {
    try {
      rich(parseMarkup(parts.join(''), { a: '[' }));
    } catch (error) {
      assert.match(error.message, /^(parseMarkup|RichText): at line \d+, column \d+/);
    }
  };
  fc.assert(fc.property(fc.array(pieces, { maxLength: 8 }), check), { seed: 2, numRuns: 200 });
});

test('bad spans, styles and counts throw', () => {
  const loop = { text: [] };
  loop.text.push(loop);
  assert.throws(() => rich(loop), /nested too deeply/);
  assert.throws(() => rich({ txt: 'a' }), /must be one of color/);
  assert.throws(() => rich([null]), /expected a string, markup, a span or a list/);
  assert.throws(() => rich('', { styles: { img: {} } }), /"img" is a tag of its own/);
  assert.throws(() => rich('', { styles: { a: { color: 'red' } } }), /the style "a": color/);
  assert.throws(() => (rich('a').revealedCount = -1), /0 or more/);
  assert.throws(() => rich('a').typewrite(0), /speed must be a finite number above 0/);
});

test('text in many colours breaks, is cut and measures as a label does', () => {
  const words = fc.constantFrom(
    'AV',
    'a',
    ' ',
    '\n',
    '\t',
    '-',
    '\u00ad',
    '你好。',
    FAMILY,
    'e\u0301',
    'שלום',
    'مرحبا',
    '(1)',
  );
  const kerned = bitmapFont({ A: 7, V: 6, a: 4, ' ': 3, '.': 2, missing: 5 }, [
    ['A', 'V', -2],
    ['V', 'A', -1],
    ['V', 'a', -1],
  ]);
  const styles = fc.record({
    font: fc.constantFrom('serif', kerned),
    wrapWidth: fc.integer({ min: 0, max: 70 }),
    maxLines: fc.constantFrom(1, 3, Infinity),
    letterSpacing: fc.constantFrom(0, 1),
    direction: fc.constantFrom('auto', 'rtl'),
  });
  const check = (parts, style) => {
    // A joined word that is split takes one more `letterSpacing`.
    const spans = parts.map((text, color) => (text === 'مرحبا' ? text : { text, color }));
    const [node, label] = [rich(spans, style), new Label(parts.join(''), { fontSize: 10, ...style })];
    assert.equal([node.lines, node.isTruncated, node.width], [label.lines, label.isTruncated, label.width]);
    near(node.height, label.height);
  };
  fc.assert(fc.property(fc.array(words, { maxLength: 14 }), styles, check), { seed: 3, numRuns: 100 });
});

test('a style inside a word neither breaks nor widens the word', () => {
  assert.equal(rich(markup`a un[b]break[/b]able`, { wrapWidth: 60 }).lines, ['a', 'unbreakable']);
  assert.is(rich(markup`مرح[color=red]با[/color]`).width, 25);
});

test('a line is as high as its largest text, and a picture fits its line unless told otherwise', () => {
  assert.is(rich(markup`a[size=20]b[/size]\nc`).height, 37.5);
  const fitted = rich(markup`a[img=coin]`);
  assert.equal([fitted.width, fitted.height, fitted.plainText], [5 + 2 * 9.25, 12.5, 'acoin']);
  const tall = rich(['a', { image: coin, height: 30, alt: '$' }]);
  assert.equal([tall.width, tall.height, tall.plainText], [65, 33.25, 'a$']);
  assert.is(rich(markup`[img=${coin}][img=c]`, { images: new Map([['c', coin]]) }).width, 37);
});

test('named styles are tags, and can give a bitmap font a bold', () => {
  const [font, heavy] = [bitmapFont({ a: 4 }), bitmapFont({ a: 6 })];
  const node = rich(markup`a[b]a[/b][big]a[/big]`, { font, styles: { big: { fontSize: 30 } } });
  assert.is(node.width, 20);
  node.styles = { ...node.styles, b: { font: heavy } };
  assert.is(node.width, 22);
  assert.throws(() => (node.styles = {}), /no tag or style "big"/);
});

test("the defaults are a label's, and the theme's inside a widget or under a theme", () => {
  const node = new RichText('ab');
  assert.equal([node.fontSize, node.color, node.width], [16, 0xffffff, 16]);
  const column = new Column([node]);
  assert.equal([node.fontSize, column.width], [20, 20]);
  const { root, steps } = sceneRig();
  root.addChild(column);
  setTheme(root, { fontSize: 30, text: 0x112233, font: new Font('serif') });
  steps(1);
  assert.equal([node.color, node.font.family, column.width], [0x112233, 'serif', 30]);
  node.fontSize = 10;
  assert.is(column.width, 10);
});

test('a width that is set wraps the text', () => {
  const node = rich('one two three');
  node.width = 40;
  assert.equal([node.lines, node.width, node.height], [['one two', 'three'], 40, 25]);
});

test('characters are graphemes, line ends and pictures, up to a cut', () => {
  assert.is(rich(markup`${FAMILY}[b]e[/b]\u0301[img=coin]\r\n`).characterCount, 4);
  assert.is(rich('one two three', { wrapWidth: 40, maxLines: 1 }).characterCount, 7);
});

test('the revealed count can be tweened, and leaves the layout alone', () => {
  const { node, steps } = linkRig('one two six', { wrapWidth: 40, revealedCount: 0 });
  node.runAction(tween(1, node, { revealedCount: node.characterCount }));
  steps(2, 0.25);
  assert.equal([node.revealedCount, node.lines, node.width], [5.5, ['one two', 'six'], 35]);
});

test('the typewriter keeps its speed and its pauses, stops with its node, and tells of its end', async () => {
  const { node, steps, log, heard } = linkRig(markup`ab[pause=1]c`);
  const finished = node.typewrite(10, { onCharacter: (each) => log.push(each), onFinished: () => log.push('end') });
  steps(12, 0.1);
  assert.equal([heard(), node.revealedCount, node.isTyping], ['a b', 2, true]);
  node.paused = true;
  steps(5, 0.1);
  assert.is(heard(), '');
  node.paused = false;
  steps(1, 0.1);
  assert.equal([heard(), node.isTyping, await finished], ['c end', false, true]);
});

test('skipping finishes the typing once, and a new text or a removal cancels it', async () => {
  const { node, steps, log } = linkRig('abcdef');
  const type = () => node.typewrite(10, { onFinished: () => log.push('end') });
  const skipped = type();
  node.revealAll();
  node.revealAll();
  const replaced = type();
  node.text = 'new';
  assert.is(node.revealedCount, 3);
  const removed = type();
  node.removeFromParent();
  steps(10, 0.1);
  assert.equal([log, await skipped, await replaced, await removed], [['end'], true, false, false]);
});

test("a typewriter's callback may start the next text, or throw", () => {
  const { node, steps, log } = linkRig('ab');
  const next = () => {
    node.text = 'xyz';
    void node.typewrite(10, { onCharacter: (each) => (each === 'x' ? each.oops() : log.push(each)) });
  };
  void node.typewrite(10, { onCharacter: next });
  steps(1, 0.1);
  assert.equal([node.revealedCount, node.isTyping], [0, true]);
  assert.throws(() => steps(1, 0.1), /oops/);
  steps(2, 0.1);
  assert.equal([log, node.isTyping], [['y', 'z'], false]);
});

const WRAPPED = [markup`aaaa [url=map]bb cc[/url] dddd`, { wrapWidth: 36 }];

test('both lines of a link click on release, and presses beside it pass through', () => {
  const { begin, end, tap, heard } = linkRig(...WRAPPED);
  begin(130, 495);
  assert.is(heard(), '');
  end(105, 480);
  assert.is(heard(), 'map');
  tap(105, 480);
  tap(105, 495);
  tap(130, 480);
  assert.is(heard(), 'map behind behind');
});

test('a press that slides off a link, or becomes a scroll, does not click', () => {
  const { begin, move, end, heard, root, node, steps } = linkRig(...WRAPPED);
  begin(130, 495);
  end(105, 495);
  node.detach();
  node.height = 400;
  root.addChild(new ScrollView(node, { x: 100, y: 500, anchorX: 0, anchorY: 1, width: 36, height: 100 }));
  steps(1);
  const { x, y } = findByRole(root.scene.app, 'link').boundingBox.center;
  begin(x, y);
  for (const up of [15, 30, 0]) move(x, y + up);
  end(x, y);
  assert.is(heard(), '');
});

test('a link is out of reach until it is revealed, and while it is cut off or disabled', () => {
  const { app, node, tap, heard } = linkRig(...WRAPPED);
  node.revealedCount = 9;
  tap(130, 495);
  assert.equal([heard(), findAllByRole(app, 'link')], ['behind', []]);
  node.revealedCount = 10;
  node.enabled = false;
  tap(130, 495);
  assert.is(heard(), '');
  Object.assign(node, { maxLines: 1, wrapWidth: 25 });
  assert.equal(findAllByRole(app, 'link'), []);
});

test('keys and a pad reach each link, and a new layout keeps the focus', () => {
  const { app, node, heard, steps } = linkRig(markup`See [url]one[/url] or [url=2][img=coin][/url]`);
  const [{ role, name, children }] = semanticTree(app);
  assert.equal([role, name, children.map((link) => link.name)], ['text', 'See one or coin', ['one', 'coin']]);
  const driver = new Driver(app);
  driver.press('Tab');
  driver.press('Enter');
  driver.press('ArrowRight');
  const focus = focusedNode(app);
  node.fontSize = 20;
  refreshFonts();
  steps(1);
  assert.is(focusedNode(app), focus);
  driver.press('PadSouth');
  assert.is(heard(), 'one 2');
});

test("links lie where alignment and direction put them, and a link's callback may replace the text", () => {
  const { app, node } = linkRig(markup`שלום [url=a]עולם[/url]`, { width: 100 });
  const { x, width } = localBoundsOf(findByRole(app, 'link'));
  assert.equal([x, width], [55, 20]);
  node.onLinkClick = () => (node.text = 'gone');
  new Driver(app).click(findByRole(app, 'link'));
  assert.equal([node.lines, findAllByRole(app, 'link')], [['gone'], []]);
});

test('links work in a panel, and again after the text was removed and added', () => {
  const { app, node, root, heard } = linkRig(markup`[url=a]link[/url]`);
  node.removeFromParent();
  root.addChild(new Panel([node], { x: 400, y: 300 }));
  new Driver(app).click(findByRole(app, 'link', 'link'));
  assert.is(heard(), 'a');
});

test('the monkey survives a dialog of links whose clicks change the text', async () => {
  let clicks = 0;
  const create = (window) => {
    const app = new Application(window);
    const onLinkClick = () => {
      content.text = markup`[wave]${++clicks}[/wave] [url]one two three[/url] and [url]four[/url]`;
      void content.typewrite(600);
    };
    const content = new RichText(markup`[url]Start here[/url]`, { wrapWidth: 90, onLinkClick });
    void new Dialog({ title: 'Links', content, dismissible: false }).open(app);
    return app;
  };
  await monkey(create, { seed: 1, events: 400 });
  assert.ok(clicks > 1);
});

test.run();
