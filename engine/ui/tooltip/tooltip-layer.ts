import { safeAreaOf } from '../../browser/safe-area.js';
import type { Rect } from '../../math/rect.js';
import { clamp } from '../../math/scalar.js';
import type { Size, Vector2 } from '../../math/vector.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneView } from '../../scene/scene-view.js';
import { FloatingLayer, holdInert, viewPoseOf } from '../base/floating-layer.js';
import { addLateUpdate } from '../base/late-update.js';
import { ancestorsOf } from '../base/node-utils.js';
import { ownThemeOf, themeOf } from '../base/theme.js';
import { placeOnPixels } from '../base/theme-lengths.js';
import { seenBoxOf } from '../base/views.js';
import { layoutOf } from '../layout/widget-layout.js';
import type { Tooltip } from './tooltip.js';
import { TooltipBox } from './tooltip-box.js';
import { canShow } from './tooltip-search.js';

/** A text wraps at this many of the theme's control heights, if the safe area is that wide. */
const MAX_WIDTH = 7;

/** The overlay that shows one tooltip. Nothing in it takes input. */
export class TooltipLayer extends FloatingLayer {
  readonly tooltip: Tooltip;
  /** The tooltip's content when the layer was made. */
  readonly content: Tooltip['content'];
  readonly #view: SceneView | undefined;
  readonly #box: TooltipBox;

  /** @param view The view that the pointer is in, if a pointer asked for the tooltip. */
  constructor(tooltip: Tooltip, view: SceneView | undefined) {
    super('Tooltip', tooltip.node);
    this.tooltip = tooltip;
    this.content = tooltip.content;
    this.#view = view;
    this.#box = new TooltipBox(tooltip);
    this.root.addChild(holdInert(this.#box));
    addLateUpdate(this, 'pins', () => this.#place());
  }

  /** Gives a content node back, with its listeners and actions, so that it can be shown again. */
  releaseContent(): void {
    const { content } = this;
    if (typeof content === 'object' && content.parent === this.#box) content.detach();
  }

  #place(): void {
    const [box, theme, { node, side }] = [this.#box, themeOf(this.root), this.tooltip];
    // The node may have been hidden in this very frame, after the presenter's turn.
    box.visible = canShow(this.tooltip);
    if (!box.visible) return;
    const safe = safeAreaOf(this.app);
    const owner = scaleOwnerOf(node);
    const wanted = (owner && viewPoseOf(owner, this.#view).scaleX) || 1;
    box.wrapTo(Math.min(MAX_WIDTH * theme.controlHeight, safe.width / wanted));
    const scale = Math.min(wanted, safe.width / box.width, safe.height / box.height) || wanted;
    box.scaleX = box.scaleY = scale;
    const size = { width: box.width * scale, height: box.height * scale };
    const { x, y } = cornerBeside(seenBoxOf(node, this.#view), side, size, (scale * theme.spacing) / 2, safe);
    placeOnPixels(theme, safe, box, x, y);
  }
}

/** The node whose units the theme's sizes are in: the outermost widget, or else the node that has the theme. */
function scaleOwnerOf(node: SceneNode): SceneNode | undefined {
  const ancestors = ancestorsOf(node);
  return ancestors.findLast((each) => layoutOf(each)) ?? ancestors.find((each) => ownThemeOf(each));
}

/** The bottom left corner for a rectangle beside another, within an area. */
function cornerBeside(anchor: Rect, side: Tooltip['side'], size: Size, gap: number, area: Rect): Vector2 {
  const along = (axis: 'x' | 'y', length: 'width' | 'height', sides: readonly string[]): number => {
    const [low, high] = [area[axis], area[axis] + area[length] - size[length]];
    const [before, after] = [anchor[axis] - gap - size[length], anchor[axis] + anchor[length] + gap];
    const [spareBefore, spareAfter] = [before - low, high - after];
    const isBefore = side === sides[0] ? spareBefore >= Math.min(0, spareAfter) : spareAfter < Math.min(0, spareBefore);
    const beside = isBefore ? before : after;
    return clamp(sides.includes(side) ? beside : (before + after) / 2, low, Math.max(low, high));
  };
  return { x: along('x', 'width', ['left', 'right']), y: along('y', 'height', ['bottom', 'top']) };
}
