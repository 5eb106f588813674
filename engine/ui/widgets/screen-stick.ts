import { checkScreenControl, type ScreenControl } from '../../events/screen-control.js';
import { ScreenControlEvent } from '../../events/screen-control-event.js';
import { steadyStick } from '../../math/dead-zone.js';
import { clamp } from '../../math/scalar.js';
import { distance, type Size, type Vector2 } from '../../math/vector.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';
import { type Theme, themeOf } from '../base/theme.js';
import type { Direction } from '../focus/semantics.js';
import { finishWidget, Widget, type WidgetOptions } from '../layout/widget.js';
import { captureTouch, drawDisc, isOnDisc, radiusOf } from './virtual-control.js';

const DEAD_ZONE = 0.15;
/** As shares of the stick's radius. */
const [TRAVEL, KNOB] = [0.6, 0.42];

/** A stick for a thumb. It presses four controls, such as `'Screen:move.left'`: bind them with `directions`. */
export class ScreenStick extends Widget {
  readonly #name: ScreenControl;
  readonly #values: Record<Direction, number> = { left: 0, right: 0, up: 0, down: 0 };
  /** At most 1 long. */
  #onStick: Vector2 = { x: 0, y: 0 };

  /** @param name Such as `'Screen:move'`. */
  constructor(name: ScreenControl, options?: WidgetOptions) {
    super(() => ({ role: 'group' }));
    this.#name = checkScreenControl('ScreenStick', name);
    const follow = (touch: SceneTouch): void => {
      const { center } = localBoundsOf(this);
      const point = this.worldToLocal(touch.world);
      const reach = Math.max(radiusOf(this) * TRAVEL, distance(center, point));
      this.#leanTo({ x: (point.x - center.x) / reach || 0, y: (point.y - center.y) / reach || 0 }, 'released');
    };
    const rest = (ending: 'released' | 'cancelled'): void => this.#leanTo({ x: 0, y: 0 }, ending);
    captureTouch(this, {
      onDown: follow,
      onMove: follow,
      onUp: () => rest('released'),
      onCancel: () => rest('cancelled'),
    });
    finishWidget(this, options);
  }

  override containsLocalPoint(point: Readonly<Vector2>): boolean {
    return isOnDisc(this, point);
  }

  override onDraw(renderer: Renderer2D): void {
    const { surface, text } = themeOf(this);
    const { x, y } = localBoundsOf(this).center;
    const radius = radiusOf(this);
    drawDisc(renderer, this, surface);
    renderer.drawCircle(
      x + this.#onStick.x * radius * TRAVEL,
      y + this.#onStick.y * radius * TRAVEL,
      radius * KNOB,
      text,
      0.55 * this._contentOpacity,
    );
  }

  /** @internal */
  override get _defaultName(): string {
    return this.#name.slice('Screen:'.length);
  }

  /** @internal */
  _measureContent({ controlHeight }: Theme): Size {
    return { width: 3 * controlHeight, height: 3 * controlHeight };
  }

  #leanTo(lean: Vector2, ending: 'released' | 'cancelled'): void {
    this.#onStick = lean;
    const { x, y } = steadyStick(lean.x, lean.y, DEAD_ZONE);
    const events: ScreenControlEvent[] = [];
    for (const [way, push] of Object.entries({ left: -x, right: x, up: y, down: -y }) as [Direction, number][]) {
      const [before, value] = [this.#values[way], clamp(push, 0, 1)];
      if (value === before) continue;
      this.#values[way] = value;
      const phase = before === 0 ? 'pressed' : 'moved';
      events.push(new ScreenControlEvent(`${this.#name}.${way}`, value === 0 ? ending : phase, value));
    }
    if (events.length > 0) this.scene?.app.window.send(...events);
  }
}
