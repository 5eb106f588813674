import type { Application } from '../../core/application.js';
import type { Layer, LayerHost } from '../../core/layer.js';
import { pressStepOf } from '../../core/press-phase.js';
import { type EngineEvent, EventCategory } from '../../events/event.js';
import { PointerInputEvent } from '../../events/pointer-events.js';
import { TIME_EPSILON } from '../../math/scalar.js';
import { distance, type Vector2 } from '../../math/vector.js';
import { DOUBLE_TAP_REACH } from '../gestures/tap-recognizer.js';

/** Seconds. It is the default of Windows and macOS, and a page cannot read the user's own. */
const DOUBLE_CLICK_TIME = 0.5;
/** View units between the two clicks of a mouse. A finger has the reach of a double tap. */
const DOUBLE_CLICK_REACH = 10;

/** A click or tap that a dialog heard. */
interface Click extends Vector2 {
  /** A mouse button's name, or `touch` for any finger. */
  readonly button: string;
  /** By `app.time`. */
  readonly time: number;
  /** For each layer of the stack at that time, whether it lay under the dialog. */
  readonly wasCovered: WeakMap<Layer, boolean>;
}

/** For each app, the clicks that closed dialogs, for as long as a second click could follow one. */
const closingClicks = /* @__PURE__ */ new WeakMap<Application, Click[]>();

/** Keeps the second click of a double click from what a dialog covered, when the first click closed that dialog. */
export class DoubleClickGuard {
  #latest: Click | undefined;

  constructor(
    private readonly dialog: Layer,
    private readonly isDialog: (layer: Layer) => boolean,
  ) {}

  /** Call it with each event that reaches the dialog. */
  onEvent(event: EngineEvent): void {
    const phase = pressStepOf(event)?.phase;
    if (phase !== 'begin' && phase !== 'release') return;
    if (!(event instanceof PointerInputEvent)) return void (this.#latest = undefined);
    const { app } = this.dialog;
    const layers = [...app.layers];
    const height = layers.indexOf(this.dialog);
    const wasCovered = new WeakMap(layers.map((layer, index) => [layer, index < height]));
    this.#latest = { x: event.x, y: event.y, button: buttonOf(event), time: app.time, wasCovered };
  }

  /** Call it as the dialog leaves the stack. */
  onDetach(): void {
    const host = this.dialog._host as LayerHost;
    if (this.#latest) (closingClicks.get(host.app) ?? install(host, this.isDialog)).push(this.#latest);
    this.#latest = undefined;
  }
}

/** Sets an app up to filter presses by the list that this returns. */
function install({ app, router }: LayerHost, isDialog: (layer: Layer) => boolean): Click[] {
  const clicks: Click[] = [];
  const isRecent = ({ time }: Click): boolean => app.time + TIME_EPSILON < time + DOUBLE_CLICK_TIME;
  closingClicks.set(app, clicks);
  app._companions.push({
    frame() {
      if (clicks.length === 0) return;
      // In on-demand mode, time passes only while frames run.
      if (clicks.some(isRecent)) app.requestFrame();
      else clicks.length = 0;
    },
  });
  router.pressFilter = (event, layers) => {
    const repeated = clicks.filter((click) => isRecent(click) && isRepeat(event, click));
    if (repeated.length === 0) return layers;
    // A dialog that has opened since may be the next page of a conversation, which players click through quickly.
    return layers.filter((layer) => !repeated.some(({ wasCovered }) => wasCovered.get(layer) ?? !isDialog(layer)));
  };
  return clicks;
}

function isRepeat(event: EngineEvent, click: Click): boolean {
  if (!(event instanceof PointerInputEvent) || buttonOf(event) !== click.button) return false;
  return distance(event, click) <= (click.button === 'touch' ? DOUBLE_TAP_REACH : DOUBLE_CLICK_REACH);
}

function buttonOf(event: PointerInputEvent): string {
  return event.isInCategory(EventCategory.Touch) ? 'touch' : String(pressStepOf(event)?.id);
}
