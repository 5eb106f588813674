import { prefersReducedMotion } from '../../core/reduced-motion.js';
import { mixColors } from '../../math/color.js';
import { Rect } from '../../math/rect.js';
import { lerp } from '../../math/scalar.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import { onEachEnter } from '../base/lifecycle.js';
import { requestFrameFor } from '../base/node-utils.js';
import { resolveSkin } from '../base/resolve-skin.js';
import { themeOf } from '../base/theme.js';
import { insetRect, placeOnPixels, rectOnPixels, roundToPixels, themeLength } from '../base/theme-lengths.js';
import { finishWidget, type WidgetOptions, widgetStateOf } from '../layout/widget.js';
import { onDrawOf } from '../layout/widget-appearance.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { resizeChildWidgets } from '../layout/widget-layout.js';
import { Clickable, clickableHooks, clickableSkinOf, shade, shadeLevelOf } from './clickable.js';
import { drawBox, drawKnob, roundEndOf, styleLabelOn } from './widget-drawing.js';

/** Starting values for a `Toggle`. */
export interface ToggleOptions extends WidgetOptions {
  /** Whether the switch starts on. */
  checked?: boolean;
  /** See `Toggle.onChange`. */
  onChange?(checked: boolean): void;
}

/** The time that the knob takes to cross the track, in seconds. */
const SLIDE_TIME = 0.12;

/** A text with an on-off switch at its right. */
export class Toggle extends Clickable {
  static readonly #onDraw = /* @__PURE__ */ onDrawOf(Toggle);
  static readonly #hooks: WidgetHooks<Toggle> = /* @__PURE__ */ clickableHooks<Toggle>({
    semantics: (self) => ({
      role: 'switch',
      get checked() {
        return self.checked;
      },
    }),
    measure(theme) {
      const skin = clickableSkinOf(this, 'toggle', this.#checked);
      const { width, height } = styleLabelOn(skin, this._label, theme, theme.text, widgetStateOf(this).contentOpacity);
      const [off, on] = [false, true].map((checked) => resolveSkin(theme, 'toggle', { checked }));
      return {
        width: width + 2 * theme.spacing + (off && on ? Math.max(off.width, on.width) : 1.08 * theme.controlHeight),
        height: Math.max(theme.controlHeight, height, off?.height ?? 0, on?.height ?? 0),
      };
    },
    arrange(box, theme) {
      resizeChildWidgets(this);
      placeOnPixels(theme, box, this._label, box.x + theme.spacing / 2, box.center.y - this._label.height / 2);
    },
  });

  /** Called when the user flips the switch, but not when you set `checked`. */
  onChange: ((checked: boolean) => void) | undefined = undefined;
  #checked = false;
  /** When the user last flipped the switch, by `app.time`. */
  #flippedAt = -Infinity;

  constructor(text: string, options?: ToggleOptions) {
    super(text, Toggle.#hooks);
    widgetStateOf(this).retainOnDraw(Toggle.#onDraw, () => shadeLevelOf(this) + 4 * this.#knobPosition());
    // A list's row joins the scene again for each item, and the last item's slide must not go on.
    onEachEnter(this, () => void (this.#flippedAt = -Infinity));
    finishWidget(this, options);
  }

  /** Whether the switch is on. */
  get checked(): boolean {
    return this.#checked;
  }

  set checked(checked: boolean) {
    this.#checked = checked;
    // A skin may give the text another colour while the switch is on.
    if (themeOf(this).skins) this.layOut();
    widgetStateOf(this).invalidate();
  }

  override onDraw(renderer: Renderer2D): void {
    const [theme, box, on] = [themeOf(this), localBoundsOf(this), this.#knobPosition()];
    const skin = clickableSkinOf(this, 'toggle', this.#checked);
    const knobSkin = clickableSkinOf(this, 'toggleKnob', this.#checked);
    const height = skin?.height ?? roundToPixels(theme, theme.controlHeight * 0.6);
    const width = skin?.width ?? roundToPixels(theme, 1.8 * height);
    const track = rectOnPixels(
      theme,
      box,
      new Rect(box.right - theme.spacing / 2 - width, box.center.y - height / 2, width, height),
    );
    const opacity = widgetStateOf(this).contentOpacity;
    const color = shade(this, mixColors(theme.border, theme.accent, on));
    if (skin) skin.draw(renderer, track);
    else drawBox(renderer, track, color, { cornerRadius: roundEndOf(theme, height), opacity });
    // A skin without a knob is a check box.
    if (skin && !knobSkin) return;
    const room = insetRect(track, skin?.padding);
    const end = (skin && knobSkin ? knobSkin.width : height) / 2;
    drawKnob(renderer, knobSkin, theme, box, {
      x: lerp(room.x + end, room.right - end, on),
      y: room.center.y,
      radius: theme.pixelSize ? height / 2 - themeLength(theme, 3) : height * 0.38,
      color: mixColors(theme.text, theme.accentText, on),
      opacity,
    });
  }

  /** @internal */
  _activate(): void {
    const app = this.scene?.app;
    if (app && !prefersReducedMotion(app)) this.#flippedAt = app.time;
    this.checked = !this.checked;
    this.onChange?.(this.checked);
  }

  /** From 0 for off to 1 for on. While the knob slides, this asks for the next frame. */
  #knobPosition(): number {
    const progress = Math.min(1, ((this.scene?.app.time ?? 0) - this.#flippedAt) / SLIDE_TIME);
    if (progress < 1) requestFrameFor(this);
    return this.#checked ? progress : 1 - progress;
  }
}
