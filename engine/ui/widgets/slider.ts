import { checkFinite, checkPositive } from '../../checks/checks.js';
import { MOUSE_ID } from '../../events/mouse-events.js';
import { mixColors } from '../../math/color.js';
import { Rect } from '../../math/rect.js';
import { clamp, lerp } from '../../math/scalar.js';
import { distance } from '../../math/vector.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { localBoundsOf, placeCorner } from '../../scene/graph/node-access.js';
import { hitTestInView } from '../../scene/graph/parallax-access.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';
import { Label } from '../../scene/nodes/label.js';
import { checkString } from '../base/node-utils.js';
import { themeOf } from '../base/theme.js';
import { withoutParallax } from '../base/views.js';
import type { Direction } from '../focus/semantics.js';
import { setSemantics } from '../focus/set-semantics.js';
import { finishWidget, Widget, type WidgetOptions, widgetStateOf } from '../layout/widget.js';
import { onDrawOf } from '../layout/widget-appearance.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { resizeChildWidgets } from '../layout/widget-layout.js';
import { drawTrack, styleLabel } from './widget-drawing.js';

/** Starting values for a `Slider`. */
export interface SliderOptions extends WidgetOptions {
  /** The value at the left end. 0 by default. */
  min?: number;
  /** The value at the right end. 1 by default. */
  max?: number;
  /** The step that the user's values snap to and that a key moves by. Without it, a key moves a twentieth of the range. */
  step?: number;
  /** The starting value. It is `min` by default. */
  value?: number;
  /** See `Slider.onChange`. */
  onChange?(value: number): void;
}

/** How far a finger must move along the track to slide, in view units. Until then it can still scroll a list. */
const GRAB_DISTANCE = 4;

/** A text over a knob on a track. Drag the knob, tap the track, or press left and right. */
export class Slider extends Widget {
  static readonly #onDraw = /* @__PURE__ */ onDrawOf(Slider);
  static readonly #hooks: WidgetHooks<Slider> = {
    semantics: (self) => ({
      role: 'slider',
      get value() {
        return self.value;
      },
      onDirection: (direction) => self.#step(direction),
    }),
    defaultName() {
      return this.text;
    },
    measure(theme) {
      const { width, height } = styleLabel(this.#label, theme, theme.text, widgetStateOf(this).contentOpacity);
      return {
        width: Math.max(5 * theme.controlHeight, width + theme.spacing),
        height: this.text ? height + theme.controlHeight * 0.85 : theme.controlHeight,
      };
    },
    arrange(box, theme) {
      resizeChildWidgets(this);
      placeCorner(this.#label, box.x + theme.spacing / 2, box.top - this.#label.height - theme.controlHeight * 0.08);
    },
    onPressBegan(touch) {
      this.#isSliding = false;
      if (touch.id === MOUSE_ID) this.#slideTo(touch);
    },
    onPressMoved(touch) {
      if (this.#isSliding || this.#isMovingAlongTrack(touch)) this.#slideTo(touch);
    },
    onPressEnded(touch) {
      if (this.#isSliding || hitTestInView(this, touch.view, touch.world)) this.#slideTo(touch);
    },
  };

  /** The value at the left end. */
  readonly min: number;
  /** The value at the right end. */
  readonly max: number;
  /** The step that the user's values snap to, if any. */
  readonly step: number | undefined;
  /** Called when the user changes the value, but not when you set `value`. */
  onChange: ((value: number) => void) | undefined = undefined;
  readonly #label = this.addChild(new Label(''));
  #value = 0;
  #isSliding = false;

  /** @param text Shown above the track. If the text is empty, give an `accessibleName`. */
  constructor(text: string, { min = 0, max = 1, step, value = min, ...options }: SliderOptions = {}) {
    super(Slider.#hooks);
    widgetStateOf(this).retainOnDraw(Slider.#onDraw, () => this.text);
    checkPositive('Slider: max less min', checkFinite('Slider: max', max) - checkFinite('Slider: min', min));
    checkPositive('Slider: step', step ?? 1);
    [this.min, this.max, this.step] = [min, max, step];
    setSemantics(this, { min, max });
    this.#label.text = checkString('Slider: the text', text);
    finishWidget(this, { ...options, value });
  }

  /** The value, which is clamped between `min` and `max`. */
  get value(): number {
    return this.#value;
  }

  set value(value: number) {
    this.#value = clamp(checkFinite('slider.value', value), this.min, this.max);
    widgetStateOf(this).invalidate();
  }

  /** The text above the track. */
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
    drawTrack(renderer, track, share, theme, widgetStateOf(this).contentOpacity);
    const radius = theme.controlHeight * (widgetStateOf(this).touch ? 0.28 : 0.24);
    renderer.drawCircle(
      track.x + track.width * share,
      track.center.y,
      radius,
      mixColors(theme.control, theme.text, widgetStateOf(this).contentOpacity),
    );
  }

  get #track(): Rect {
    const { x, y, width, height } = localBoundsOf(this);
    const { controlHeight } = themeOf(this);
    const [margin, thickness] = [controlHeight * 0.3, controlHeight / 6];
    const middle = y + (this.text ? controlHeight * 0.38 : height / 2);
    return new Rect(x + margin, middle - thickness / 2, Math.max(1, width - 2 * margin), thickness);
  }

  /** Whether a finger has started to move along the track, which may be rotated. */
  #isMovingAlongTrack(touch: Required<SceneTouch>): boolean {
    const [from, to] = [touch.start, touch].map((point) => this.worldToLocal(touch.view.viewToWorld(point)));
    return distance(touch.start, touch) > GRAB_DISTANCE && Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
  }

  #slideTo(touch: Required<SceneTouch>): void {
    this.#isSliding = true;
    widgetStateOf(this).preventTakeOver();
    const track = this.#track;
    const share = (this.worldToLocal(withoutParallax(this, touch.world, touch.view)).x - track.x) / track.width;
    if (!this.isFocused) widgetStateOf(this).focusByPointer();
    // At a scale of 0 there is no track to measure along.
    if (Number.isFinite(share)) this.#setByUser(lerp(this.min, this.max, share));
  }

  #step(direction: Direction): boolean {
    if (direction === 'up' || direction === 'down') return false;
    const step = this.step ?? (this.max - this.min) / 20;
    // A value between two steps moves to the next step rather than past it.
    const at = (this.#value - this.min) / step;
    this.#setByUser(this.min + step * (direction === 'right' ? Math.floor(at + 1e-9) + 1 : Math.ceil(at - 1e-9) - 1));
    return true;
  }

  #setByUser(wanted: number): void {
    const { min, max, step } = this;
    const snapped = step && wanted < max ? min + Math.round((wanted - min) / step) * step : wanted;
    const before = this.#value;
    // The value is rounded, so that three steps of 0.1 make 0.3, or from -0.3 make 0.
    this.value = Math.abs(snapped) < 1e-12 * (max - min) ? 0 : Number(snapped.toPrecision(12));
    if (this.#value !== before) this.onChange?.(this.#value);
  }
}
