import {
  Application,
  Button,
  CanvasWindow,
  Caption,
  Column,
  enableAccessibility,
  ListView,
  pin,
  SceneLayer,
  setTheme,
  Toggle,
} from 'hazel-web';
import { palette } from '../kit/palette.js';
import { theme } from '../kit/theme.js';

const COUNT = 100_000;
const CHAPTER_LENGTH = 20;

/** The state of the items lives here, because a row shows one item after another. */
const done = new Set<number>();
const isHeading = (index: number): boolean => index % CHAPTER_LENGTH === 0;
const status = new Caption('0 done', { role: 'status' });

function setDone(index: number, isDone: boolean): void {
  if (isDone) done.add(index);
  else done.delete(index);
  status.text = `${done.size} done`;
}

const list = new ListView({
  accessibleName: 'Quests',
  autoFocus: true,
  count: COUNT,
  gap: 8,
  rowSize: (index) => (isHeading(index) ? 90 : 64),
  rowTypeOf: (index) => (isHeading(index) ? 'heading' : 'quest'),
  createRow: (type) => (type === 'heading' ? new Caption('', { role: 'heading', align: 'left' }) : new Toggle('')),
  bindRow(row, index) {
    if (row instanceof Toggle) {
      row.text = `Quest ${index}`;
      row.checked = done.has(index);
      row.onChange = (isDone) => setDone(index, isDone);
    } else row.text = `Chapter ${index / CHAPTER_LENGTH + 1}`;
  },
});

const jumps = Object.entries({ First: 0, Middle: COUNT / 2, Last: COUNT - 1 }).map(
  ([text, index]) => new Button(text, { onClick: () => list.scrollToIndex(index) }),
);

const scene = new SceneLayer();
setTheme(scene.root, theme);
scene.root.addChild(pin(list, { left: 40, right: 280, top: 20, bottom: 20 }));
scene.root.addChild(pin(new Column([status, ...jumps], { width: 200 }), { right: 40 }));

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
app.clearColor = palette.night;
app.pushLayer(scene);
enableAccessibility(app);
app.run();
