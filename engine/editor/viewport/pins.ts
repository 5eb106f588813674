// A real pin would follow the editor's camera, so the viewport pins nodes to the design frame instead.

import { type Insets, Rect } from '../../math/rect.js';
import type { ExpandedNode, Item } from '../../scene-files/scene-data.js';
import { placedKeysOf, placeWithin } from '../../ui/layout/pin-placement.js';
import type { SceneDocument } from '../model/scene-document.js';
import type { DesignFrame } from './design-frame.js';
import type { Mirror } from './mirror.js';
import { readPlain } from './plain-values.js';

export const pinOf = (data: ExpandedNode): Item | undefined => data.components.findLast(({ type }) => type === 'Pin');

/** The properties of a node that its pin decides. */
export function pinnedKeysOf(document: SceneDocument, mirror: Mirror): string[] {
  const insets = insetsOf(document, mirror);
  return insets ? placedKeysOf(mirror.node, insets) : [];
}

/** Places a node as its pin will when the game starts, where the safe area is the whole view. */
export function placePinned(document: SceneDocument, mirror: Mirror, { size, toWorld }: DesignFrame): void {
  const insets = insetsOf(document, mirror);
  if (insets)
    placeWithin(mirror.node, new Rect(0, 0, size.width, size.height), insets, (point) => toWorld.apply(point));
}

function insetsOf(document: SceneDocument, { data }: Mirror): Partial<Insets> | undefined {
  const pin = pinOf(data);
  const edges = ['left', 'right', 'bottom', 'top'];
  return pin && Object.fromEntries(edges.map((edge) => [edge, readPlain<number>(document, pin, edge) ?? undefined]));
}
