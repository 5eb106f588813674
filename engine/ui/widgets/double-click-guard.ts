import type { Application } from '../../core/application.js';
import { controlOf } from '../../core/bindings.js';
import type { Layer } from '../../core/layer.js';
import { BackPressedEvent } from '../../events/device-events.js';
import { type EngineEvent, EventCategory } from '../../events/event.js';
import { GamepadReleasedEvent } from '../../events/gamepad-events.js';
import { KeyReleasedEvent } from '../../events/key-events.js';
import { PointerInputEvent, PointerPressedEvent, PointerReleasedEvent } from '../../events/pointer-events.js';
import { ScreenControlEvent } from '../../events/screen-control-event.js';
import { TIME_EPSILON } from '../../math/scalar.js';
import { distance, type Vector2 } from '../../math/vector.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { addAppSystem } from '../base/app-utils.js';
import { viewLength } from '../base/theme-lengths.js';
import { DOUBLE_TAP_REACH } from '../gestures/tap-recognizer.js';

/** Seconds. It is the default of Windows and macOS, and a page cannot read the user's own. */
const DOUBLE_CLICK_TIME = 0.5;
/** View units between the two clicks of a mouse. A finger has the reach of a double tap. */
const DOUBLE_CLICK_REACH = 10;

/** A click or tap that reached a dialog. */
interface Click extends Vector2 {
  /** A mouse button's name, or `touch` for any finger. */
  readonly button: string;
  /** How far off a second click may land, in view units. */
  readonly reach: number;
  /** The `app.time` of the click, in seconds. */
  readonly time: number;
  /** Whether a layer that has opened since may get the second click. */
  readonly isDialog: (layer: Layer) => boolean;
  /** For each layer of the stack at that time, whether it lay under the dialog. */
  readonly wasCovered: WeakMap<Layer, boolean>;
}

/** For each app, the clicks that closed dialogs, for as long as a second click could follow one. */
const closingClicks = /* @__PURE__ */ new WeakMap<Application, Click[]>();

/** Keeps the second click of a double click from the layers that a dialog covered, when the first click closed that dialog. */
export class DoubleClickGuard {
  #latest: Click | undefined;

  constructor(
    private readonly dialog: SceneLayer,
    private readonly isDialog: (layer: Layer) => boolean,
  ) {}

  /** Call it with each event that reaches the dialog. */
  onEvent(event: EngineEvent): void {
    if (!beginsPress(event) && !releasesPress(event) && !(event instanceof BackPressedEvent)) return;
    if (!(event instanceof PointerInputEvent)) return void (this.#latest = undefined);
    const { app } = this.dialog;
    const layers = [...app.layers];
    const height = layers.indexOf(this.dialog);
    const wasCovered = new WeakMap(layers.map((layer, index) => [layer, index < height]));
    const button = buttonOf(event);
    const reach = viewLength(this.dialog.root, button === 'touch' ? DOUBLE_TAP_REACH : DOUBLE_CLICK_REACH);
    this.#latest = { x: event.x, y: event.y, button, reach, time: app.time, isDialog: this.isDialog, wasCovered };
  }

  /** Call it as the dialog leaves the stack. */
  onDetach(): void {
    const { app } = this.dialog;
    if (this.#latest) (closingClicks.get(app) ?? addPressFilter(app)).push(this.#latest);
    this.#latest = undefined;
  }
}

/** Adds the system that filters repeats of the closing clicks. Returns the list to add those clicks to. */
function addPressFilter(app: Application): Click[] {
  const clicks: Click[] = [];
  const isRecent = ({ time }: Click): boolean => app.time + TIME_EPSILON < time + DOUBLE_CLICK_TIME;
  closingClicks.set(app, clicks);
  addAppSystem(app, {
    onUpdate() {
      if (clicks.length === 0) return;
      // In on-demand mode, time passes only while frames run.
      if (clicks.some(isRecent)) app.requestFrame();
      else clicks.length = 0;
    },
    // A dialog that has opened since may be the next page of a conversation, which players click through quickly.
    filterPress: (event, layer) =>
      !clicks.some(
        (click) => isRecent(click) && isRepeat(event, click) && (click.wasCovered.get(layer) ?? !click.isDialog(layer)),
      ),
  });
  return clicks;
}

export function beginsPress(event: EngineEvent): boolean {
  return event instanceof PointerPressedEvent || controlOf(event) !== undefined;
}

function releasesPress(event: EngineEvent): boolean {
  if (event instanceof ScreenControlEvent) return event.phase === 'released';
  return (
    event instanceof PointerReleasedEvent || event instanceof KeyReleasedEvent || event instanceof GamepadReleasedEvent
  );
}

function isRepeat(event: EngineEvent, click: Click): boolean {
  if (!(event instanceof PointerInputEvent) || buttonOf(event) !== click.button) return false;
  return distance(event, click) <= click.reach;
}

function buttonOf(event: PointerInputEvent): string {
  return event.isInCategory(EventCategory.Touch) ? 'touch' : String('button' in event ? event.button : event.id);
}
