import vertexSource from '../../shaders/batch.vert.glsl';
import { getContextState } from '../core/context-state.js';
import { RASTER_SWITCHES } from '../core/gl-state.js';
import { DataTexture } from '../gl/data-texture.js';
import { type Batch, FRAME_WORDS, TRANSFORM_WORDS } from './batch.js';
import type { BlendMode } from './blend-mode.js';
import { scratchBuffers, scratchState } from './quad-buffer.js';
import { FIRST_DATA_UNIT, FULL_FEATURES, prepareQuadState, QuadProgram, STENCIL_ONLY } from './quad-program.js';

/** Uploads the scratch records and their batch's tables, and draws them. */
export class BatchSubmitter {
  /**
   * A bit for each of `RASTER_SWITCHES` that a user's raw code has turned on. The first draw queries the bits, and later
   * draws reuse them. Set it to undefined before raw code may run again.
   */
  userSwitches: number | undefined;
  /** A gradient replaces the program while it paints. */
  quadProgram = new QuadProgram('Renderer2D', vertexSource, ['records', 'sizes', 'frames', 'transforms']);
  readonly #records = new DataTexture(scratchBuffers()[0]);
  readonly #sizes = new DataTexture(scratchBuffers()[1]);

  /** Returns how many draw calls it made. */
  submitBatch(
    gl: WebGL2RenderingContext,
    batch: Batch,
    viewProjection: Float32Array,
    blendMode: BlendMode,
    stencilOnly: boolean,
  ): number {
    const { wordsUsed, sizesUsed } = scratchState();
    const flags = (batch.needsFullFeatures ? FULL_FEATURES : 0) | (stencilOnly ? STENCIL_ONLY : 0);
    const switches = getContextState(gl).target ? 0 : (this.userSwitches ??= querySwitches(gl));
    this.quadProgram.use(gl, batch.textures, batch.textureCount, flags, viewProjection);
    prepareQuadState(gl, stencilOnly);
    this.#records.streamWords(gl, FIRST_DATA_UNIT, wordsUsed);
    this.#sizes.streamWords(gl, FIRST_DATA_UNIT + 1, sizesUsed);
    batch.frameTable.streamWords(gl, FIRST_DATA_UNIT + 2, batch.frameCount * FRAME_WORDS);
    if (batch.needsFullFeatures)
      batch.transformTable.streamWords(gl, FIRST_DATA_UNIT + 3, batch.transformCount * TRANSFORM_WORDS);
    gl.activeTexture(gl.TEXTURE0);
    const drawCalls = this.quadProgram.indices.draw(gl, 0, wordsUsed / 4, stencilOnly ? 'normal' : blendMode);
    for (let bit = 0; switches >> bit; bit++) if ((switches >> bit) & 1) gl.enable(RASTER_SWITCHES[bit]);
    return drawCalls;
  }
}

function querySwitches(gl: WebGL2RenderingContext): number {
  let bits = 0;
  for (let bit = 0; bit < RASTER_SWITCHES.length; bit++) if (gl.isEnabled(RASTER_SWITCHES[bit])) bits |= 1 << bit;
  return bits;
}
