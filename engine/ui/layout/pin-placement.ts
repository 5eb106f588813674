import type { Insets, Rect } from '../../math/rect.js';
import { lerp } from '../../math/scalar.js';
import type { Vector2 } from '../../math/vector.js';
import { isResizable } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { scaledSize } from '../base/node-utils.js';
import { themeOf } from '../base/theme.js';
import { floorToPixels, placeOnPixels } from '../base/theme-lengths.js';

/**
 * Moves a node to where a pin puts it within an area, and stretches it between opposite edges.
 * @param toWorld Converts a point from the space of the area and the insets.
 */
export function placeWithin(
  node: SceneNode,
  area: Rect,
  { left, right, top, bottom }: Partial<Insets>,
  toWorld: (point: Vector2) => Vector2,
): void {
  const { parent } = node;
  if (!parent) return;
  const toParent = (point: Vector2): Vector2 => parent.worldToLocal(toWorld(point));
  const low = toParent({ x: area.x + (left ?? 0), y: area.y + (bottom ?? 0) });
  const high = toParent({ x: area.right - (right ?? 0), y: area.top - (top ?? 0) });
  if (!Number.isFinite(low.x + low.y + high.x + high.y)) return; // The parent's scale is 0.
  const [canStretch, theme] = [isResizable(node), themeOf(node)];
  if (left !== undefined && right !== undefined && canStretch)
    node.width = floorToPixels(theme, Math.max(0, high.x - low.x) / (Math.abs(node.scaleX) || 1));
  if (bottom !== undefined && top !== undefined && canStretch)
    node.height = floorToPixels(theme, Math.max(0, high.y - low.y) / (Math.abs(node.scaleY) || 1));
  const { width, height } = scaledSize(node);
  const share = (start: number | undefined, end: number | undefined): number => {
    if (start === undefined) return end === undefined ? 0.5 : 1;
    return end !== undefined && !canStretch ? 0.5 : 0;
  };
  const [x, y] = [lerp(low.x, high.x - width, share(left, right)), lerp(low.y, high.y - height, share(bottom, top))];
  placeOnPixels(theme, toParent({ x: 0, y: 0 }), node, x, y);
}

/** The properties of a node that `placeWithin` sets. */
export function placedKeysOf(node: SceneNode, { left, right, top, bottom }: Partial<Insets>): string[] {
  const stretches = (start?: number, end?: number): boolean =>
    start !== undefined && end !== undefined && isResizable(node);
  return ['x', 'y', ...(stretches(left, right) ? ['width'] : []), ...(stretches(bottom, top) ? ['height'] : [])];
}
