import { getContextState } from '../../core/context-state.js';
import { setStencilTest } from '../../core/gl-target.js';
import type { Clip, NodeData, RenderPass } from '../graph/node-data.js';

// Painters leave Renderer2D's scene open, so that neighbours in the draw order share a draw call.

/** Draws what painters have queued, and closes their scene. */
export function endPainting({ gl }: RenderPass): void {
  const { activeBatch: drawing } = getContextState(gl);
  try {
    drawing?.flush();
  } finally {
    drawing?.reset();
  }
}

/** Clips what follows, or with no clip stops clipping. */
export function useClip(pass: RenderPass, clip: Clip | undefined): void {
  endPainting(pass);
  pass.clip = clip;
  if (clip) clip.apply(pass);
  else setStencilTest(pass.gl, false);
}

/** The nearest clip above a node, up to and including `top`. */
export function clipAbove(data: NodeData, top?: NodeData): Clip | undefined {
  for (let node = data; node !== top && node.parent; node = node.parent) {
    if (node.parent.clip) return node.parent.clip;
  }
  return undefined;
}
