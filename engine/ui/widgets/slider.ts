import { checkFinite, checkPositive } from '../../checks/checks.js';
import { MOUSE_ID } from '../../events/mouse-events.js';
import { mixColors } from '../../math/color.js';
import { Rect } from '../../math/rect.js';
import { clamp, lerp } from '../../math/scalar.js';
import { distance, type Size } from '../../math/vector.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { localBoundsOf, placeCorner } from '../../scene/graph/node-access.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';
import { Label } from '../../scene/nodes/label.js';
import { addOwnListener } from '../base/lifecycle.js';
import { checkString } from '../base/node-utils.js';
import { type Theme, themeOf } from '../base/theme.js';
import type { Direction } from '../focus/semantics.js';
import { PointerCaptureListener } from '../gestures/pointer-capture-listener.js';
import { finishWidget, Widget, type WidgetOptions } from '../layout/widget.js';
import { drawTrack, focusByPointer, styleLabel } from './widget-drawing.js';

/** Starting values for a `Slider`. */
export interface SliderOptions extends WidgetOptions {
  /** The value at the left end. 0 by default. */
  min?: number;
  /** The value at the right end. 1 by default. */
  max?: number;
  /** The user's values snap to it, and a key moves by it. By default nothing snaps, and a key moves a twentieth. */
  step?: number;
  /** `min` by default. */
  value?: number;
  /** See `Slider.onChange`. */
  onChange?(value: number): void;
}

/** View units that a finger must move sideways before it slides, so that it can still scroll a list instead. */
const GRAB_DISTANCE = 4;

/** A text over a knob on a track. Drag it, tap the track, or press left and right. */
export class Slider extends Widget {
  /** The value at the left end. */
  readonly min: number;
  /** The value at the right end. */
  readonly max: number;
  /** What the user's values snap to, if anything. */
  readonly step: number | undefined;
  /** Called for the user's changes, not for yours. */
  onChange: ((value: number) => void) | undefined = undefined;
  readonly #label = this.addChild(new Label(''));
  readonly #grip: PointerCaptureListener;
  #value = 0;
  #isSliding = false;

  /** @param text Shown above the track. With an empty one, give an `accessibleName`. */
  constructor(text: string, { min = 0, max = 1, step, value = min, ...options }: SliderOptions = {}) {
    super((self: Slider) => ({
      role: 'slider',
      min,
      max,
      get value() {
        return self.value;
      },
      onDirection: (direction) => self.#nudge(direction),
    }));
    checkPositive('Slider: max less min', checkFinite('Slider: max', max) - checkFinite('Slider: min', min));
    checkPositive('Slider: step', step ?? 1);
    [this.min, this.max, this.step] = [min, max, step];
    this.#label.text = checkString('Slider: the text', text);
    this.#grip = addOwnListener(
      this,
      new PointerCaptureListener({
        onDown: (touch) => {
          this.#isSliding = false;
          if (touch.id === MOUSE_ID) this.#slideTo(touch);
        },
        onMove: (touch) => {
          if (this.#isSliding || this.#runsAlong(touch)) this.#slideTo(touch);
        },
        onUp: (touch) => {
          if (this.#isSliding || this.hitTest(touch.world)) this.#slideTo(touch);
        },
      }),
    );
    finishWidget(this, { ...options, value });
  }

  /** Kept between `min` and `max`. */
  get value(): number {
    return this.#value;
  }

  set value(value: number) {
    this.#value = clamp(checkFinite('slider.value', value), this.min, this.max);
    this._data.context?.requestFrame();
  }

  /** What it shows above the track. */
  get text(): string {
    return this.#label.text;
  }

  set text(text: string) {
    if (checkString('widget.text', text) === this.text) return;
    this.#label.text = text;
    this.layOut();
  }

  override onDraw(renderer: Renderer2D): void {
    const theme = themeOf(this);
    const track = this.#track;
    const share = (this.#value - this.min) / (this.max - this.min);
    drawTrack(renderer, track, share, theme, this._contentOpacity);
    const radius = theme.controlHeight * (this.#grip.touch ? 0.28 : 0.24);
    renderer.drawCircle(
      track.x + track.width * share,
      track.center.y,
      radius,
      mixColors(theme.control, theme.text, this._contentOpacity),
    );
  }

  /** @internal */
  override get _defaultName(): string {
    return this.text;
  }

  /** @internal */
  _measureContent(theme: Theme): Size {
    const { width, height } = styleLabel(this.#label, theme, theme.text, this._contentOpacity);
    return {
      width: Math.max(5 * theme.controlHeight, width + theme.spacing),
      height: this.text ? height + theme.controlHeight * 0.85 : theme.controlHeight,
    };
  }

  /** @internal */
  override _arrange(box: Rect, theme: Theme): void {
    super._arrange(box, theme);
    placeCorner(this.#label, box.x + theme.spacing / 2, box.top - this.#label.height - theme.controlHeight * 0.08);
  }

  get #track(): Rect {
    const { x, y, width, height } = localBoundsOf(this);
    const { controlHeight } = themeOf(this);
    const [margin, thickness] = [controlHeight * 0.3, controlHeight / 6];
    const middle = y + (this.text ? controlHeight * 0.38 : height / 2);
    return new Rect(x + margin, middle - thickness / 2, Math.max(1, width - 2 * margin), thickness);
  }

  /** Whether a finger has set off along the track, which may be turned. */
  #runsAlong(touch: SceneTouch): boolean {
    const [from, to] = [touch.start, touch].map((point) => this.worldToLocal(touch.view.viewToWorld(point)));
    return distance(touch.start, touch) > GRAB_DISTANCE && Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
  }

  #slideTo(touch: SceneTouch): void {
    this.#isSliding = true;
    this.#grip.preventIntercept();
    const track = this.#track;
    const share = (this.worldToLocal(touch.world).x - track.x) / track.width;
    if (!this.isFocused) focusByPointer(this);
    // Scaled to nothing, it has no track to measure along.
    if (Number.isFinite(share)) this.#choose(lerp(this.min, this.max, share));
  }

  #nudge(direction: Direction): boolean {
    if (direction === 'up' || direction === 'down') return false;
    const step = this.step ?? (this.max - this.min) / 20;
    // From a value between two steps, it goes to the next one rather than past it.
    const at = (this.#value - this.min) / step;
    this.#choose(this.min + step * (direction === 'right' ? Math.floor(at + 1e-9) + 1 : Math.ceil(at - 1e-9) - 1));
    return true;
  }

  #choose(wanted: number): void {
    const { min, max, step } = this;
    const snapped = step && wanted < max ? min + Math.round((wanted - min) / step) * step : wanted;
    const before = this.#value;
    // Rounded, so that three steps of 0.1 make 0.3, or from -0.3 make 0.
    this.value = Math.abs(snapped) < 1e-12 * (max - min) ? 0 : Number(snapped.toPrecision(12));
    if (this.#value !== before) this.onChange?.(this.#value);
  }
}
