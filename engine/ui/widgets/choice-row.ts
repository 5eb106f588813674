import { mixColors } from '../../math/color.js';
import type { Size } from '../../math/vector.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import type { ResolvedSkin } from '../base/resolve-skin.js';
import { type Theme, themeOf } from '../base/theme.js';
import { insetRect, paddedSize, placeOnPixels, roundToPixels } from '../base/theme-lengths.js';
import { finishWidget, widgetStateOf } from '../layout/widget.js';
import { onDrawOf } from '../layout/widget-appearance.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { resizeChildWidgets } from '../layout/widget-layout.js';
import type { Choice } from './choices.js';
import { Clickable, clickableHooks, clickableSkinOf, shade, shadeLevelOf } from './clickable.js';
import { drawBorder, drawBox, paddingOf, rectAround, roundEndOf, styleLabelOn } from './widget-drawing.js';

/** One row of a `ChoiceList`: a mark that shows whether it is selected, and a text. */
export class ChoiceRow<Value> extends Clickable {
  static readonly #onDraw = /* @__PURE__ */ onDrawOf(ChoiceRow);
  static readonly #hooks: WidgetHooks<ChoiceRow<unknown>> = /* @__PURE__ */ clickableHooks<ChoiceRow<unknown>>({
    semantics: (self) => ({
      role: 'option',
      get selected() {
        return self.#isSelected;
      },
    }),
    measure(theme) {
      const skin = this.#skin;
      const text = styleLabelOn(skin, this._label, theme, theme.text, widgetStateOf(this).contentOpacity);
      const content = {
        width: this.#indent(theme) + text.width,
        height: Math.max(text.height, this.#markSize(theme).height),
      };
      const { width, height } = paddedSize(content, paddingOf(skin, theme));
      return { width, height: Math.max(theme.controlHeight, height) };
    },
    arrange(box, theme) {
      resizeChildWidgets(this);
      const skin = this.#skin;
      const { x, center } = insetRect(box, paddingOf(skin, theme));
      const bottom = center.y - this._label.height / 2 - (skin?.textOffset ?? 0);
      placeOnPixels(theme, box, this._label, x + this.#indent(theme), bottom);
    },
  });

  readonly choice: Choice<Value>;
  readonly #onActivate: () => void;
  #isSelected = false;

  constructor(choice: Choice<Value>, wrapWidth: number, onActivate: () => void) {
    super(choice.text, ChoiceRow.#hooks);
    this.choice = choice;
    this.#onActivate = onActivate;
    Object.assign(this._label, { wrapWidth, align: 'left' });
    widgetStateOf(this).retainOnDraw(ChoiceRow.#onDraw, () => shadeLevelOf(this) + (this.#isSelected ? 4 : 0));
    finishWidget(this, { enabled: choice.enabled });
  }

  setSelected(isSelected: boolean): void {
    if (isSelected === this.#isSelected) return;
    this.#isSelected = isSelected;
    this.layOut();
  }

  override onDraw(renderer: Renderer2D): void {
    const [theme, box, skin, markSkin] = [themeOf(this), localBoundsOf(this), this.#skin, this.#markSkin];
    const opacity = widgetStateOf(this).contentOpacity;
    const color = shade(this, mixColors(theme.surface, theme.control, this.#isSelected ? 1 : 0));
    if (skin) skin.draw(renderer, box);
    else if (this.#isSelected || shadeLevelOf(this) > 0)
      drawBox(renderer, box, color, { cornerRadius: theme.cornerRadius, opacity });
    const size = this.#markSize(theme);
    const { x, center } = insetRect(box, paddingOf(skin, theme));
    const mark = rectAround(theme, box, { x: x + size.width / 2, y: center.y }, size);
    if (markSkin) return markSkin.draw(renderer, mark);
    const style = { cornerRadius: roundEndOf(theme, mark.height), opacity };
    if (this.#isSelected) drawBox(renderer, mark, theme.accent, style);
    else drawBorder(renderer, mark, theme.mutedText, theme, style, 2);
  }

  get #skin(): ResolvedSkin | undefined {
    return clickableSkinOf(this, 'choice', this.#isSelected);
  }

  get #markSkin(): ResolvedSkin | undefined {
    return clickableSkinOf(this, 'choiceMark', this.#isSelected);
  }

  /** A skinned row shows its selection itself, and has a mark only if that has a skin too. */
  #markSize(theme: Theme): Size {
    const side = this.#skin ? 0 : roundToPixels(theme, theme.controlHeight * 0.375);
    return this.#markSkin ?? { width: side, height: side };
  }

  /** The room for the mark, before the text. */
  #indent(theme: Theme): number {
    const { width } = this.#markSize(theme);
    return width > 0 ? width + theme.spacing : 0;
  }

  /** @internal */
  _activate(): void {
    this.#onActivate();
  }
}
