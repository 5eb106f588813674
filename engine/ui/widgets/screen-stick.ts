import { checkScreenControl, type ScreenControl } from '../../events/screen-control.js';
import { ScreenControlEvent } from '../../events/screen-control-event.js';
import { steadyStick } from '../../math/dead-zone.js';
import { clamp } from '../../math/scalar.js';
import { distance, type Vector2 } from '../../math/vector.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';
import { themeOf } from '../base/theme.js';
import { withoutParallax } from '../base/views.js';
import type { Direction } from '../focus/semantics.js';
import { finishWidget, Widget, type WidgetOptions, widgetStateOf } from '../layout/widget.js';
import { onDrawOf } from '../layout/widget-appearance.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { captureTouch, controlSizeOf, controlSkinOf, drawDisc, isOnDisc, radiusOf } from './virtual-control.js';
import { drawKnob } from './widget-drawing.js';

const DEAD_ZONE = 0.15;
/** How far the knob moves, and the knob's radius, as fractions of the stick's radius. */
const [TRAVEL, KNOB] = [0.6, 0.42];

/** A stick for a thumb. It presses four controls, such as `'Screen:move.left'`: bind them with `directions`. */
export class ScreenStick extends Widget {
  static readonly #onDraw = /* @__PURE__ */ onDrawOf(ScreenStick);
  static readonly #hooks: WidgetHooks<ScreenStick> = {
    semantics: () => ({ role: 'group' }),
    defaultName() {
      return this._screenControl.slice('Screen:'.length);
    },
    measure: (theme) => controlSizeOf(theme, 'stick', 3),
    onPressBegan(touch) {
      this.#follow(touch);
    },
    onPressMoved(touch) {
      widgetStateOf(this).preventTakeOver();
      this.#follow(touch);
    },
    onPressEnded() {
      this.#deflect({ x: 0, y: 0 }, 'released');
    },
    onPressCancelled() {
      this.#deflect({ x: 0, y: 0 }, 'cancelled');
    },
  };

  /** @internal */
  readonly _screenControl: ScreenControl;
  readonly #values: Record<Direction, number> = { left: 0, right: 0, up: 0, down: 0 };
  /** How far the stick is pushed. The vector's length is at most 1. */
  #deflection: Vector2 = { x: 0, y: 0 };

  /** @param name The start of the controls' names, such as `'Screen:move'`. */
  constructor(name: ScreenControl, options?: WidgetOptions) {
    super(ScreenStick.#hooks);
    widgetStateOf(this).retainOnDraw(ScreenStick.#onDraw, () => radiusOf(this));
    this._screenControl = checkScreenControl('ScreenStick', name);
    captureTouch(this);
    finishWidget(this, options);
  }

  override containsLocalPoint(point: Readonly<Vector2>): boolean {
    return isOnDisc(this, point);
  }

  override onDraw(renderer: Renderer2D): void {
    const [theme, box, radius] = [themeOf(this), localBoundsOf(this), radiusOf(this)];
    drawDisc(renderer, this, 'stick', theme.surface);
    drawKnob(renderer, controlSkinOf(this, 'stickKnob'), theme, box, {
      x: box.center.x + this.#deflection.x * radius * TRAVEL,
      y: box.center.y + this.#deflection.y * radius * TRAVEL,
      radius: radius * KNOB,
      color: theme.text,
      opacity: 0.55 * widgetStateOf(this).contentOpacity,
    });
  }

  #follow(touch: Required<SceneTouch>): void {
    const { center } = localBoundsOf(this);
    const point = this.worldToLocal(withoutParallax(this, touch.world, touch.view));
    const reach = Math.max(radiusOf(this) * TRAVEL, distance(center, point));
    this.#deflect({ x: (point.x - center.x) / reach || 0, y: (point.y - center.y) / reach || 0 }, 'released');
  }

  #deflect(deflection: Vector2, ending: 'released' | 'cancelled'): void {
    this.#deflection = deflection;
    widgetStateOf(this).invalidate();
    const { x, y } = steadyStick(deflection.x, deflection.y, DEAD_ZONE);
    const events: ScreenControlEvent[] = [];
    for (const [direction, push] of Object.entries({ left: -x, right: x, up: y, down: -y }) as [Direction, number][]) {
      const [before, value] = [this.#values[direction], clamp(push, 0, 1)];
      if (value === before) continue;
      this.#values[direction] = value;
      const phase = before === 0 ? 'pressed' : 'moved';
      events.push(new ScreenControlEvent(`${this._screenControl}.${direction}`, value === 0 ? ending : phase, value));
    }
    if (events.length > 0) this.scene?.app.window.send(...events);
  }
}
