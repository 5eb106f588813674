import { Application, CanvasWindow, SceneLayer, TouchOneByOneListener } from 'hazel-web';
import { checkbox, element, numberField, row, showControls } from '../../kit/controls.js';
import { palette } from '../../kit/palette.js';
import { Panel } from './panel.js';

const log = element('output', { value: 'Who heard what appears here. Priority 0 means front to back.' });
const lines: string[] = [];

function report(line: string): void {
  lines.push(line);
  log.value = lines.slice(-6).join('\n');
}

const scene = new SceneLayer();
const panels = (['amber', 'sky', 'coral'] as const).map((name, index) => {
  const panel = scene.root.addChild(new Panel(name, palette[name], report));
  panel.x = 260 + 140 * index;
  panel.y = 400 - 100 * index;
  return panel;
});

// This listener runs after every node's, so it gets only the touches that no node swallowed.
scene.addListener(
  new TouchOneByOneListener({
    onBegan({ id }) {
      report(`background: began ${id}`);
      return false;
    },
  }),
  1000,
);

showControls(
  ...panels.map((panel) =>
    row(
      panel.name,
      numberField('priority', 0, (priority) => (panel.listener.priority = priority || undefined)),
      checkbox('swallow', true, (on) => (panel.listener.swallow = on)),
      checkbox('claim', true, (on) => (panel.claims = on)),
    ),
  ),
  log,
);

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
app.clearColor = palette.night;
app.pushLayer(scene);
app.run();
