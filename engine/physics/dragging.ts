import { checkFunction, checkKeys } from '../checks/checks.js';
import { Listener, type SceneLayer, type ScenePress } from '../index.js';
import { DragJoint } from './drag-joint.js';
import { checkMask } from './fixture.js';
import { physicsOf } from './physics-world.js';
import type { RigidBody } from './rigid-body.js';

/** Options for `enableDragging`. */
export interface DraggingOptions {
  /** The groups that can be dragged, all by default. */
  mask?: number;
  /** Return false to leave a dynamic body under the pointer alone. */
  canDrag?: (body: RigidBody) => boolean;
}

/**
 * Lets each finger, and the left mouse button, drag the front dynamic body under it. Such a press is swallowed. The
 * nodes' own listeners come first. Remove or disable the returned listener to stop.
 */
export function enableDragging(scene: SceneLayer, options: DraggingOptions = {}): Listener {
  checkKeys('enableDragging', options, ['mask', 'canDrag']);
  const { mask = -1, canDrag = () => true } = options;
  checkMask('enableDragging: mask', mask);
  checkFunction('enableDragging: canDrag', canDrag);
  const physics = physicsOf(scene);
  const joints = new Map<ScenePress, DragJoint>();

  const grab = (press: ScenePress): boolean => {
    const { world, view } = press.touch;
    const bodies = physics
      .queryPoint(world, mask)
      .filter((body) => isDraggable(body) && view.shows(body.node) && canDrag(body));
    // Overlapping bodies go by their nodes' draw order. Nodes that draw nothing there go by age, the newest first.
    const front =
      bodies.length > 1
        ? scene.nodesAt(press.touch).find((node) => bodies.some((body) => body.node === node))
        : undefined;
    const node = front ?? bodies.at(-1)?.node;
    if (node) joints.set(press, node.addComponent(new DragJoint({ target: world, anchor: node.worldToLocal(world) })));
    return node !== undefined;
  };
  const release = (press: ScenePress): void => {
    joints.get(press)?.remove();
    joints.delete(press);
  };
  const listener = new Listener({
    swallow: true,
    onPointerDown: (press) => press.isTouch && grab(press),
    onMoved(press) {
      const joint = joints.get(press);
      if (joint) joint.target = press.touch.world;
    },
    onEnded: release,
    onCancelled: release,
    onRemoved: () => [...joints.keys()].forEach(release),
  });
  return scene.addListener(listener, 1);
}

function isDraggable({ type, node }: RigidBody): boolean {
  for (let each = node; each.parent; each = each.parent) if (each.paused || !each.visible) return false;
  return type === 'dynamic';
}
