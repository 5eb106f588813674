/** How new colour meets what is already there. `erase` cuts holes in a framebuffer or a transparent canvas. */
export type BlendMode = 'normal' | 'add' | 'multiply' | 'screen' | 'erase';

export const BLEND_MODES: readonly BlendMode[] = ['normal', 'add', 'multiply', 'screen', 'erase'];

/** Colours are premultiplied on both sides. */
export function applyBlendMode(gl: WebGL2RenderingContext, mode: BlendMode): void {
  const source = mode === 'multiply' ? gl.DST_COLOR : mode === 'erase' ? gl.ZERO : gl.ONE;
  const target = mode === 'add' ? gl.ONE : mode === 'screen' ? gl.ONE_MINUS_SRC_COLOR : gl.ONE_MINUS_SRC_ALPHA;
  gl.enable(gl.BLEND);
  gl.blendEquation(gl.FUNC_ADD);
  gl.blendFuncSeparate(source, target, mode === 'erase' ? gl.ZERO : gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}
