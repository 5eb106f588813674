import { Application, CanvasWindow, Font, Label, type LabelOptions, SceneLayer, ShapeNode, sin } from 'hazel-web';
import { palette } from '../kit/palette.js';

const heavy = new Font('system-ui, sans-serif', { weight: 800 });
const book = new Font('Georgia, serif', { italic: true });
const STORY =
  'A label breaks its lines where a reader would: between words, after the hyphen in well-worn, and never before a ' +
  'full stop. 中文和日本語は、文字の間で折り返します。 A joined emoji 👩‍🚀 stays whole.';

const scene = new SceneLayer();
const write = (text: string, options: LabelOptions): Label => scene.root.addChild(new Label(text, options));

/** Adds a panel, positioned by its top left corner. */
function card(title: string, left: number, top: number, width: number, height: number): void {
  const style = { fill: palette.slate, opacity: 0.55, cornerRadius: 14 };
  scene.root.addChild(new ShapeNode(), -1).addRect(left + width / 2, top - height / 2, width, height, style);
  write(title, {
    x: left + 20,
    y: top - 24,
    anchorX: 0,
    font: heavy,
    fontSize: 11,
    letterSpacing: 1.5,
    color: palette.mist,
  });
}

write('Words, well set', {
  x: 400,
  y: 530,
  font: heavy,
  fontSize: 60,
  color: palette.amber,
  outline: { width: 3, color: 0x5a2410 },
  shadow: { y: -3, blur: 22, color: palette.coral, opacity: 0.7 },
});

card('WRAPPING', 30, 465, 440, 235);
const story = write(STORY, {
  x: 50,
  y: 420,
  anchorX: 0,
  anchorY: 1,
  fontSize: 19,
  lineHeight: 1.4,
  color: palette.snow,
});
const margin = scene.root.addChild(
  new ShapeNode({ y: 335 }).addRect(0, 0, 2, 170, { fill: palette.sky, cornerRadius: 1 }),
);

card('SCRIPTS AND DIRECTIONS', 490, 465, 280, 235);
const greetings = ['مرحبا بالعالم 2025!', 'שלום (hello) עולם', 'नमस्ते दुनिया', 'Γειά σου, κόσμε', '🎮 🚀 🌈 🇯🇵 👍🏽'];
const colors = [palette.mint, palette.sky, palette.coral, palette.violet, palette.snow];
greetings.forEach((greeting, row) => write(greeting, { x: 630, y: 404 - 36 * row, fontSize: 22, color: colors[row] }));

card('CHANGING NUMBERS', 30, 210, 260, 180);
const score = write('0', {
  x: 266,
  y: 108,
  anchorX: 1,
  font: heavy,
  fontSize: 44,
  color: palette.lime,
  shadow: { y: -3 },
});

card('ALIGNMENT', 310, 210, 160, 180);
write('Five ways\nto line up\na few short\nlines of verse', {
  x: 390,
  y: 108,
  font: book,
  fontSize: 19,
  align: 'center',
});

card('SHARP AT ANY SCALE', 490, 210, 280, 180);
const growing = write('Zoom', { x: 630, y: 106, font: book, fontSize: 12, color: palette.sky });

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
scene.schedule(() => {
  story.wrapWidth = 365 + 33 * sin(0.7 * app.time);
  margin.x = story.x + story.wrapWidth + 4;
  score.text = Math.floor(1234 * app.time);
  growing.scaleX = growing.scaleY = 4.5 + 3.3 * sin(app.time);
});
app.clearColor = palette.night;
app.pushLayer(scene);
app.run();
