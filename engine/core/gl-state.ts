import { setStencilTest } from './gl-target.js';

/** The switches that change how triangles reach the target, other than blending and the two tests that clip. */
export const RASTER_SWITCHES: readonly number[] = [
  0x0b71, // DEPTH_TEST
  0x0b44, // CULL_FACE
  0x8c89, // RASTERIZER_DISCARD
  0x809e, // SAMPLE_ALPHA_TO_COVERAGE
  0x80a0, // SAMPLE_COVERAGE
];

/** Turns off all of `RASTER_SWITCHES`. */
export function resetRasterState(gl: WebGL2RenderingContext): void {
  for (let index = 0; index < RASTER_SWITCHES.length; index++) gl.disable(RASTER_SWITCHES[index]);
}

/** Restores WebGL's defaults for how uploads read memory. */
export function resetUnpackState(gl: WebGL2RenderingContext): void {
  gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null);
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  gl.pixelStorei(gl.UNPACK_ALIGNMENT, 4);
  gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
  gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 0);
  gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, 0);
}

/** Restores WebGL's defaults for how `readPixels` writes memory. */
export function resetPackState(gl: WebGL2RenderingContext): void {
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
  gl.pixelStorei(gl.PACK_ALIGNMENT, 4);
  gl.pixelStorei(gl.PACK_ROW_LENGTH, 0);
  gl.pixelStorei(gl.PACK_SKIP_ROWS, 0);
  gl.pixelStorei(gl.PACK_SKIP_PIXELS, 0);
}

/** Sets the part of a layer's starting state that the engine's own drawing relies on. */
export function resetEngineState(gl: WebGL2RenderingContext): void {
  resetRasterState(gl);
  resetUnpackState(gl);
  gl.enable(gl.BLEND);
  gl.blendEquation(gl.FUNC_ADD);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.colorMask(true, true, true, true);
  gl.depthMask(true);
}

/** Sets the part that only a user's raw calls can notice. A scene that calls no user's drawing code skips it. */
export function resetRawState(gl: WebGL2RenderingContext): void {
  resetPackState(gl);
  gl.disable(gl.POLYGON_OFFSET_FILL);
  gl.depthFunc(gl.LESS);
  gl.depthRange(0, 1);
  gl.cullFace(gl.BACK);
  gl.frontFace(gl.CCW);
  gl.useProgram(null);
  gl.bindVertexArray(null);
  gl.bindBuffer(gl.ARRAY_BUFFER, null);
  gl.activeTexture(gl.TEXTURE0);
}

/** Sets the state that a layer starts from, except for the target, the viewport and the scissor and stencil tests. */
export function resetDrawState(gl: WebGL2RenderingContext): void {
  resetEngineState(gl);
  resetRawState(gl);
}

/** Turns off the stencil test, and restores the stencil's defaults. */
export function resetStencilState(gl: WebGL2RenderingContext): void {
  setStencilTest(gl, false);
  gl.stencilMask(0xff);
  gl.stencilFunc(gl.ALWAYS, 0, 0xff);
  gl.stencilOp(gl.KEEP, gl.KEEP, gl.KEEP);
}

/** Clears colour to premultiplied channels from 0 to 1, depth to 1 and stencil to 0. Write masks must be on. */
export function clearTarget(gl: WebGL2RenderingContext, red: number, green: number, blue: number, alpha: number): void {
  gl.clearColor(red, green, blue, alpha);
  gl.clearDepth(1);
  gl.clearStencil(0);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
}
