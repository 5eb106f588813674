import { viewSizeOf } from '../../core/context-state.js';
import type { TargetState } from '../../core/gl-target.js';
import type { RectLike } from '../../math/rect.js';
import type { OwningView } from '../graph/node-data.js';

/** The view's rectangle in whole pixels, within the layer's. Views that share an edge share its pixel boundary. */
export function targetOf(gl: WebGL2RenderingContext, view: OwningView, layer: TargetState): TargetState {
  if (!view._viewport && view.background === undefined) return layer;
  const size = viewSizeOf(gl);
  const { x, y, width, height } = view._viewport ?? { x: 0, y: 0, width: size.width, height: size.height };
  const toX = (at: number): number => layer.viewport.x + Math.round((at * layer.viewport.width) / size.width);
  const toY = (at: number): number => layer.viewport.y + Math.round((at * layer.viewport.height) / size.height);
  const viewport = { x: toX(x), y: toY(y), width: toX(x + width) - toX(x), height: toY(y + height) - toY(y) };
  return { ...layer, viewport, scissor: intersect(intersect(viewport, layer.viewport), layer.scissor ?? viewport) };
}

export function intersect(first: Readonly<RectLike>, second: Readonly<RectLike>): RectLike {
  const x = Math.max(first.x, second.x);
  const y = Math.max(first.y, second.y);
  const width = Math.max(0, Math.min(first.x + first.width, second.x + second.width) - x);
  const height = Math.max(0, Math.min(first.y + first.height, second.y + second.height) - y);
  return { x, y, width, height };
}
