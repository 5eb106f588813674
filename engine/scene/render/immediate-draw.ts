import { multiply } from 'gl-matrix/esm/mat4.js';
import { getContextState } from '../../core/context-state.js';
import { resetDrawState, resetRawState } from '../../core/gl-state.js';
import { forgetTarget } from '../../core/gl-target.js';
import { rememberTarget } from '../../gl/render-target.js';
import { Rect } from '../../math/rect.js';
import type { BlendMode } from '../../renderer/blend-mode.js';
import { Renderer2D } from '../../renderer/renderer-2d.js';
import { type NodeData, WorldTransform } from '../graph/node-data.js';
import { rectangleOf } from '../graph/world-transform.js';
import type { RenderPass } from './render-pass.js';

const scratch = /* @__PURE__ */ new WorldTransform();
const bounds = /* @__PURE__ */ new Rect();

/** A group's transform and colour in the pass's view. It is valid until the next call. */
function transformIn({ view }: RenderPass, data: NodeData): WorldTransform {
  return view.groups.read(view.sprites.store.slots.groups[data.slot], scratch);
}

/** The renderer, ready to draw in a node's own space and colours. Its scene stays open for the next node's hook. */
export function rendererFor(pass: RenderPass, data: NodeData, blendMode: BlendMode): Renderer2D {
  const renderer = Renderer2D.for(pass.gl);
  if (!pass.hasRawState) resetRawState(pass.gl);
  pass.hasRawState = true;
  if (!getContextState(pass.gl).activeBatch) renderer.beginScene(pass.view);
  const transform = transformIn(pass, data);
  renderer._batcher.stencilOnly = pass.isStencilOnly;
  renderer.blendMode = pass.isStencilOnly ? 'normal' : blendMode;
  // A mask's shape counts, however faint its nodes are.
  if (pass.isStencilOnly) renderer.setTransform(transform);
  else renderer.setTransform(transform, transform.tint, transform.opacity);
  return renderer;
}

/** Hands the context to a user's raw calls, and restores the pass's state whatever they did. */
export function renderRaw(pass: RenderPass, data: NodeData, render: (matrix: Float32Array) => void): void {
  const { gl } = pass;
  const { a, b, c, d, tx, ty } = transformIn(pass, data);
  const model = new Float32Array([a, b, 0, 0, c, d, 0, 0, 0, 0, 1, 0, tx, ty, 0, 1]);
  pass.endBatch();
  if (!pass.clip) pass.clearStencil();
  const restoreTarget = rememberTarget(gl);
  const restoreMatrix = pass.view.effects?.showWholeView(gl);
  resetDrawState(gl);
  if (pass.isStencilOnly) gl.colorMask(false, false, false, false);
  forgetTarget(gl);
  const state = getContextState(gl);
  const { isInRawMask } = state;
  state.isInRawMask = pass.isStencilOnly;
  try {
    render(multiply(model, pass.view.viewProjection, model));
  } finally {
    state.isInRawMask = isInRawMask;
    pass.endBatch();
    restoreTarget();
    restoreMatrix?.();
    if (pass.restoreMaskStencil) pass.restoreMaskStencil();
    else pass.clip = null;
  }
}

/** Whether a node's rectangle, grown by `margin` of its own units, may reach into the view. */
export function isNearView(pass: RenderPass, data: NodeData, margin: number): boolean {
  const { a, b, c, d, tx, ty } = transformIn(pass, data);
  const { x, y, width, height } = rectangleOf(data, bounds);
  const matrix = pass.view.viewProjection;
  for (let axis = 0; axis < 2; axis++) {
    // What a unit of the node's x, and of its y, adds along this axis of clip space, where the view is -1 to 1.
    const perX = matrix[axis] * a + matrix[4 + axis] * b;
    const perY = matrix[axis] * c + matrix[4 + axis] * d;
    const origin = matrix[axis] * tx + matrix[4 + axis] * ty + matrix[12 + axis];
    const middle = origin + perX * (x + width / 2) + perY * (y + height / 2);
    if (Math.abs(middle) > 1 + Math.abs(perX) * (width / 2 + margin) + Math.abs(perY) * (height / 2 + margin))
      return false;
  }
  return true;
}
