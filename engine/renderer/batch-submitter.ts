import vertexSource from '../../shaders/batch.vert.glsl';
import { DataTexture } from '../gl/data-texture.js';
import { type Batch, PICTURE_WORDS, TRANSFORM_WORDS } from './batch.js';
import type { BlendMode } from './blend-mode.js';
import { scratchBuffers, scratchState } from './quad-buffer.js';
import { FIRST_DATA_UNIT, FULL_FEATURES, prepareQuadState, QuadProgram, STENCIL_ONLY } from './quad-program.js';

/** Uploads the scratch records and their batch, and makes the draw call. */
export class BatchSubmitter {
  readonly program = new QuadProgram('Renderer2D', vertexSource, ['records', 'sizes', 'pictures', 'transforms']);
  readonly #records = new DataTexture(scratchBuffers().records);
  readonly #sizes = new DataTexture(scratchBuffers().sizes);

  constructor(private readonly gl: WebGL2RenderingContext) {}

  submit(batch: Batch, viewProjection: Float32Array, blendMode: BlendMode, stencilOnly: boolean): number {
    const { gl, program } = this;
    const { used, sizesUsed } = scratchState();
    const flags = (batch.needsFullFeatures ? FULL_FEATURES : 0) | (stencilOnly ? STENCIL_ONLY : 0);
    program.use(gl, batch.textures, batch.textureCount, flags, viewProjection);
    prepareQuadState(gl, blendMode, stencilOnly);
    this.#send(this.#records, used, 0);
    this.#send(this.#sizes, sizesUsed, 1);
    this.#send(batch.pictures, batch.pictureCount * PICTURE_WORDS, 2);
    if (batch.needsFullFeatures) this.#send(batch.transforms, batch.transformCount * TRANSFORM_WORDS, 3);
    gl.activeTexture(gl.TEXTURE0);
    return program.indices.draw(gl, 0, used / 4, stencilOnly ? 'normal' : blendMode);
  }

  #send(data: DataTexture, words: number, sampler: number): void {
    data.bind(this.gl, FIRST_DATA_UNIT + sampler, words);
    data.uploadRange(this.gl, 0, words);
  }
}
