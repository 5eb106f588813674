import type { Application } from '../core/application.js';
import { nameOfListener, nameOfNode } from '../diagnostics/common/describe.js';
import type { TracedEvent, TraceStep } from '../diagnostics/trace/traced-event.js';
import type { EngineEvent } from '../events/event.js';
import { Rect } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import { listenersOf } from '../scene/graph/listener.js';
import { hitTestInView, parallaxOffsetOf } from '../scene/graph/parallax-access.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import { isWithin } from '../scene/graph/traversal.js';
import { viewAt } from '../scene/input/view-at.js';
import { SceneLayer } from '../scene/scene-layer.js';
import type { SceneView } from '../scene/scene-view.js';
import { isDisabled } from '../ui/focus/semantics.js';
import { Dialog } from '../ui/widgets/dialog.js';

/** Fractions of a node's bounds to try, from the middle outwards. */
const FRACTIONS = [0.5, 0.3, 0.7, 0.1, 0.9, 0.02, 0.98];
const OUT_OF_VIEW = 'it is out of view, or clipped';
const NOTHING_SHOWS = 'it has no size, and nothing in it shows';

/**
 * A point in view coordinates where the node shows, near its middle. A view with the node in front is preferred.
 * @param pressStart Where a press that moves to the node began. That press keeps its view, so that view comes first.
 */
export function visiblePointOf(node: SceneNode, pressStart?: Readonly<Vector2>): Vector2 | undefined {
  const { scene } = node;
  if (!scene?._host) return undefined;
  const pressed = pressStart && viewAt(scene._context, pressStart);
  const inPressedView = pressed?.shows(node) && pointIn(pressed, node);
  if (inPressedView) return inPressedView;
  const points = scene._context.views.flatMap((view) => (view.shows(node) && pointIn(view, node)) || []);
  if (points.length < 2) return points[0];
  const isInFront = (point: Vector2): boolean =>
    isWithin(SceneLayer.prototype.nodesAt.call(scene, point)[0]?._data, node._data);
  return points.find(isInFront) ?? points[0];
}

/** Points at which the node shows, each with its view, from the node's middle outwards. */
export function* visiblePointsOf(node: SceneNode): Generator<[Vector2, SceneView]> {
  const views = node.scene?._host ? node.scene._context.views : [];
  for (const view of views) if (view.shows(node)) for (const point of pointsIn(view, node)) yield [point, view];
}

const pointIn = (view: SceneView, node: SceneNode): Vector2 | undefined => pointsIn(view, node).next().value;

/** Points where one view shows the node, and no other view covers that view. */
function* pointsIn(view: SceneView, node: SceneNode): Generator<Vector2, undefined> {
  const { width, height } = view._context.scene.app.window;
  const window = new Rect(0, 0, width, height);
  const box = node.boundingBox;
  const offset = parallaxOffsetOf(node, view);
  box.x += offset.x;
  box.y += offset.y;
  if (box.width === 0 || box.height === 0) return;
  // A node may be far bigger than the view, so the part of its bounds in view is tried as well.
  const seen = view.camera.visibleRect;
  const [left, bottom] = [Math.max(box.x, seen.x), Math.max(box.y, seen.y)];
  const [right, top] = [Math.min(box.right, seen.right), Math.min(box.top, seen.top)];
  if (left > right || bottom > top) return;
  for (const up of FRACTIONS) {
    for (const across of FRACTIONS) {
      const world = { x: left + (right - left) * across, y: bottom + (top - bottom) * up };
      const point = view.worldToView(world);
      if (window.containsPoint(point) && viewAt(view._context, point) === view && hitTestInView(node, view, world))
        yield point;
    }
  }
}

/** The view point at which to press a node, or a descendant if the node has no size. Otherwise a string says why there is none. */
export function findTargetPoint(app: Application, node: SceneNode, pressStart?: Readonly<Vector2>): Vector2 | string {
  if (!node.scene) return 'it is in no scene';
  if (isDisabled(node)) return 'it is disabled';
  if (!app.layers.includes(node.scene)) return `its layer "${node.scene.name}" is not in this app's stack`;
  for (let each: SceneNode | undefined = node; each; each = each.parent) {
    if (!each.visible) return `${each === node ? 'it' : `its ancestor ${nameOfNode(each)}`} is not visible`;
  }
  const { width, height } = node.boundingBox;
  for (const each of width * height > 0 ? [node] : node.findAll(() => true)) {
    const point = visiblePointOf(each, pressStart);
    if (point) return point;
  }
  return width * height > 0 ? OUT_OF_VIEW : NOTHING_SHOWS;
}

/** Whether a result of `findTargetPoint` is a reason that scrolling may remove. */
export const isOutOfView = (found: Vector2 | string): boolean => found === OUT_OF_VIEW || found === NOTHING_SHOWS;

/** Whether a press on the node would fall within a dialog's `inputDelay`, or repeat the click that closed a dialog. */
export function isTooSoon({ scene }: SceneNode, press: EngineEvent): boolean {
  if (scene instanceof Dialog && scene._isIgnoringInput) return true;
  return scene?._host?.app._systems.filterPress(press, [scene]).length === 0;
}

/** Why a press did not get to the node that it was meant for. Undefined if it did. */
export function explainMiss(node: SceneNode, traced: TracedEvent): string | undefined {
  const { steps, stoppedBy } = traced;
  if (steps.some((step) => step.node && step.outcome !== 'cancelled' && isWithin(step.node._data, node._data)))
    return undefined;
  if (!steps.some(({ layer }) => layer === node.scene))
    return stoppedBy
      ? `it is covered by ${describeCover(stoppedBy)}`
      : 'the Application kept the press from its layers';

  const listeners = listenersOf(node).filter(({ _hooks }) => _hooks.onPointerDown !== undefined);
  const cover = stoppedBy?.listener && stoppedBy.layer === node.scene ? stoppedBy : undefined;
  // A node with no listener is usually picked by its parent's listener, or by a listener for the whole scene.
  const isInFront = cover?.listener?._hitTest && cover.node && !isWithin(node._data, cover.node._data);
  if (listeners.length === 0 && !isInFront) return undefined;
  if (listeners.length > 0 && !listeners.some(({ _isActive }) => _isActive))
    return listeners.some(({ enabled }) => enabled) ? 'it is paused' : 'its listener is disabled';
  return cover ? `it is covered by ${describeCover(cover)}` : 'none of its listeners heard the press';
}

function describeCover({ layer, listener, node }: TraceStep): string {
  const where = `${layer.modal ? 'modal ' : ''}layer "${layer.name}"`;
  if (!listener) return `the ${where}`;
  return `${node ? nameOfNode(node) : `a ${nameOfListener(listener)}`} in the ${where}`;
}
