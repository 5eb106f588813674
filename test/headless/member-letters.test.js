import { runInThisContext } from 'node:vm';
import { transformSync } from 'esbuild';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { shrinkParameterProperties } from '../../.scripts/parameter-properties.mjs';
import { shareLetters } from '../../.scripts/shared-letters.mjs';

const CLASSES = 'class Pen {\n  ink = 0;\n}\nexport class Cup {\n  tea = 0;\n}';
const lettersOf = (...sources) => Object.fromEntries(shareLetters(sources, ['ink', 'tea'], ['e', 'f']));

test('members of unrelated classes share a letter, wherever they are used or mentioned in a comment', () => {
  const user = '/** Reads ink and tea. */\nconst sum = (pen: Pen, cup: Cup) => pen.ink + cup.tea;';
  assert.equal(lettersOf(CLASSES, user), { ink: 'e', tea: 'e' });
});

test('subclasses of one base share a letter', () => {
  const source = 'class Tool {}\nclass Pen extends Tool {\n  ink = 0;\n}\nclass Cup extends Tool {\n  tea = 0;\n}';
  assert.equal(lettersOf(source), { ink: 'e', tea: 'e' });
});

for (const [where, source] of Object.entries({
  'a third class': 'class Desk {\n  constructor(readonly ink: number) {}\n\n  tea(): void {}\n}',
  'a class that holds GLSL': 'class Desk {\n  ink = `\nconst int N = 1;\nvoid main() {}`;\n  tea = 0;\n}',
  'an interface': 'interface Desk {\n  ink: number;\n  tea: number;\n}',
  'an object literal': 'const desk = (ink: number) => ({ ink, tea: 1 });',
  'a subclass': 'class Quill<Tip extends Set<number>>\n  extends Pen\n{\n  tea = 0;\n}',
  'a subclass of an alias': 'class Quill extends Writer {\n  tea = 0;\n}',
  'a distant subclass': 'class Quill extends Pen {}\nexport abstract class Reed extends Quill {\n  tea = 0;\n}',
}))
  test(`members that meet in ${where} get different letters`, () => {
    assert.equal(lettersOf(CLASSES, source), { ink: 'e', tea: 'f' });
  });

for (const [why, source] of Object.entries({
  'is optional': 'interface Drink {\n  tea?: number;\n}',
  'is an optional method': 'interface Drink {\n  tea?(): void;\n}',
  'is read through a cast': 'const isCup = (thing: unknown) => (thing as Partial<Cup>)?.tea;',
  'joins a spread object': 'const fill = (pen: Pen) => ({ tea: 1, ...pen });',
  'is assigned to another object': 'const fill = (pen: Pen) => Object.assign(pen, { tea: 1 });',
}))
  test(`a member that ${why} shares no letter`, () => {
    assert.equal(lettersOf(CLASSES, source), { ink: 'e' });
  });

test('a member shares no letter when its class has taken them all', () => {
  assert.equal([...shareLetters(['class Desk {\n  ink = 0;\n  tea = 0;\n}'], ['tea', 'ink'], ['e'])], [['tea', 'e']]);
});

/** Compiles the source, and returns its class `Box`. */
function boxOf(source) {
  const { code } = transformSync(source, { loader: 'ts', target: 'es2022' });
  const shrunk = shrinkParameterProperties(code, source, {});
  assert.is(shrunk.split('\n').length, code.split('\n').length);
  return runInThisContext(`(() => { ${shrunk}; return Box; })()`);
}

const box = (method) =>
  `class Box {\n  constructor(private readonly size: number, readonly tag: string) {}\n${method}\n}`;

test('a private parameter property gets a letter, and a public one keeps its name', () => {
  const instance = new (boxOf(box('area() { return this.size * this.size; }')))(3, 'a');
  assert.equal([{ ...instance }, instance.area()], [{ g: 3, tag: 'a' }, 9]);
});

for (const [how, method] of Object.entries({
  destructured: 'read() { const { size } = this; return size; }',
  'destructured under another name': 'read() { const { tag, size: side } = this; return side; }',
  'read from another instance': 'read(other: Box) { return other.size; }',
  'read by a string': "read() { return this['size']; }",
}))
  test(`a private parameter property that is ${how} is still found`, () => {
    const instance = new (boxOf(box(method)))(3, 'a');
    assert.is(instance.read(instance), 3);
  });

test('a class and its base keep their private parameter properties apart', () => {
  const Box = boxOf(`class Base {
  constructor(private readonly low: number) {}
  get start() { return this.low; }
}
class Box extends Base {
  constructor(private readonly high: number) { super(1); }
  get end() { return this.high; }
}`);
  assert.equal([new Box(2).start, new Box(2).end], [1, 2]);
});

test.run();
