import { describe } from '../../checks/checks.js';
import { boundsOf } from '../../math/geometry.js';
import { Rect } from '../../math/rect.js';
import type { Size } from '../../math/vector.js';
import { tryCall } from '../../scene/graph/hooks.js';
import type { Listener } from '../../scene/graph/listener.js';
import type { Attachment } from '../../scene/graph/node-data.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import { rectangleOf } from '../../scene/graph/world-transform.js';
import type { SceneLayer } from '../../scene/scene-layer.js';

const scratch = /* @__PURE__ */ new Rect();

export function checkNode(call: string, node: SceneNode): void {
  if (!(node instanceof SceneNode)) throw new TypeError(`${call}: expected a SceneNode, but got ${describe(node)}.`);
}

export function checkString(what: string, text: string): string {
  if (typeof text === 'string') return text;
  throw new TypeError(`${what} must be a string, but got ${describe(text)}.`);
}

/** The node and its ancestors, nearest first. */
export function ancestorsOf(node: SceneNode): SceneNode[] {
  const lineage: SceneNode[] = [];
  for (let each: SceneNode | undefined = node; each; each = each.parent) lineage.push(each);
  return lineage;
}

export function isShown(node: SceneNode): boolean {
  for (let each: SceneNode | undefined = node; each; each = each.parent) if (!each.visible) return false;
  return true;
}

/** The upright rectangle of the view around a node. */
export function viewBoxOf(node: SceneNode): Rect {
  const camera = node.scene?.camera;
  if (camera?.rotation === 0) {
    const world = node.boundingBox;
    const corner = camera.worldToView(world);
    return new Rect(corner.x, corner.y, world.width * camera.zoom, world.height * camera.zoom);
  }
  const { x, y, right, top } = rectangleOf(node._data);
  const corners = [x, right].flatMap((across) => [y, top].map((up) => node.localToView({ x: across, y: up })));
  return boundsOf(corners);
}

/** Moves a node so that its rectangle, as scaled and flipped, has its bottom left there in its parent's space. */
export function placeCorner({ _data: data }: SceneNode, left: number, bottom: number): void {
  const { x, y, right, top } = rectangleOf(data, scratch);
  const across = data.flipX ? -data.scaleX : data.scaleX;
  const up = data.flipY ? -data.scaleY : data.scaleY;
  data.x = left - Math.min(x * across, right * across);
  data.y = bottom - Math.min(y * up, top * up);
}

/** The size that a node takes up in its parent, rotation apart. */
export function scaledSize({ _data: data }: SceneNode): Size {
  const { width, height } = data.extent ?? data;
  return { width: width * Math.abs(data.scaleX), height: height * Math.abs(data.scaleY) };
}

/** Runs as a node comes into a scene. What it returns, if anything, runs as the node leaves. */
type Join = (scene: SceneLayer) => (() => void) | undefined;

/** Calls `join` each time that the node comes into a scene, even after `removeFromParent`. For a widget's own parts. */
export function onEachEnter(node: SceneNode, join: Join): void {
  node._data.attach(attachmentFor(join));
}

/**
 * The same until the node is removed for good, which calls `onEnd`. `onStart` is the attachment's `_start`, for work
 * that may call user code. Returns a way to end it sooner.
 */
export function untilDestroyed(
  node: SceneNode,
  join: Join,
  { onStart, onEnd }: { onStart?: () => void; onEnd?: () => void },
): () => void {
  let isDue = false;
  const attachment: Attachment = attachmentFor((scene) => {
    isDue = true;
    return join(scene);
  });
  attachment._notify = (context) => {
    if (!isDue || !node.scene?.isAttached || !onStart) return;
    isDue = false;
    tryCall(context, onStart);
  };
  const end = (): void => {
    attachment._leave();
    node._data.release(attachment);
    onEnd?.();
  };
  attachment._destroy = end;
  node._data.attach(attachment);
  isDue = false;
  return end;
}

/** Adds a listener that comes back with its node, so that a widget which shows always works. */
export function addOwnListener<Kind extends Listener>(node: SceneNode, listener: Kind): Kind {
  const add = (): Kind => (listener.isAdded ? listener : node.addListener(listener));
  onEachEnter(node, () => void add());
  return add();
}

function attachmentFor(join: Join): Attachment {
  let onLeave: (() => void) | undefined;
  const leave = (): void => {
    onLeave?.();
    onLeave = undefined;
  };
  return { _enter: (stage) => (onLeave = join(stage.scene as SceneLayer)), _leave: leave, _destroy: leave };
}
