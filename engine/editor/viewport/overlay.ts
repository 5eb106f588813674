import type { Color } from '../../math/color.js';
import { boundsOf, grow } from '../../math/geometry.js';
import type { Rect } from '../../math/rect.js';
import { clamp } from '../../math/scalar.js';
import type { Vector2 } from '../../math/vector.js';
import { drawPolygon, drawPolyline } from '../../renderer/polygons.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { drawText } from '../../text/draw-text.js';
import { COLORS } from './colors.js';
import { type DragStep, REACH, type ToolContext } from './handle.js';
import { jointOutlines } from './joint-handles.js';
import { lightOutlines } from './light-handles.js';
import type { Mirror } from './mirror.js';
import { cornersOf, hasSize, ORIGIN, outlineOf } from './outlines.js';
import { baseOf } from './plain-values.js';
import { handlesOf } from './selection-handles.js';
import { isClosed, outlineOfForm, shapesOf } from './shapes.js';

/** More markers than this would hide the scene, so none shows until the camera moves or nodes come and go. */
const MAX_MARKERS = 500;
/** In a larger selection, the shapes, lights and joints are not outlined. */
const MAX_DETAILED = 200;
/** A larger selection gets one outline around all its nodes. */
const MAX_OUTLINED = 1000;

/** What the pointer is doing. */
export interface PointerState {
  /** The name of the handle, and the id of the node, that it is over. */
  readonly handle?: string;
  readonly node?: string;
  readonly box?: Rect;
  readonly step?: DragStep;
  readonly pointer?: Vector2;
}

/** Draws markers, outlines and handles over the scene, in view coordinates. */
export class Overlay {
  /** Describes the view in which there were last too many markers. */
  #crowded = '';

  draw(renderer: Renderer2D, context: ToolContext, state: PointerState): void {
    const { document, tree, camera } = context;
    for (const node of this.#markersIn(context)) drawMarker(renderer, context, node);
    const hovered = tree.mirrors.get(state.node as string);
    if (hovered) drawOutline(renderer, context, hovered.node, 0.6);
    const selected = document.selection.ids.flatMap((id) => tree.mirrors.get(id) ?? []);
    if (selected.length > MAX_OUTLINED) {
      const bounds = boundsOf(selected.flatMap(({ node }) => outlineOf(node)));
      drawPath(renderer, context, cornersOf(bounds), COLORS.selection, true);
    } else for (const { node } of selected) drawOutline(renderer, context, node, 1);
    if (selected.length <= MAX_DETAILED) for (const mirror of selected) drawComponents(renderer, context, mirror);
    for (const handle of handlesOf(context)) handle.draw(renderer, handle.name === state.handle);

    if (state.box) {
      const corners = cornersOf(state.box).map((corner) => camera.worldToView(corner));
      drawPolygon(renderer, corners, COLORS.selection, 0.12);
      drawPolyline(renderer, corners, 1, COLORS.selection, 1, true);
    }
    const mark = state.step?.mark && camera.worldToView(state.step.mark);
    if (mark)
      for (const [radius, color] of [
        [6, COLORS.shadow],
        [5, COLORS.hot],
      ])
        renderer.drawCircle(mark.x, mark.y, radius, color);
    if (state.step && state.pointer) drawReadout(renderer, context, state.step.readout, state.pointer);
  }

  #markersIn({ camera, picker, tree, document }: ToolContext): SceneNode[] {
    const area = grow(camera.visibleRect, REACH / camera.zoom);
    const view = [document.url, tree.mirrors.size, document.hidden.ids.length, ...Object.values(area)].join();
    const markers = view === this.#crowded ? [] : picker.markersNear(area);
    if (markers.length <= MAX_MARKERS) return markers;
    this.#crowded = view;
    return [];
  }
}

function drawPath(
  renderer: Renderer2D,
  { camera }: ToolContext,
  path: Vector2[],
  color: Color,
  closed = false,
  opacity = 1,
): void {
  const points = path.map((point) => camera.worldToView(point));
  drawPolyline(renderer, points, 3.5, COLORS.shadow, 0.35 * opacity, closed);
  drawPolyline(renderer, points, 1.5, color, opacity, closed);
}

/** A diamond, which is red for a problem and yellow for a light. A node that has a size also shows its rectangle. */
function drawMarker(renderer: Renderer2D, context: ToolContext, node: SceneNode): void {
  const { document, tree, camera } = context;
  const { data } = tree.mirrors.get(tree.idOf(node) as string) as Mirror;
  const isLight = data.components.some((item) => baseOf(document, item, 'Light'));
  const color = tree.problems.ofNode(data.id).length > 0 ? COLORS.problem : isLight ? COLORS.light : COLORS.marker;
  const { x, y } = camera.worldToView(node.localToWorld(ORIGIN));
  if (hasSize(node)) drawPath(renderer, context, outlineOf(node), color, true, 0.35);
  renderer.drawRect(x, y, 10, 10, COLORS.shadow, { rotation: Math.PI / 4, opacity: 0.6 });
  renderer.drawRect(x, y, 8, 8, color, { rotation: Math.PI / 4, thickness: 1.5 });
}

function drawOutline(renderer: Renderer2D, context: ToolContext, node: SceneNode, opacity: number): void {
  if (hasSize(node)) return drawPath(renderer, context, outlineOf(node), COLORS.selection, true, opacity);
  const { x, y } = context.camera.worldToView(node.localToWorld(ORIGIN));
  renderer.drawRing(x, y, 11, 1.5, COLORS.selection, opacity);
}

function drawComponents(renderer: Renderer2D, context: ToolContext, mirror: Mirror): void {
  const { document, tree } = context;
  const hasProblem = tree.problems.ofNode(mirror.data.id).length > 0;
  for (const { form, color } of shapesOf(document, mirror)) {
    const outline = outlineOfForm(form, mirror.node.worldTransform);
    drawPath(renderer, context, outline, hasProblem ? COLORS.problem : color, isClosed(form));
  }
  for (const path of lightOutlines(context, mirror)) drawPath(renderer, context, path, COLORS.light, false, 0.7);
  for (const path of jointOutlines(context, mirror)) drawPath(renderer, context, path, COLORS.joint);
}

function drawReadout(renderer: Renderer2D, { camera }: ToolContext, text: string, pointer: Vector2): void {
  const [width, height] = [7 * text.length + 12, 20];
  const x = clamp(pointer.x + 16 + width / 2, width / 2, camera.view.width - width / 2);
  const y = clamp(pointer.y - 26, height / 2, camera.view.height - height / 2);
  renderer.drawRect(x, y, width, height, COLORS.shadow, { cornerRadius: 4, opacity: 0.85 });
  drawText(renderer, text, Math.round(x), Math.round(y), { fontSize: 12, color: COLORS.text });
}
