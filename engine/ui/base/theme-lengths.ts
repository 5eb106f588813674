// The lengths that follow from a theme. Without `pixelSize`, none of these functions rounds or scales anything.

import { type Insets, Rect, type RectLike } from '../../math/rect.js';
import type { Size, Vector2 } from '../../math/vector.js';
import { isResizable, placeCorner } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { scaledSize } from './node-utils.js';
import { type Theme, themeOf } from './theme.js';

/** The `controlHeight` of the default theme, for which the fixed lengths were chosen. */
const USUAL_CONTROL_HEIGHT = 48;
/** In pixels. It keeps a rounding error from costing a whole pixel. */
const SLACK = 1e-6;

/** Rounds a length to the nearest whole number of the theme's pixels. */
export function roundToPixels({ pixelSize }: Theme, length: number): number {
  return pixelSize ? Math.round(length / pixelSize + SLACK) * pixelSize + 0 : length;
}

export function ceilToPixels({ pixelSize }: Theme, length: number): number {
  return pixelSize ? Math.ceil(length / pixelSize - SLACK) * pixelSize + 0 : length;
}

export function floorToPixels({ pixelSize }: Theme, length: number): number {
  return pixelSize ? Math.floor(length / pixelSize + SLACK) * pixelSize + 0 : length;
}

/** A length of the default theme, such as a margin, scaled to a pixel-art theme. It is at least one pixel. */
export function themeLength(theme: Theme, usual: number): number {
  const { pixelSize, controlHeight } = theme;
  return pixelSize ? Math.max(pixelSize, roundToPixels(theme, (usual * controlHeight) / USUAL_CONTROL_HEIGHT)) : usual;
}

/** As `themeLength`, for a distance in view units. A pixel-art theme's pixels grow with the camera's zoom. */
export function viewLength(node: SceneNode, usual: number): number {
  const theme = themeOf(node);
  return theme.pixelSize ? themeLength(theme, usual) * (node.scene?.camera.zoom ?? 1) : usual;
}

export const borderWidthOf = (theme: Theme, usual = 1): number => theme.borderWidth ?? themeLength(theme, usual);

/** A bitmap font stays crisp only at whole multiples of its size. */
export const headingSizeOf = ({ headingSize, fontSize, pixelSize }: Theme): number =>
  headingSize ?? fontSize * (pixelSize ? 2 : 1.6);

/** Moves a rectangle's corner, and rounds its size, to whole pixels from the bottom left of a widget's box. */
export function rectOnPixels(theme: Theme, box: Readonly<RectLike>, { x, y, width, height }: Readonly<RectLike>): Rect {
  if (!theme.pixelSize) return new Rect(x, y, width, height);
  const [left, bottom] = [box.x + floorToPixels(theme, x - box.x), box.y + floorToPixels(theme, y - box.y)];
  return new Rect(left, bottom, roundToPixels(theme, width), roundToPixels(theme, height));
}

/** As `placeCorner`, but at whole pixels from the bottom left of the parent's box. */
export function placeOnPixels(theme: Theme, box: Readonly<Vector2>, node: SceneNode, x: number, y: number): void {
  if (!theme.pixelSize) return placeCorner(node, x, y);
  // The node moves once, since a move there and back would keep its scene from ever being idle.
  const biasOf = (anchorOffset: number): number => (isResizable(node) ? 0 : labelBiasOf(theme, anchorOffset));
  const left = box.x + floorToPixels(theme, x - box.x) - biasOf(node.width * node.anchorX);
  placeCorner(node, left, box.y + floorToPixels(theme, y - box.y) - biasOf(node.height * node.anchorY));
}

/**
 * A label rounds both its origin and its glyphs' distance from that to device pixels. If both lie on a half, both round up
 * and the text is a device pixel off. Moving such a label back by this much makes its origin round down.
 * @param anchorOffset The distance from the label's edge to its anchor.
 */
export function labelBiasOf(theme: Theme, anchorOffset: number): number {
  return anchorOffset === roundToPixels(theme, anchorOffset) ? 0 : (theme.pixelSize ?? 0) / 64;
}

/** Puts a node's anchor at a point, or so near to it that the node's corner is at whole pixels of the parent's box. */
export function anchorOnPixels(theme: Theme, box: Readonly<Vector2>, node: SceneNode, x: number, y: number): void {
  if (!theme.pixelSize) return void Object.assign(node, { x, y });
  const { width, height } = scaledSize(node);
  placeOnPixels(theme, box, node, x - width * node.anchorX, y - height * node.anchorY);
}

/** The part of a box that lies within a padding. */
export function insetRect(box: Rect, padding: Readonly<Insets> | undefined): Rect {
  if (!padding) return box;
  const { left, right, top, bottom } = padding;
  const [width, height] = [Math.max(0, box.width - (left + right)), Math.max(0, box.height - (top + bottom))];
  return new Rect(box.x + left, box.y + bottom, width, height);
}

/** A size with a padding around it. */
export function paddedSize({ width, height }: Readonly<Size>, { left, right, top, bottom }: Readonly<Insets>): Size {
  return { width: width + left + right, height: height + top + bottom };
}
