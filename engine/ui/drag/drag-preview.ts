import { describe } from '../../checks/checks.js';
import type { Vector2 } from '../../math/vector.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import { RenderTextureNode } from '../../scene/nodes/render-texture-node.js';
import type { SceneView } from '../../scene/scene-view.js';
import { holdInert, viewPoseOf } from '../base/floating-layer.js';
import { themeOf } from '../base/theme.js';
import { roundToPixels } from '../base/theme-lengths.js';
import { withParallax } from '../base/views.js';
import type { DragSession } from './drag-session.js';

/** The longest side of a snapshot, in pixels. Every device allows it. */
const MAX_PIXELS = 2048;
/** The target shows through a snapshot. */
const SNAPSHOT_OPACITY = 0.85;

/**
 * Adds a drag's preview to a parent whose units are view units, at the size that the source has on screen.
 * @param grip The point of the source that the drag holds, in view coordinates.
 * @returns A function that moves the preview to a point.
 */
export function addPreview<Data>(
  { draggable, source, data, app }: DragSession<Data>,
  parent: SceneNode,
  view: SceneView,
  grip: Readonly<Vector2>,
): (point: Readonly<Vector2>) => void {
  const pose = viewPoseOf(source, view);
  const scale = Math.max(pose.scaleX, Math.abs(pose.scaleY));
  const { preview } = draggable;
  const node = preview ? preview(data) : snapshotOf(source, scale * (app.window.pixelRatio || 1), pose.rotation === 0);
  if (node === undefined) return () => undefined;
  if (!(node instanceof SceneNode) || node.parent)
    throw new TypeError(
      `Draggable: preview must return a new node, or undefined for none, but gave ${describe(node)}.`,
    );
  const holder = Object.assign(parent.addChild(holdInert(node)), preview ? { scaleX: scale, scaleY: scale } : pose);
  // A snapshot starts where the source is. Any other preview has its anchor at the pointer.
  const origin = preview ? grip : view.worldToView(withParallax(source, source.localToWorld({ x: 0, y: 0 }), view));
  const theme = themeOf(source);
  return ({ x, y }) => {
    holder.x = origin.x + roundToPixels(theme, x - grip.x);
    holder.y = origin.y + roundToPixels(theme, y - grip.y);
  };
}

/** A picture of a node's rectangle, descendants included, placed in the node's own space. */
function snapshotOf(source: SceneNode, resolution: number, isUpright: boolean): SceneNode | undefined {
  const area = localBoundsOf(source);
  if (!(area.width * area.height * resolution > 0)) return undefined;
  const picture = new RenderTextureNode(source, {
    ...area.center,
    area,
    resolution: Math.min(resolution, (MAX_PIXELS - 1) / Math.max(area.width, area.height)),
    filter: isUpright ? 'nearest' : 'linear',
    live: false,
    opacity: SNAPSHOT_OPACITY,
  });
  picture.onExit = () => picture.texture.dispose();
  return picture;
}
