import { Affine } from '../../math/affine.js';
import { boundsOf } from '../../math/geometry.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { Item } from '../../scene-files/scene-data.js';
import { isJsonObject, type Json } from '../../schema/json.js';
import type { SceneDocument } from '../model/scene-document.js';
import { cornersOf } from './outlines.js';
import { baseOf, readPlain } from './plain-values.js';
import { type Form, outlineOfForm, SHAPE_HOLDERS } from './shapes.js';
import { tidy, tidyPoint } from './tidy.js';

/** A component's next `shape`. One of another type takes the place and the size of the shape before, or of the node. */
export function fitShape(document: SceneDocument, item: Item, node: SceneNode, next: Json): Json {
  if (!baseOf(document, item, ...SHAPE_HOLDERS) || !isJsonObject(next)) return next;
  const before = readPlain<Form | Form[] | null>(document, item, 'shape');
  if (before === undefined || Array.isArray(before) || before?.type === next.type) return next;
  if (before && 'points' in before && 'points' in next) return next;
  const area = before ? boundsOf(outlineOfForm(before, new Affine())) : localBoundsOf(node);
  const [width, height, { x, y }] = [tidy(area.width, 2), tidy(area.height, 2), tidyPoint(area.center, 2)];
  if (width <= 0 || height <= 0) return next;
  if ('points' in next) return { ...next, points: cornersOf(area).map((corner) => ({ ...tidyPoint(corner, 2) })) };
  return { ...next, x, y, ...(next.type === 'circle' ? { radius: Math.min(width, height) / 2 } : { width, height }) };
}
