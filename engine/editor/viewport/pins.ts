// A real pin would follow the editor's camera, so the viewport pins nodes to the design frame instead.

import { type Insets, Rect } from '../../math/rect.js';
import { lerp } from '../../math/scalar.js';
import { isResizable, localBoundsOf } from '../../scene/graph/node-access.js';
import type { ExpandedNode, Item } from '../../scene-files/scene-data.js';
import type { SceneDocument } from '../model/scene-document.js';
import type { DesignFrame } from './design-frame.js';
import type { Mirror } from './mirror.js';
import { cornersOf } from './outlines.js';
import { readPlain } from './plain-values.js';

export const pinOf = (data: ExpandedNode): Item | undefined => data.components.findLast(({ type }) => type === 'Pin');

/** The properties of a node that its pin decides. */
export function pinnedKeysOf(document: SceneDocument, mirror: Mirror): string[] {
  const insets = insetsOf(document, mirror);
  if (!insets) return [];
  const stretches = (start?: number, end?: number): boolean =>
    start !== undefined && end !== undefined && isResizable(mirror.node);
  const { left, right, bottom, top } = insets;
  return ['x', 'y', ...(stretches(left, right) ? ['width'] : []), ...(stretches(bottom, top) ? ['height'] : [])];
}

/** Places a node as its pin will when the game starts, where the safe area is the whole view. */
export function placePinned(document: SceneDocument, mirror: Mirror, { size, toWorld }: DesignFrame): void {
  const [{ node }, insets, keys] = [mirror, insetsOf(document, mirror), pinnedKeysOf(document, mirror)];
  const { parent } = node;
  if (!insets || !parent) return;
  const { left, right, bottom, top } = insets;
  const area = new Rect(
    left,
    bottom,
    size.width - (left ?? 0) - (right ?? 0),
    size.height - (bottom ?? 0) - (top ?? 0),
  );
  const [low, , high] = cornersOf(area, toWorld).map((corner) => parent.worldToLocal(corner));
  if (!Number.isFinite(low.x + low.y + high.x + high.y)) return;
  if (keys.includes('width')) node.width = Math.max(0, high.x - low.x) / (Math.abs(node.scaleX) || 1);
  if (keys.includes('height')) node.height = Math.max(0, high.y - low.y) / (Math.abs(node.scaleY) || 1);

  const box = localBoundsOf(node);
  const place = (axis: 'x' | 'y', ends: number[], scale: number, start?: number, end?: number): number => {
    const [near, far] = ends.map((each) => each * scale).sort((first, second) => first - second);
    const share = (start === undefined) === (end === undefined) ? 0.5 : start === undefined ? 1 : 0;
    return lerp(low[axis] - near, high[axis] - far, share);
  };
  node.x = place('x', [box.x, box.right], node.flipX ? -node.scaleX : node.scaleX, left, right);
  node.y = place('y', [box.y, box.top], node.flipY ? -node.scaleY : node.scaleY, bottom, top);
}

function insetsOf(document: SceneDocument, { data }: Mirror): Partial<Insets> | undefined {
  const pin = pinOf(data);
  const edges = ['left', 'right', 'bottom', 'top'];
  return pin && Object.fromEntries(edges.map((edge) => [edge, readPlain<number>(document, pin, edge) ?? undefined]));
}
