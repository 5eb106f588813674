import { Affine } from '../../math/affine.js';
import { invertInto } from '../../math/invert.js';
import { alignEdges, roundPosition } from '../../math/texel-grid.js';
import type { DrawingSpace } from '../graph/appearance.js';
import { type NodeData, WorldTransform } from '../graph/node-data.js';
import { computeWorldTransform, worldTransformOf } from '../graph/world-transform.js';
import type { ViewState } from '../render/view-state.js';
import type { Geometry } from './geometry.js';

const other = /* @__PURE__ */ new WorldTransform();
const box = /* @__PURE__ */ new Affine();
const toClip = /* @__PURE__ */ new Affine();

/** Replaces a node's own matrix in `out` by that of another space. A texture view's world is its top node's space. */
export function applySpace({ groups, sprites }: ViewState, data: NodeData, space: DrawingSpace, out: Affine): void {
  const { origin } = groups;
  const { parallax } = sprites.store.slots;
  if (space === 'parent' && data.parent && data !== origin) {
    const { a, b, c, d, tx, ty } = groups.read(
      parallax?.shiftGroups.get(data.slot) ?? sprites.store.slots.groups[data.parent.slot],
      other,
    );
    out.set(a, b, c, d, tx, ty);
  } else if (!origin) out.set(1, 0, 0, 1, 0, 0);
  else invertInto(out, space === 'world' ? worldTransformOf(origin) : computeWorldTransform(origin, undefined, other));
  if (space === 'world') parallax?.addShifts(data, groups, out);
}

/** Writes the x, y, width and height of the upright rectangle of a space around all that a view shows. */
export function findVisibleRect(matrix: Float32Array, space: Readonly<Affine>, out: Float64Array): void {
  toClip.a = matrix[0];
  toClip.b = matrix[1];
  toClip.c = matrix[4];
  toClip.d = matrix[5];
  toClip.tx = matrix[12];
  toClip.ty = matrix[13];
  const { a, b, c, d, tx, ty } = toClip.multiply(toClip, space);
  const area = a * d - b * c;
  out[2] = (2 * (Math.abs(d) + Math.abs(c))) / Math.abs(area);
  out[3] = (2 * (Math.abs(a) + Math.abs(b))) / Math.abs(area);
  out[0] = (c * ty - d * tx) / area - out[2] / 2;
  out[1] = (b * tx - a * ty) / area - out[3] / 2;
  // A space that is scaled to nothing shows nothing.
  if (!Number.isFinite(out[0] + out[1])) out.fill(0);
}

/**
 * Shifts a drawing's space so that the drawing's offset is whole texels. The edges of the node's rectangle go on the grid
 * as a sprite's do, if the drawing is in the space of that `owner`.
 */
export function snapDrawing(space: Affine, geometry: Geometry, owner: NodeData | undefined, texelSize: number): void {
  const { a, b, c, d } = space;
  const x = a * geometry.offsetX + c * geometry.offsetY;
  const y = b * geometry.offsetX + d * geometry.offsetY;
  space.tx += roundPosition(x, texelSize) - x;
  space.ty += roundPosition(y, texelSize) - y;
  if (!owner || owner.extent) return;
  const { width, height, anchorX, anchorY } = owner;
  box.set(width, 0, 0, height, -anchorX * width, -anchorY * height);
  alignEdges(box.multiply(other.set(a, b, c, d, 0, 0), box), texelSize, space);
}
