import { checkFinite, checkPositive } from '../../checks/checks.js';
import { MOUSE_ID } from '../../events/mouse-events.js';
import { mixColors } from '../../math/color.js';
import { Rect } from '../../math/rect.js';
import { clamp, lerp } from '../../math/scalar.js';
import { distance, type Size } from '../../math/vector.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import { hitTestInView } from '../../scene/graph/parallax-access.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';
import { asTransient } from '../../scene/graph/transient-nodes.js';
import { Label } from '../../scene/nodes/label.js';
import { checkString } from '../base/node-utils.js';
import { type ResolvedSkin, resolveSkin } from '../base/resolve-skin.js';
import type { SkinPart } from '../base/skin.js';
import { themeOf } from '../base/theme.js';
import { ceilToPixels, placeOnPixels, rectOnPixels, roundToPixels, viewLength } from '../base/theme-lengths.js';
import { withoutParallax } from '../base/views.js';
import type { Direction } from '../focus/semantics.js';
import { mergeSemantics } from '../focus/set-semantics.js';
import { finishWidget, Widget, type WidgetOptions, widgetStateOf } from '../layout/widget.js';
import { onDrawOf } from '../layout/widget-appearance.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { resizeChildWidgets } from '../layout/widget-layout.js';
import { skinOf } from '../layout/widget-skin.js';
import { drawKnob, drawTrack, styleLabelOn } from './widget-drawing.js';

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
      const { contentOpacity } = widgetStateOf(this);
      const { width, height } = styleLabelOn(
        this.#skinOf('sliderTrack'),
        this.#label,
        theme,
        theme.text,
        contentOpacity,
      );
      const bar = this.#skinSize.height;
      return {
        width: Math.max(5 * theme.controlHeight, width + theme.spacing),
        height: this.text
          ? height + Math.max(theme.controlHeight * 0.85, bar + theme.controlHeight * 0.08)
          : Math.max(theme.controlHeight, bar),
      };
    },
    arrange(box, theme) {
      resizeChildWidgets(this);
      const bottom = box.top - this.#label.height - roundToPixels(theme, theme.controlHeight * 0.08);
      placeOnPixels(theme, box, this.#label, box.x + theme.spacing / 2, bottom);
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
  readonly #label = this.addChild(asTransient(new Label('')));
  #value = 0;
  #isSliding = false;

  /** @param text Shown above the track. If the text is empty, give an `accessibleName`. */
  constructor(text: string, { min = 0, max = 1, step, value = min, ...options }: SliderOptions = {}) {
    super(Slider.#hooks);
    widgetStateOf(this).retainOnDraw(Slider.#onDraw, () => this.text);
    checkPositive('Slider: max less min', checkFinite('Slider: max', max) - checkFinite('Slider: min', min));
    checkPositive('Slider: step', step ?? 1);
    [this.min, this.max, this.step] = [min, max, step];
    mergeSemantics(this, { min, max });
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
    const { contentOpacity, touch } = widgetStateOf(this);
    // Only the knob answers the pointer.
    const still = { hover: false, pressed: false };
    const skins = [skinOf(this, 'sliderTrack', still), skinOf(this, 'sliderFill', still)] as const;
    drawTrack(renderer, track, share, theme, contentOpacity, skins);
    drawKnob(renderer, this.#skinOf('sliderKnob'), theme, localBoundsOf(this), {
      x: track.x + track.width * share,
      y: track.center.y,
      radius: theme.controlHeight * (touch ? 0.28 : 0.24),
      color: mixColors(theme.control, theme.text, contentOpacity),
      opacity: 1,
    });
  }

  /** A slider stays pressed while its touch is outside it. */
  #skinOf(part: SkinPart): ResolvedSkin | undefined {
    return skinOf(this, part, { pressed: widgetStateOf(this).touch !== undefined });
  }

  /** The knob skin's width, and the height of the taller of the knob's and the track's skins, at rest. */
  get #skinSize(): Size {
    const theme = themeOf(this);
    const [knob, track] = [resolveSkin(theme, 'sliderKnob'), resolveSkin(theme, 'sliderTrack')];
    return { width: knob?.width ?? 0, height: Math.max(knob?.height ?? 0, track?.height ?? 0) };
  }

  get #track(): Rect {
    const [theme, box, skinSize] = [themeOf(this), localBoundsOf(this), this.#skinSize];
    const { controlHeight } = theme;
    const margin = ceilToPixels(theme, Math.max(controlHeight * 0.3, skinSize.width / 2));
    const skin = resolveSkin(theme, 'sliderTrack') ?? resolveSkin(theme, 'sliderFill');
    // An even number of pixels, as the plain knob has, so that the two share a middle.
    const thickness = skin?.height ?? 2 * Math.max(theme.pixelSize ?? 0, roundToPixels(theme, controlHeight / 12));
    const middle = box.y + (this.text ? Math.max(controlHeight * 0.38, skinSize.height / 2) : box.height / 2);
    const width = Math.max(1, box.width - 2 * margin);
    return rectOnPixels(theme, box, new Rect(box.x + margin, middle - thickness / 2, width, thickness));
  }

  /** Whether a finger has started to move along the track, which may be rotated. */
  #isMovingAlongTrack(touch: Required<SceneTouch>): boolean {
    const [from, to] = [touch.start, touch].map((point) => this.worldToLocal(touch.view.viewToWorld(point)));
    const isFarEnough = distance(touch.start, touch) > viewLength(this, GRAB_DISTANCE);
    return isFarEnough && Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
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
