import type { Affine } from '../../math/affine.js';
import { multiplyColors } from '../../math/color.js';
import { Rect } from '../../math/rect.js';
import { clamp } from '../../math/scalar.js';
import { cos, sin, tan } from '../../math/trigonometry.js';
import { type NodeData, WorldTransform } from './node-data.js';

const scratch = /* @__PURE__ */ new WorldTransform();
/** The ancestors whose transforms have yet to be worked out. A list replaces recursion, so a tree may be of any depth. */
const waiting: (NodeData | undefined)[] = [];

/** Returns a node's present world transform. The result is valid until the next call. */
export function worldTransformOf(data: NodeData): WorldTransform {
  data.postponed?.finish();
  return computeWorldTransform(data, data.parent && cachedWorldTransform(data.parent), scratch);
}

/** Returns a parent's world transform, which the node caches until something in its scene changes. */
export function cachedWorldTransform(data: NodeData): WorldTransform {
  const version = data.transforms ? data.transforms.consumeVersion() - data.transforms.leafMoves : -1;
  let count = 0;
  for (
    let node: NodeData | undefined = data;
    node && (version < 0 || node.worldTransform?.version !== version);
    node = node.parent
  ) {
    waiting[count++] = node;
  }
  while (count > 0) {
    const node = waiting[--count] as NodeData;
    waiting[count] = undefined;
    node.worldTransform ??= new WorldTransform();
    computeWorldTransform(node, node.parent?.worldTransform, node.worldTransform).version = version;
  }
  return data.worldTransform as WorldTransform;
}

/** Applies the parent's transform, tint and opacity to the node's own. */
export function computeWorldTransform(
  data: NodeData,
  parent: WorldTransform | undefined,
  out: WorldTransform,
): WorldTransform {
  computeLocalTransform(data, out);
  out.opacity = clamp(data.opacity, 0, 1) * (parent ? parent.opacity : 1);
  out.tint = parent ? multiplyColors(parent.tint, data.tint) : data.tint;
  return parent ? out.multiply(parent, out) : out;
}

/** Writes the transform from the node's space to its parent's: flip and scale, skew, rotation and position, in that order. */
export function computeLocalTransform(data: NodeData, out: Affine): Affine {
  setScaleSkew(data, out);
  const { rotation } = data;
  if (rotation !== 0) {
    const cosine = cos(rotation);
    const sine = sin(rotation);
    const { a, b, c, d } = out;
    out.a = cosine * a - sine * b;
    out.b = sine * a + cosine * b;
    out.c = cosine * c - sine * d;
    out.d = sine * c + cosine * d;
  }
  out.tx = data.x;
  out.ty = data.y;
  return out;
}

/** Sets the matrix to the node's flip, scale and skew. */
function setScaleSkew(data: NodeData, out: Affine): void {
  out.a = data.flipX ? -data.scaleX : data.scaleX;
  out.d = data.flipY ? -data.scaleY : data.scaleY;
  out.b = data.skewY === 0 ? 0 : out.a * tan(data.skewY);
  out.c = data.skewX === 0 ? 0 : out.d * tan(data.skewX);
}

/** The node's rectangle in its own space, where the anchor is at (0, 0). */
export function rectangleOf(data: NodeData, out = new Rect()): Rect {
  const { extent, width, height, anchorX, anchorY } = data.placed;
  out.x = extent ? extent.x : 0 - anchorX * width;
  out.y = extent ? extent.y : 0 - anchorY * height;
  out.width = extent ? extent.width : width;
  out.height = extent ? extent.height : height;
  return out;
}

/** The axis-aligned rectangle of the world around the node's own rectangle. */
export function worldBoundsOf(data: NodeData, out = new Rect()): Rect {
  const { a, b, c, d, tx, ty } = worldTransformOf(data);
  const { x, y, width, height } = rectangleOf(data, out);
  out.x = a * x + c * y + tx + Math.min(0, a * width) + Math.min(0, c * height);
  out.y = b * x + d * y + ty + Math.min(0, b * width) + Math.min(0, d * height);
  out.width = Math.abs(a * width) + Math.abs(c * height);
  out.height = Math.abs(b * width) + Math.abs(d * height);
  return out;
}
