import { getContextState } from '../core/context-state.js';
import { RASTER_SWITCHES } from '../core/gl-state.js';
import { currentViewport } from '../core/gl-target.js';
import { uniformOf } from '../gl/uniform-locations.js';
import { dot, lengthOf } from '../math/vector3.js';
import { FIRST_DATA_UNIT, prepareQuadState } from '../renderer/quad-program.js';
import type { FigureBatch, FigureDraw } from './figure-batch.js';
import { FIGURE_WORDS } from './figure-list.js';
import { FigureProgram } from './figure-program.js';

/** Alphas that round to 0 and to 255 of a byte count as clear and as opaque. */
const MIN_VISIBLE = 0.5 / 255;
const MIN_OPAQUE = 254.5 / 255;
/** A mask covers the pixels where it is at least half opaque, as a 2D mask does. */
const MIN_MASK = 0.5;

/** What a batch is drawn for. A mask writes only to the stencil. A pick sees through translucent pixels that have no id. */
export type Purpose = 'color' | 'mask' | 'pick';

/** Uploads batches and makes their draw calls, in one context. */
export class FigureSubmitter {
  readonly #program = new FigureProgram();

  constructor(readonly gl: WebGL2RenderingContext) {}

  /** Draws a planned batch into the present target. The caller's switches and depth settings stay as they are. */
  submitFigures(batch: FigureBatch, purpose: Purpose): void {
    const { gl } = this;
    // While the engine tracks the target, no raw code has run and the state is a layer's starting state.
    const isRaw = !getContextState(gl).target;
    const switches = isRaw ? RASTER_SWITCHES.filter((name) => gl.isEnabled(name)) : [];
    const depthFunc = isRaw ? gl.getParameter(gl.DEPTH_FUNC) : gl.LESS;
    const depthMask = isRaw ? gl.getParameter(gl.DEPTH_WRITEMASK) : true;
    try {
      prepareQuadState(gl, purpose === 'mask');
      gl.enable(gl.DEPTH_TEST);
      gl.depthFunc(gl.LEQUAL);
      batch.records.streamWords(gl, FIRST_DATA_UNIT, batch.count * FIGURE_WORDS);
      batch.order.streamWords(gl, FIRST_DATA_UNIT + 1, batch.orderLength);
      for (let index = 0; index < batch.drawCount; index++) this.#draw(batch, batch.draws[index], purpose);
    } finally {
      gl.activeTexture(gl.TEXTURE0);
      gl.disable(gl.DEPTH_TEST);
      gl.depthFunc(depthFunc);
      gl.depthMask(depthMask);
      for (const name of switches) gl.enable(name);
    }
  }

  #draw(batch: FigureBatch, { first, count, isSolid, textures }: FigureDraw, purpose: Purpose): void {
    const { gl } = this;
    const program = this.#program.use(gl, textures, batch.viewProjection, batch.fieldExtension);
    const { width, height } = (batch.viewport ??= currentViewport(gl));
    gl.uniform4f(uniformOf(gl, program, 'hz_viewSizes'), width, height, batch.view.width, batch.view.height);
    gl.uniform1f(uniformOf(gl, program, 'hz_depthPerPixel'), depthPerPixelOf(batch.viewProjection, height));
    if (isSolid) gl.uniform2f(uniformOf(gl, program, 'hz_alphaRange'), MIN_OPAQUE, 2);
    else gl.uniform2f(uniformOf(gl, program, 'hz_alphaRange'), purpose === 'mask' ? MIN_MASK : MIN_VISIBLE, MIN_OPAQUE);
    gl.uniform1i(uniformOf(gl, program, 'hz_needsId'), Number(purpose === 'pick' && !isSolid));
    gl.depthMask(isSolid && purpose !== 'mask');
    this.#program.quads.indices.draw(gl, first, count, 'normal');
  }
}

/** Returns how much a point's depth, times its clip w, changes when it comes nearer by the width of one pixel there. */
function depthPerPixelOf(matrix: Float32Array, viewportHeight: number): number {
  const [y, z, w] = [1, 2, 3].map((row) => [matrix[row], matrix[4 + row], matrix[8 + row]]);
  // Through a perspective camera, clip z is a multiple of w less a constant, and only that constant makes depth vary.
  const perUnit = dot(w, w) > 0 ? ((dot(z, w) / dot(w, w)) * matrix[15] - matrix[14]) * lengthOf(w) : lengthOf(z);
  return (2 * perUnit) / (viewportHeight * lengthOf(y));
}
