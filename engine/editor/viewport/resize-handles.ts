import { distance, type Vector2 } from '../../math/vector.js';
import { isResizable, localBoundsOf } from '../../scene/graph/node-access.js';
import { checkedNode, poseOfNode } from '../model/queries.js';
import { boxHandles } from './box-handles.js';
import { COLORS } from './colors.js';
import { type Changes, type Handle, type Pointer, pointHandle, REACH, snapped, type ToolContext } from './handle.js';
import { shiftJoint } from './joint-handles.js';
import { hasSize, ORIGIN, subtract } from './outlines.js';
import { shiftShapes } from './shapes.js';
import { changeOf, hasProperties, moveBy, type Target } from './targets.js';
import { tidy, tidyChange } from './tidy.js';

/** Handles for one node's width and height, and for its anchor point. */
export function resizeHandles(context: ToolContext, target: Target): Handle[] {
  const { node, data } = target.mirror;
  const stored = data.properties;
  const { width, height, anchorX, anchorY } = node;
  const box = localBoundsOf(node);
  // A node whose content has an extent of its own ignores its size and its anchor.
  if (
    box.width !== width ||
    box.height !== height ||
    distance(box, { x: -anchorX * width, y: -anchorY * height }) > 1e-6
  )
    return [];
  const sides = boxHandles(context, {
    name: 'size',
    label: 'Resize',
    color: COLORS.text,
    box,
    space: target.space,
    change: (resized) => [
      ...moveAnchorTo(target, { x: resized.x + anchorX * resized.width, y: resized.y + anchorY * resized.height }),
      // A side that is not dragged stays as it is stored, so that it may go on following the texture or the content.
      changeOf(target, {
        width: resized.width === width ? stored.width : resized.width,
        height: resized.height === height ? stored.height : resized.height,
      }),
    ],
  });
  const canResize = isResizable(node) && hasProperties(target, 'width', 'height');
  const canAnchor = hasSize(node) && hasProperties(target, 'anchorX', 'anchorY');
  return [...(canResize ? sides : []), ...(canAnchor ? [anchorHandle(context, target)] : [])];
}

/** Moves a node so that its anchor point lies at a point of the space that it had. */
function moveAnchorTo(target: Target, point: Vector2): Changes {
  return moveBy([target], subtract(target.space.apply(point), target.space.apply(ORIGIN)));
}

/** The picture, the children and the shapes stay in place. All are written when the drag ends, as there may be many. */
function anchorHandle(context: ToolContext, target: Target): Handle {
  const { document, camera } = context;
  const { id, space, mirror } = target;
  const box = localBoundsOf(mirror.node);
  const pointOf = ({ x, y }: Vector2): Vector2 => ({ x: box.x + x * box.width, y: box.y + y * box.height });
  let anchor = { x: mirror.node.anchorX, y: mirror.node.anchorY };

  function anchorAt(pointer: Pointer): Vector2 {
    const local = space.applyInverse(snapped(context, pointer));
    const exact = { x: (local.x - box.x) / box.width, y: (local.y - box.y) / box.height };
    // The edges and the middle attract the anchor.
    const round = (axis: 'x' | 'y'): number => {
      const isNear = (share: number): boolean =>
        distance(space.apply(pointOf({ ...exact, [axis]: share })), space.apply(local)) * camera.zoom < REACH / 2;
      return [0, 0.5, 1].find(isNear) ?? tidy(exact[axis], pointer.isSnapping ? undefined : 2);
    };
    return { x: round('x'), y: round('y') };
  }

  return pointHandle(context, {
    name: 'anchor',
    label: 'Move anchor',
    color: COLORS.selection,
    look: 'round',
    at: space.apply(ORIGIN),
    move(pointer) {
      anchor = anchorAt(pointer);
      return { changes: [], readout: `anchor ${anchor.x}, ${anchor.y}`, mark: space.apply(pointOf(anchor)) };
    },
    end() {
      const back = subtract(ORIGIN, pointOf(anchor));
      const children = document.tree.childrenOf(id);
      return [
        ...moveAnchorTo(target, pointOf(anchor)),
        [id, { anchorX: anchor.x, anchorY: anchor.y }],
        ...children.map((child): Changes[number] => {
          const { x, y } = poseOfNode(document, checkedNode(document, child));
          return [child, { x: tidyChange(x, x + back.x), y: tidyChange(y, y + back.y) }];
        }),
        ...mirror.data.components.flatMap((item) => [
          ...shiftShapes(document, item, back),
          ...shiftJoint(document, item, back),
        ]),
      ];
    },
  });
}
