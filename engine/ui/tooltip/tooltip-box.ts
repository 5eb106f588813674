import type { Insets } from '../../math/rect.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { Label } from '../../scene/nodes/label.js';
import { type Theme, themeOf } from '../base/theme.js';
import { insetRect, paddedSize, placeOnPixels } from '../base/theme-lengths.js';
import { offerSize, preferredSizeOf } from '../layout/child-sizes.js';
import { Widget, widgetStateOf } from '../layout/widget.js';
import { onDrawOf } from '../layout/widget-appearance.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { skinOf } from '../layout/widget-skin.js';
import { drawBorder, drawBox, paddingOf, styleLabelOn } from '../widgets/widget-drawing.js';
import type { Tooltip } from './tooltip.js';

/** A tooltip's content on its background. */
export class TooltipBox extends Widget {
  static readonly #onDraw = /* @__PURE__ */ onDrawOf(TooltipBox);
  static readonly #hooks: WidgetHooks<TooltipBox> = {
    semantics: () => ({ role: 'tooltip' }),
    layOutOnChange: true,
    measure(theme) {
      const [label, padding] = [this.#label, this.#padding(theme)];
      if (label) {
        label.wrapWidth = Math.max(1, this.#maxWidth - padding.left - padding.right);
        styleLabelOn(skinOf(this, 'tooltip'), label, theme, theme.text, 1);
      }
      return paddedSize(preferredSizeOf(this.#content), padding);
    },
    arrange(box, theme) {
      if (this.#content.parent !== this) return;
      const { x, y } = insetRect(box, this.#padding(theme));
      offerSize(this.#content);
      placeOnPixels(theme, box, this.#content, x, y);
    },
  };

  readonly #content: SceneNode;
  /** The content, if the tooltip is a text. */
  readonly #label: Label | undefined;
  #maxWidth = Infinity;

  constructor({ content = '', description }: Tooltip) {
    super(TooltipBox.#hooks, { accessibleName: description });
    this.#content = this.addChild(typeof content === 'string' ? (this.#label = new Label(content)) : content);
    widgetStateOf(this).retainOnDraw(TooltipBox.#onDraw);
    this.layOut();
  }

  /** Has a text wrap, so that the box is no wider than this, in its own units. */
  wrapTo(width: number): void {
    if (width === this.#maxWidth) return;
    this.#maxWidth = width;
    this.layOut();
  }

  override onDraw(renderer: Renderer2D): void {
    const [theme, box, skin] = [themeOf(this), localBoundsOf(this), skinOf(this, 'tooltip')];
    if (skin) return skin.draw(renderer, box);
    const style = { cornerRadius: theme.cornerRadius };
    drawBox(renderer, box, theme.surface, style);
    drawBorder(renderer, box, theme.mutedText, theme, style);
  }

  #padding(theme: Theme): Readonly<Insets> {
    return paddingOf(skinOf(this, 'tooltip'), theme);
  }
}
