import { type AppWindow, clamp, SceneLayer, TouchOneByOneListener } from 'hazel-web';
import { AppWithControls, type Control, checkbox, numberField, row } from '../../kit/controls.js';
import { palette } from '../../kit/palette.js';
import { Panel } from './panel.js';
import { TouchLog } from './touch-log.js';

/** A panel's priority stays within this, between the log's listener and the background's. */
const MAX_PRIORITY = 999;

export class Dialogs extends AppWithControls {
  readonly touchLog = new TouchLog();

  constructor(window: AppWindow) {
    super(window);
    this.clearColor = palette.night;
    const { touchLog } = this;
    const scene = this.pushLayer(new SceneLayer());
    const panels = (['amber', 'sky', 'coral'] as const).map((name, index) => {
      const panel = scene.root.addChild(new Panel(name, palette[name], touchLog));
      panel.x = 260 + 140 * index;
      panel.y = 400 - 100 * index;
      return panel;
    });
    scene.root.addChild(touchLog);
    this.controls = () => panels.map(controlsOf);

    // This listener runs before every node's. It starts the log afresh for a touch that begins alone.
    const first = new TouchOneByOneListener({
      onBegan(_, { activeTouches }) {
        if (activeTouches.length === 1) touchLog.clear();
        return false;
      },
    });
    scene.addListener(first, -MAX_PRIORITY - 1);

    // This listener runs after every node's, so it gets only the touches that no node swallowed.
    const last = new TouchOneByOneListener({
      onBegan(touch) {
        touchLog.report('background', touch, 'began');
        return false;
      },
    });
    scene.addListener(last, MAX_PRIORITY + 1);
  }
}

/** With a priority of 0, the panel's place in the draw order gives its turn. */
function controlsOf(panel: Panel): Control {
  const { listener } = panel;
  const setPriority = (priority: number): void => {
    listener.priority = clamp(priority, -MAX_PRIORITY, MAX_PRIORITY) || undefined;
  };
  return row(
    panel.name,
    numberField('priority', listener.priority ?? 0, setPriority),
    checkbox('swallow', listener.swallow, (on) => (listener.swallow = on)),
    checkbox('claim', panel.claims, (on) => (panel.claims = on)),
  );
}
