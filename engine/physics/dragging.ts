import { checkFunction, checkKeys, checkNonNegative } from '../checks/checks.js';
import { cos, Listener, type SceneLayer, SceneNode, type ScenePress, sin, type Vector2 } from '../index.js';
import { DragJoint } from './drag-joint.js';
import { checkMask } from './fixture.js';
import { needWorld } from './physics-world.js';
import type { RigidBody } from './rigid-body.js';

/** Options for `enableDragging`. */
export interface EnableDraggingOptions {
  /** The groups that can be dragged, all by default. */
  mask?: number;
  /** Return false to leave a dynamic body under the pointer alone. */
  canDrag?: (body: RigidBody) => boolean;
  /** How far a press may miss a body and still take it, in view units. 0 by default. It makes small bodies fit a finger. */
  margin?: number;
}

/**
 * Lets each finger, and the left mouse button, drag the front dynamic body under it. Such a press is swallowed. The
 * nodes' own listeners come first. Remove or disable the returned listener to stop.
 */
export function enableDragging(scene: SceneLayer, options: EnableDraggingOptions = {}): Listener {
  checkKeys('enableDragging', options, ['mask', 'canDrag', 'margin']);
  const { mask = -1, canDrag = () => true, margin = 0 } = options;
  checkMask('enableDragging: mask', mask);
  checkFunction('enableDragging: canDrag', canDrag);
  checkNonNegative('enableDragging: margin', margin);
  const physics = needWorld('enableDragging', scene);
  const joints = new Map<ScenePress, DragJoint>();

  /** Takes the front body at a point of the view. */
  const grab = (press: ScenePress, point: Vector2): boolean => {
    const { view } = press.touch;
    const world = view.viewToWorld(point);
    const bodies = physics.queryPoint(world, mask).filter((body) => isDraggable(body) && view.shows(body.node));
    const hits = bodies.length > 0 ? scene.nodesAt(point) : [];
    // A node that covers the point and is not hit there has been clipped.
    const nodes = bodies
      .filter(({ node }) => hits.includes(node) || !node.containsLocalPoint(node.worldToLocal(world)))
      .flatMap((body) => (canDrag(body) ? body.node : []));
    // Overlapping bodies go by their nodes' draw order. Nodes that draw nothing there go by age, the newest first.
    const node = hits.find((hit) => nodes.includes(hit)) ?? nodes.at(-1);
    if (!node) return false;
    const joint = new PointerJoint(press, node.worldToLocal(world));
    SceneNode.prototype.addComponent.call(node, joint);
    joints.set(press, joint);
    return true;
  };
  const release = (press: ScenePress): void => {
    joints.get(press)?.remove();
    joints.delete(press);
  };
  const listener = new Listener({
    swallow: true,
    onPointerDown: (press) => press.isTouch && pointsAround(press.touch, margin).some((point) => grab(press, point)),
    onEnded: release,
    onCancelled: release,
    onRemoved: () => [...joints.keys()].forEach(release),
  });
  return scene.addListener(listener, 1);
}

/** Keeps its target under a pointer, also while the pointer stays still and the camera moves. */
class PointerJoint extends DragJoint {
  override transient = true;

  constructor(
    private readonly press: ScenePress,
    anchor: Vector2,
  ) {
    super({ target: press.touch.world, anchor });
  }

  override onUpdate(): void {
    const { touch } = this.press;
    const { x, y } = touch.view.viewToWorld(touch);
    if (x !== this.target.x || y !== this.target.y) this.target = { x, y };
  }
}

/** A point, and then rings of points around it out to `radius`, the nearest first. */
function pointsAround({ x, y }: Vector2, radius: number): Vector2[] {
  const points = [{ x, y }];
  for (const share of radius > 0 ? [0.25, 0.5, 0.75, 1] : [])
    for (let angle = 0; angle < 2 * Math.PI - 0.1; angle += Math.PI / 8)
      points.push({ x: x + radius * share * cos(angle), y: y + radius * share * sin(angle) });
  return points;
}

function isDraggable({ type, node }: RigidBody): boolean {
  for (let each = node; each.parent; each = each.parent) if (each.paused || !each.visible) return false;
  return type === 'dynamic';
}
