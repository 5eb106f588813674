import { Affine } from '../../math/affine.js';
import { boundsOf } from '../../math/geometry.js';
import { invertInto } from '../../math/invert.js';
import { type Pose, transformPose } from '../../math/pose.js';
import type { Vector2 } from '../../math/vector.js';
import { ownValue } from '../../schema/json.js';
import type { PropertyChanges } from '../model/property-edits.js';
import { ancestorsOf, poseOfNode } from '../model/queries.js';
import type { Changes } from './handle.js';
import type { Mirror } from './mirror.js';
import { ORIGIN, outlineOf } from './outlines.js';
import { pinnedKeysOf } from './pins.js';
import type { OpenScene } from './preview-layer.js';
import { tidy, tidyAngle, tidyChange } from './tidy.js';

/** A node that the tools change, as it was when they took hold of it. */
export interface Target {
  readonly id: string;
  readonly mirror: Mirror;
  readonly pose: Pose;
  /** From the parent's space to the world, and from the node's own. */
  readonly parentSpace: Affine;
  readonly space: Affine;
  /** The properties that the node's parent or its pin decides. */
  readonly driven: readonly string[];
}

export const isInvertible = ({ a, b, c, d }: Affine): boolean => Number.isFinite(1 / (a * d - b * c));

/** The selected nodes that are neither hidden nor locked, without those that a selected ancestor carries along. */
export function targetsOf({ document, tree }: OpenScene): Target[] {
  const { selection, hidden, locked } = document;
  const isFree = (id: string): boolean => !hidden.has(id) && !locked.has(id);
  return selection.ids.flatMap((id) => {
    const mirror = tree.mirrors.get(id);
    const parentSpace = mirror?.node.parent?.worldTransform;
    if (!mirror || !parentSpace || !isInvertible(parentSpace) || !isFree(id)) return [];
    if (!ancestorsOf(document, id).every((each) => isFree(each) && !selection.has(each))) return [];
    const { node, parent, data } = mirror;
    const driven = [
      ...(parent?.preview.schema.drives?.(parent.node as never, node) ?? []),
      ...pinnedKeysOf(document, mirror),
    ];
    return { id, mirror, pose: poseOfNode(document, data), parentSpace, space: node.worldTransform, driven };
  });
}

/** What turning and scaling keep in place: one node's anchor point, or the middle of several nodes. */
export function pivotOf(targets: readonly Target[]): Vector2 {
  if (targets.length === 1) return targets[0].space.apply(ORIGIN);
  return boundsOf(targets.flatMap(({ mirror }) => outlineOf(mirror.node))).center;
}

/** Whether a node's kind stores these properties, and no layout or pin works them out instead. */
export const hasProperties = ({ mirror, driven }: Target, ...keys: string[]): boolean =>
  keys.every((key) => ownValue(mirror.schema.properties, key) !== undefined && !driven.includes(key));

/** The change for a target, without the properties that its kind lacks. */
export const changeOf = (target: Target, changes: PropertyChanges): Changes[number] => [
  target.id,
  Object.fromEntries(Object.entries(changes).filter(([key]) => hasProperties(target, key))),
];

/** An offset of the world, in some space. */
export function offsetIn(space: Affine, offset: Vector2): Vector2 {
  return new Affine().set(space.a, space.b, space.c, space.d, 0, 0).applyInverse(offset);
}

/** Moves nodes by an offset of the world. */
export function moveBy(targets: readonly Target[], offset: Vector2): Changes {
  return targets.map((target) => {
    const [{ x, y }, local] = [target.pose, offsetIn(target.parentSpace, offset)];
    return changeOf(target, { x: tidyChange(x, x + local.x), y: tidyChange(y, y + local.y) });
  });
}

/** Applies a turn or a scale of the world about a pivot, whatever the transforms of the nodes' parents. */
export function transformAbout(targets: readonly Target[], pivot: Vector2, { a, b, c, d }: Affine): Changes {
  const change = new Affine().set(a, b, c, d, pivot.x - a * pivot.x - c * pivot.y, pivot.y - b * pivot.x - d * pivot.y);
  return targets.map((target) => {
    const { pose, parentSpace } = target;
    const local = invertInto(new Affine(), parentSpace);
    const after = transformPose(pose, local.multiply(local, change).multiply(local, parentSpace));
    const entries = (Object.keys(pose) as (keyof Pose)[]).map((key) => {
      const isAngle = key === 'rotation' || key === 'skewX' || key === 'skewY';
      return [key, tidyChange(pose[key], after[key], isAngle ? tidyAngle : tidy)];
    });
    // One node stays where it is, even if a layout shows it away from its stored position.
    return changeOf(target, { ...Object.fromEntries(entries), ...(targets.length === 1 && { x: pose.x, y: pose.y }) });
  });
}
