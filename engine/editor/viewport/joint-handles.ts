import { Affine } from '../../math/affine.js';
import type { Vector2 } from '../../math/vector.js';
import type { Item } from '../../scene-files/scene-data.js';
import type { SceneDocument } from '../model/scene-document.js';
import { COLORS } from './colors.js';
import { type Changes, type Handle, placeIn, pointHandle, type ToolContext } from './handle.js';
import type { Mirror } from './mirror.js';
import { add, ORIGIN } from './outlines.js';
import { baseOf, readPlain, writePlain } from './plain-values.js';
import { isInvertible, type Target } from './targets.js';
import { tidyPoint } from './tidy.js';

/** One of the two points that a joint holds. */
interface JointEnd {
  readonly item: Item;
  readonly key: string;
  /** In the world. */
  readonly at: Vector2;
  /** From the space that the point is stored in to the world. */
  readonly space: Affine;
}

const isJoint = (document: SceneDocument, item: Item): boolean => !!baseOf(document, item, 'Joint', 'DragJoint');

/** A line of the world for each joint, from its node through its anchors. */
export function jointOutlines(context: ToolContext, mirror: Mirror): Vector2[][] {
  return jointsOf(context, mirror).map((ends) => [mirror.node.localToWorld(ORIGIN), ...ends.map(({ at }) => at)]);
}

export function jointHandles(context: ToolContext, { mirror }: Target): Handle[] {
  const ends = jointsOf(context, mirror).flatMap((each) => each.toReversed());
  return ends.map(({ item, key, at, space }) =>
    pointHandle(context, {
      name: `${item.id} ${key}`,
      label: 'Edit joint',
      color: COLORS.joint,
      look: key === 'anchor' ? 'round' : 'square',
      at,
      move(pointer) {
        const point = placeIn(context, pointer, space);
        const changes: Changes = [[item.id, { [key]: writePlain(context.document, item, key, point) }]];
        return { changes, readout: `${point.x}, ${point.y}` };
      },
    }),
  );
}

/** Moves the point at which a joint holds its own body by an offset of its node's space. */
export function shiftJoint(document: SceneDocument, item: Item, offset: Vector2): Changes {
  const anchor = isJoint(document, item) && readPlain<Vector2>(document, item, 'anchor');
  return anchor ? [[item.id, { anchor: writePlain(document, item, 'anchor', tidyPoint(add(anchor, offset))) }]] : [];
}

function jointsOf({ document, tree }: ToolContext, { data, node }: Mirror): JointEnd[][] {
  const joints = data.components.filter((item) => isJoint(document, item));
  return joints.map((item) => {
    const other = document.tree.ownerOf(readPlain<string>(document, item, 'other') ?? '');
    const otherSpace = other && tree.mirrors.get(other.id)?.node.worldTransform;
    const spaces = { anchor: node.worldTransform, otherAnchor: otherSpace ?? new Affine(), target: new Affine() };
    return Object.entries(spaces).flatMap(([key, space]) => {
      const stored = readPlain<Vector2>(document, item, key);
      // Unset, a rope or a spring ends at the other node, and any other joint at its own anchor.
      const point =
        stored ?? (stored === null && other && baseOf(document, item, 'DistanceJoint') ? ORIGIN : undefined);
      return point && isInvertible(space) ? { item, key, at: space.apply(point), space } : [];
    });
  });
}
