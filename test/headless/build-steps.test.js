import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { inlineGlConstants } from '../../.scripts/gl-constants.mjs';
import { inlineNumbers } from '../../.scripts/inline-numbers.mjs';
import { minifyGlsl, sharedNamesOf } from '../../.scripts/minify-glsl.mjs';

test('minified GLSL keeps each statement on its line', () => {
  const source = '// A note.\n/* Two\nlines. */\n  #define HALF (0.5)\nvoid main() {\n  oops; // Here.\n}\n';
  assert.is(minifyGlsl(source), '\n\n\n#define HALF (0.5)\nvoid main(){\noops;\n}\n');
});

test('minified GLSL shortens numbers, and keeps signs apart', () => {
  assert.is(minifyGlsl('x = 1.0 - -0.5 + +10.05 * 0.0; return 0.5;'), 'x=1.- -.5+ +10.05*0.;return .5;');
});

test('minified GLSL renames parameters and locals, and no global or member', () => {
  const globals = 'uniform float gain;uniform Block{float bias;};struct Ray{float reach;};';
  assert.is(
    minifyGlsl(`${globals}float scaled(float value){float twice=value+value;Ray e;return twice*gain+bias+e.reach;}`),
    `${globals}float scaled(float t){float n=t+t;Ray e;return n*gain+bias+e.reach;}`,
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
    ['float Fe(float e){return e;}', 'void main(){Fe(1.);}'],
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
  assert.equal({ ...(await import(`data:text/javascript,${encodeURIComponent(code)}`)) }, { SIZE: 0.5, all: [0.5] });
});

test.run();
