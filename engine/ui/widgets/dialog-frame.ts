import type { Rect } from '../../math/rect.js';
import type { Size } from '../../math/vector.js';
import type { Graphics } from '../../renderer/graphics.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { DrawNode, retainOnDraw } from '../../scene/nodes/draw-node.js';
import { ColorNode } from '../../scene/nodes/sprite.js';
import { resolveSkin } from '../base/resolve-skin.js';
import { insetsOf } from '../base/skin-drawing.js';
import { type Theme, themeOf } from '../base/theme.js';
import { anchorOnPixels, floorToPixels, themeLength } from '../base/theme-lengths.js';
import { ThemeWatcher } from '../layout/widget-appearance.js';
import { Caption } from './caption.js';
import { Panel } from './panel.js';

const BACKDROP_OPACITY = 0.6;
/** In view units, for the default theme. */
const [TEXT_WIDTH, VIEW_MARGIN, GAP] = [420, 12, 20];
/** The width at which a pixel-art dialog's text wraps, in control heights. */
const PIXEL_TEXT_WIDTH = 13;
const BOTTOM_LEFT = { anchorX: 0, anchorY: 0 };

/** A dialog's backdrop and panel, fitted to the view and the theme. */
export class DialogFrame {
  readonly panel: Panel;
  readonly #root: SceneNode;
  readonly #backdrop: ColorNode;
  readonly #captions: Caption[];
  /** Takes the place of the plain backdrop while the theme has a skin for it. */
  #skinnedBackdrop: DrawNode | undefined;
  /** The gap that the frame last gave the panel. Any other is the user's, and stays. */
  #gap = GAP;

  constructor(root: SceneNode, title: string, message: string | undefined, rest: readonly (SceneNode | undefined)[]) {
    this.#root = root;
    this.#captions = [new Caption(title, { role: 'heading', wrapWidth: TEXT_WIDTH })];
    if (message !== undefined) this.#captions.push(new Caption(message, { wrapWidth: TEXT_WIDTH }));
    const parts = [...this.#captions, ...rest].filter((part) => part !== undefined);
    this.#backdrop = root.addChild(new ColorNode(0x000000, { opacity: BACKDROP_OPACITY, ...BOTTOM_LEFT }));
    this.panel = root.addChild(new Panel(parts, { accessibleName: title, gap: GAP }));
    this.panel._skinPart = 'dialog';
  }

  /** Covers the window, and centres the panel in an area. A panel that is too large for the area shrinks. */
  fit({ width, height }: Readonly<Size>, area: Rect): void {
    const { panel } = this;
    const theme = themeOf(panel);
    const margins = 2 * themeLength(theme, VIEW_MARGIN);
    this.#followSkin();
    for (const backdrop of [this.#backdrop, this.#skinnedBackdrop])
      if (backdrop) Object.assign(backdrop, { width, height });
    this.#followTheme(theme, area.width - margins);
    const fit = Math.min(1, (area.width - margins) / panel.width, (area.height - margins) / panel.height);
    panel.scaleX = panel.scaleY = Math.max(0.05, fit || 0);
    anchorOnPixels(theme, { x: 0, y: 0 }, panel, area.center.x, area.center.y);
  }

  /** Pixel-art text wraps to the room that there is, since a panel that shrinks would lose texels. */
  #followTheme(theme: Theme, room: number): void {
    const { panel } = this;
    const gap = themeLength(theme, GAP);
    if (panel.gap === this.#gap && gap !== this.#gap) panel.gap = this.#gap = gap;
    const { left, right } = insetsOf(panel.padding ?? panel._defaultPadding(theme));
    const widest = Math.min(PIXEL_TEXT_WIDTH * theme.controlHeight, room - left - right);
    const wrapWidth = theme.pixelSize ? Math.max(theme.fontSize, floorToPixels(theme, widest)) : TEXT_WIDTH;
    for (const caption of this.#captions) caption._setWrapWidth(wrapWidth);
  }

  #followSkin(): void {
    const hasSkin = themeOf(this.#root).skins?.backdrop !== undefined;
    if (hasSkin === (this.#skinnedBackdrop !== undefined)) return;
    this.#backdrop.visible = !hasSkin;
    this.#skinnedBackdrop?.removeFromParent();
    this.#skinnedBackdrop = hasSkin ? this.#root.addChild(createSkinnedBackdrop(), -1) : undefined;
  }
}

function createSkinnedBackdrop(): DrawNode {
  const [node, watcher] = [new DrawNode(BOTTOM_LEFT), new ThemeWatcher()];
  const onDraw = (graphics: Graphics): void =>
    resolveSkin(themeOf(node), 'backdrop')?.draw(graphics, localBoundsOf(node));
  node.onDraw = onDraw;
  retainOnDraw(node, onDraw, { isStale: () => watcher.hasChanged(node) });
  return node;
}
