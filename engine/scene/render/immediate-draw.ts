import { getContextState } from '../../core/context-state.js';
import { Renderer2D } from '../../renderer/renderer-2d.js';
import type { NodeData, RenderPass } from '../graph/node-data.js';
import { rectangleOf } from '../graph/world-transform.js';

/** The renderer, ready to draw in a node's own space and colours. Its scene stays open for the next painter. */
export function rendererFor(pass: RenderPass, data: NodeData): Renderer2D {
  const renderer = Renderer2D.for(pass.gl);
  if (!getContextState(pass.gl).activeBatch) renderer.beginScene(pass);
  const placement = pass.worldTransformOf(data);
  renderer.blendMode = data.blendMode;
  // A mask's shape counts, however faint the nodes above it are.
  if (renderer._batcher.stencilOnly) renderer.setTransform(placement);
  else renderer.setTransform(placement, placement.tint, placement.opacity);
  return renderer;
}

/** Draws a node's rectangle, with its picture if it has one, without the scene's buffers. */
export function paintQuad(pass: RenderPass, data: NodeData): void {
  const { center, width, height } = rectangleOf(data);
  const renderer = rendererFor(pass, data);
  if (data.texture) renderer.drawTexture(data.texture, center.x, center.y, width, height);
  else renderer.drawQuad(center.x, center.y, width, height, data.color);
}
