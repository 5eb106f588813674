import * as hz from 'hazel-web';
import { addNodes, idle, listOf, placeOf, repeated, times } from '../kit.js';

const FIRST = placeOf(0);
/** A solid glyph, so that a pixel shows whether text is drawn. */
const BLOCK = '\u2588';
const isLit = (color) => color >> 16 > 200;
const blockLabel = ({ x, y }, style) => new hz.Label(BLOCK.repeat(3), { x, y, fontSize: 16, ...style });
const words = (n) => listOf(n, (index) => `word${index}`).join(' ');

/** A case of 3 frames, before each of which `change(label, frame)` is applied to each of N labels. */
const changing = (name, change, styleOf = () => ({}), size = 200) =>
  repeated(
    `drawn labels: ${name}`,
    (n, { root, step, colorAt }) => {
      const labels = addNodes(root, n, (options, index) => blockLabel(options, styleOf(index)));
      step(2);
      const run = () => times(3, (frame) => (labels.forEach((label, index) => change(label, frame + index)), step()));
      return { run, check: () => isLit(colorAt(FIRST)) };
    },
    { size },
  );

const count = (label, number) => (label.text = `${number % 10}${BLOCK}${BLOCK}${number % 7}`);

/** Has each run of a case start with an empty glyph cache, and with no sharing of glyphs left from the run before. */
const fromCold = (testCase) => ({
  ...testCase,
  prepare: (n, world) => (hz.refreshFonts(), world.step(130), testCase.prepare(n, world)),
});

/** An idle case of the widgets that `build(n)` gives. Something other than the background must show in the middle. */
const idleUi = (name, build, size = 100) =>
  idle(
    name,
    (n, { root, app, colorAt }) => {
      Object.assign(root.addChild(build(n)), { x: 400, y: 300 });
      return () =>
        listOf(4, (index) => colorAt({ x: 400, y: 300 + 9 * index })).some((color) => color !== app.clearColor);
    },
    { size },
  );

const buttons = (n) => listOf(n, (index) => new hz.Button(`Row ${index}`));

export const cases = [
  repeated(
    'drawn labels: add N',
    (n, { root, step, colorAt }) => ({
      run: () => (addNodes(root, n, (options) => blockLabel(options)), step()),
      check: () => isLit(colorAt(FIRST)),
    }),
    { size: 200 },
  ),
  changing('change each text', count),
  changing('change each text, then read its width', (label, number) => count(label, number) && label.width),
  changing('change each colour', (label, number) => (label.color = 0xff0000 + number)),
  fromCold(
    changing('change each text, each in its own font size', count, (index) => ({ fontSize: 16 + index / 500 }), 100),
  ),
  repeated(
    'drawn labels: counters that have run for a while, each in its own font size',
    (n, { root, step, colorAt }) => {
      const labels = addNodes(root, n, (options, index) => blockLabel(options, { fontSize: 16 + index / 1000 }));
      const random = new hz.Random(1);
      const countUp = () => (labels.forEach((label) => (label.text = random.integer(0, 999_999))), step());
      times(20, countUp);
      const check = () => ((labels[0].text = BLOCK), isLit(colorAt(FIRST)));
      return { run: () => times(10, countUp), check };
    },
    { size: 100, cacheEffect: "Each size's own metrics together outgrow the cache." },
  ),
  repeated(
    'text: change N labels that are not drawn, each in its own font size',
    (n) => {
      const labels = listOf(n, (index) => new hz.Label('', { fontSize: 16 + index / 1000 }));
      const countUp = (frame) => labels.forEach((label, index) => (label.text = `Score ${index + frame}`));
      times(10, countUp);
      return { run: () => times(10, countUp), check: () => labels.every(({ width }) => width > 0) };
    },
    { size: 100, cacheEffect: "Each size's own metrics together outgrow the cache." },
  ),
  changing('change each font size', (label, number) => (label.fontSize = 16 + (number % 8))),
  changing(
    'change each text, each with its own outline colour',
    count,
    (index) => ({ outline: { width: 1, color: 0xff0000 + index } }),
    50,
  ),
  repeated(
    'drawn labels: one of N wrapped words',
    (n, { root, step }) => {
      const [label, text] = [root.addChild(new hz.Label('', { wrapWidth: 300 })), words(n)];
      return { run: () => ((label.text = text), step()), check: () => label.lines.length > n / 20 };
    },
    { size: 200 },
  ),
  repeated('drawn labels: one word of N letters is broken into lines', (n, { root, step }) => {
    const label = root.addChild(new hz.Label('', { wrapWidth: 300 }));
    return { run: () => ((label.text = 'ab'.repeat(n / 2)), step()), check: () => label.lines.length > n / 100 };
  }),
  repeated(
    'text: measureText of N strings',
    (n) => {
      let sizes;
      const run = () => (sizes = listOf(n, (index) => hz.measureText(`Score: ${index}`)));
      return { run, check: () => sizes.every(({ width }) => width > 0) };
    },
    { size: 200 },
  ),
  repeated(
    'text: drawText of N strings, for 3 frames',
    (n, { scene, gl, step, colorAt }) => {
      const renderer = hz.Renderer2D.for(gl);
      scene.onRender = () => {
        renderer.beginScene();
        times(n, (index) =>
          hz.drawText(renderer, `${BLOCK}${BLOCK} ${index}`, placeOf(index).x, placeOf(index).y, {
            anchorX: 0.25,
            anchorY: 0.5,
          }),
        );
        renderer.endScene();
      };
      return { run: () => step(3), check: () => isLit(colorAt(FIRST)) };
    },
    { size: 200 },
  ),
  repeated(
    'accessibility: the overlay follows N buttons for 5 frames',
    (n, { app, root, step }) => {
      const column = root.addChild(new hz.Column(buttons(n)));
      let disable;
      const run = () => ((disable = hz.enableAccessibility(app)), times(5, () => (column.x++, step())));
      const check = () => {
        const isShown =
          document.body.textContent.includes(`Row ${n - 1}`) ||
          document.querySelector(`[aria-label="Row ${n - 1}"]`) !== null;
        disable();
        return isShown;
      };
      return { run, check };
    },
    { size: 30 },
  ),
  idle(
    'drawn labels',
    (n, { root, colorAt }) => (addNodes(root, n, (options) => blockLabel(options)), () => isLit(colorAt(FIRST))),
    { size: 300 },
  ),
  idleUi('a drawn Column of buttons', (n) => new hz.Column(buttons(n))),
  idleUi(
    'a drawn ScrollView of buttons',
    (n) => new hz.ScrollView(new hz.Column(buttons(n)), { width: 100, height: 400 }),
  ),
  idle(
    'pinned nodes',
    (n, { root }) => {
      const nodes = addNodes(root, n).map((node) => hz.pin(node, { right: 0, area: 'view' }));
      return () => nodes.every(({ x }) => x === 795);
    },
    { size: 100 },
  ),
];
