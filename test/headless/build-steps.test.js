import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { withClassExpressions } from '../../.scripts/class-expressions.mjs';
import { inlineGlConstants } from '../../.scripts/gl-constants.mjs';
import { inlineNumbers } from '../../.scripts/inline-numbers.mjs';
import { minifyGlsl, sharedNamesOf } from '../../.scripts/minify-glsl.mjs';
import { withModuleOrder } from '../../.scripts/module-order.mjs';

const load = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);

test('minified GLSL keeps each statement on its line', () => {
  const source = '// A note.\n/* Two\nlines. */\n  #define HALF (0.5)\nvoid main() {\n  oops; // Here.\n}\n';
  assert.is(minifyGlsl(source), '\n\n\n#define HALF (.5)\nvoid main(){\noops;\n}\n');
});

test('minified GLSL shortens numbers, and keeps signs apart', () => {
  assert.is(minifyGlsl('x = 1.0 - -0.5 + +10.05 * 0.0; return 0.5;'), 'x=1.- -.5+ +10.05*0.;return .5;');
});

test('minified GLSL renames parameters and locals, and no global or member', () => {
  const globals = 'uniform float gain;uniform Block{float bias;};struct Ray{float reach;};';
  assert.is(
    minifyGlsl(`${globals}float scaled(float value){float twice=value+value;Ray e;return twice*gain+bias+e.reach;}`),
    `${globals}float scaled(float t){float i=t+t;Ray e;return i*gain+bias+e.reach;}`,
  );
});

test('a GL constant is inlined in code, and not in a message', () => {
  const code = inlineGlConstants("gl.enable(gl.BLEND); fail('Pass gl.POINTS.', this.gl.LINES);");
  assert.is(
    code,
    "gl.enable($G.BLEND); fail('Pass gl.POINTS.',      $G.LINES);\nenum $G { BLEND = 0x0BE2, LINES = 0x0001 }\n",
  );
});

test('a function that one GLSL file declares has the same short name in the file that calls it', () => {
  const files = ['float half(float value) { return value; }', 'void main() { half(1.0); }'];
  assert.equal(
    files.map((file) => minifyGlsl(file, sharedNamesOf(files))),
    ['float E(float e){return e;}', 'void main(){E(1.);}'],
  );
});

test('a numeric constant is inlined where it is imported, but not over a local of the same name', () => {
  const scripts = new Map([
    ['a.js', 'export const SIZE = -2;\nexport const NAMES = [];\n'],
    ['b.js', 'import { NAMES, SIZE } from "./a.js";\nuse(NAMES, 1 - SIZE, { SIZE }, (SIZE) => SIZE);\n'],
  ]);
  assert.is(
    inlineNumbers('b.js', scripts),
    'import { NAMES } from "./a.js";\nuse(NAMES, 1 - -2, { SIZE: -2 }, (SIZE2) => SIZE2);\n',
  );
});

test('an inlined constant is still exported', async () => {
  const code = inlineNumbers('a.js', new Map([['a.js', 'export const SIZE = 0.5;\nexport const all = [SIZE];\n']]));
  assert.equal({ ...(await load(code)) }, { SIZE: 0.5, all: [0.5] });
});

test('a macro with parameters is renamed, and a macro that starts with a bracket gains no parameters', () => {
  const source = '#define TWICE(x) (x + x)\n#define ONE (1.0)\n#if ONE > 0';
  assert.is(minifyGlsl(source, sharedNamesOf([source])), '#define E(x)(x+x)\n#define ONE (1.)\n#if ONE>0');
});

const FLAGS = 'export const Side = {\n  Left: 1,\n  Right: 2\n};\nexport const Counts = {\n  frames: 0\n};\n';
const usingFlags = (code) =>
  inlineNumbers(
    'b.js',
    new Map([
      ['a.js', FLAGS],
      ['b.js', `import { Counts, Side } from "./a.js";\n${code}`],
    ]),
  );

test('the members of an enum are inlined, and those of another object are not', () => {
  assert.is(
    usingFlags('use(Side.Left, Side.Right, Counts.frames);\n'),
    'import { Counts } from "./a.js";\nuse(1, 2, Counts.frames);\n',
  );
});

test('an enum that is used as a whole stays imported', () => {
  assert.is(usingFlags('use(Side.Left, Side);\n'), 'import { Counts, Side } from "./a.js";\nuse(Side.Left, Side);\n');
});

test('a class that becomes a constant keeps its name, its base and its export', async () => {
  const code = withClassExpressions('class Base {\n  size = 2;\n}\nexport class Box extends Base {\n}\n');
  assert.is(code, 'const Base = class {\n  size = 2;\n};\nexport const Box = class extends Base {\n};\n');
  const { Box } = await load(code);
  assert.equal([Box.name, new Box().size], ['Box', 2]);
});

test('a class with a static field can still refer to itself', async () => {
  const { Box } = await load(withClassExpressions('export class Box {\n  static empty = new Box();\n}\n'));
  assert.instance(Box.empty, Box);
});

test('the module order skips a file that has gone, and leaves the exports as they are', () => {
  const index = 'export { Rect } from "./math/rect.js";\n';
  assert.is(withModuleOrder(index, new Map([['engine/core/log.js', '']])), `export {} from "./core/log.js";\n${index}`);
});

test.run();
