/**
 * How a new colour combines with the colour already drawn. `erase` cuts holes in a framebuffer or a transparent canvas.
 * On those two targets, `multiply` costs two draw calls for each quad.
 */
export type BlendMode = 'normal' | 'add' | 'multiply' | 'screen' | 'erase';

export const BLEND_MODES: readonly BlendMode[] = ['normal', 'add', 'multiply', 'screen', 'erase'];

/** Sets the blend state, for premultiplied colours. `multiply` alone is exact only on an opaque target. */
export function applyBlendMode(gl: WebGL2RenderingContext, mode: BlendMode): void {
  const source = mode === 'multiply' ? gl.DST_COLOR : mode === 'erase' ? gl.ZERO : gl.ONE;
  const target = mode === 'add' ? gl.ONE : mode === 'screen' ? gl.ONE_MINUS_SRC_COLOR : gl.ONE_MINUS_SRC_ALPHA;
  gl.enable(gl.BLEND);
  gl.blendEquation(gl.FUNC_ADD);
  gl.blendFuncSeparate(source, target, mode === 'erase' ? gl.ZERO : gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}
