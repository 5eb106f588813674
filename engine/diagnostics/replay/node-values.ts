// Reading a node's properties is much of a checksum's cost, because each read meets many classes. `NodeData` has one shape
// and the same values, so they are read there unless a subclass has redefined one.
import { NodeBase } from '../../scene/graph/node-base.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';

// The order of the properties is part of the file format.
const PLACE = ['x', 'y', 'rotation', 'scaleX', 'scaleY', 'skewX', 'skewY'] as const;
const REST = ['anchorX', 'anchorY', 'opacity', 'tint', 'zOrder', 'globalZOrder'] as const;
const FLAGS = ['visible', 'paused', 'flipX', 'flipY'] as const;

const values = /* @__PURE__ */ new Float64Array(19);
/** For each node, whether it leaves those properties as `NodeBase` defines them. */
const plainNodes = /* @__PURE__ */ new WeakMap<SceneNode, boolean>();

/** A node's numbers and flags, in an array that the next call reuses. */
export function valuesOf(node: SceneNode): Float64Array {
  const data = node._data;
  // The getters finish postponed work, such as a layout, which may change any value.
  if (data.postponed || !(plainNodes.get(node) ?? checkPlain(node))) {
    const numbers = [...PLACE, 'width' as const, 'height' as const, ...REST].map((key) => node[key] + 0);
    values.set([...numbers, ...FLAGS.map((key) => Number(node[key]))]);
    return values;
  }
  values[0] = data.x;
  values[1] = data.y;
  values[2] = data.rotation;
  values[3] = data.scaleX;
  values[4] = data.scaleY;
  values[5] = data.skewX;
  values[6] = data.skewY;
  // Many kinds of node work out their own size.
  values[7] = node.width + 0;
  values[8] = node.height + 0;
  values[9] = data.anchorX;
  values[10] = data.anchorY;
  values[11] = data.opacity;
  values[12] = data.tint;
  values[13] = data.zOrder;
  values[14] = data.globalZOrder;
  values[15] = Number(data.visible);
  values[16] = Number(data.paused);
  values[17] = Number(data.flipX);
  values[18] = Number(data.flipY);
  return values;
}

function checkPlain(node: SceneNode): boolean {
  let isPlain = true;
  for (let owner: object = node; owner !== NodeBase.prototype; owner = Object.getPrototypeOf(owner))
    for (const keys of [PLACE, REST, FLAGS]) for (const key of keys) isPlain &&= !Object.hasOwn(owner, key);
  plainNodes.set(node, isPlain);
  return isPlain;
}
