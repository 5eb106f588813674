import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import type { ResolvedSkin } from '../base/resolve-skin.js';
import { themeOf } from '../base/theme.js';
import { finishWidget, widgetStateOf } from '../layout/widget.js';
import { onDrawOf } from '../layout/widget-appearance.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { resizeChildWidgets } from '../layout/widget-layout.js';
import { Clickable, clickableHooks, clickableSkinOf, shade, shadeLevelOf } from './clickable.js';
import { centerLabelOn, drawBox, sizeAroundText, styleLabelOn } from './widget-drawing.js';

/** One of the tabs above the pages of a `Tabs`. */
export class Tab extends Clickable {
  static readonly #onDraw = /* @__PURE__ */ onDrawOf(Tab);
  static readonly #hooks: WidgetHooks<Tab> = /* @__PURE__ */ clickableHooks<Tab>({
    semantics: (self) => ({
      role: 'tab',
      get selected() {
        return self.#isSelected;
      },
    }),
    measure(theme) {
      const skin = this.#skin;
      const color = this.#isSelected && !skin ? theme.accentText : theme.text;
      const text = styleLabelOn(skin, this._label, theme, color, widgetStateOf(this).contentOpacity);
      return sizeAroundText(skin, text, theme, 2 * theme.spacing);
    },
    arrange(box, theme) {
      resizeChildWidgets(this);
      centerLabelOn(this.#skin, this._label, theme, box);
    },
  });

  readonly #onActivate: () => void;
  #isSelected = false;

  constructor(text: string, enabled: boolean, onActivate: () => void) {
    super(text, Tab.#hooks);
    this.#onActivate = onActivate;
    widgetStateOf(this).retainOnDraw(Tab.#onDraw, () => shadeLevelOf(this) + (this.#isSelected ? 4 : 0));
    finishWidget(this, { enabled });
  }

  setSelected(isSelected: boolean): void {
    if (isSelected === this.#isSelected) return;
    this.#isSelected = isSelected;
    this.layOut();
  }

  override onDraw(renderer: Renderer2D): void {
    const [{ accent, control, cornerRadius }, box, skin] = [themeOf(this), localBoundsOf(this), this.#skin];
    if (skin) return skin.draw(renderer, box);
    const opacity = widgetStateOf(this).contentOpacity;
    drawBox(renderer, box, shade(this, this.#isSelected ? accent : control), { cornerRadius, opacity });
  }

  get #skin(): ResolvedSkin | undefined {
    return clickableSkinOf(this, 'tab', this.#isSelected);
  }

  /** @internal */
  _activate(): void {
    this.#onActivate();
  }
}
