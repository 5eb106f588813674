import vertexSource from '../../shaders/batch.vert.glsl';
import { DataTexture } from '../gl/data-texture.js';
import type { UniformSetter } from '../gl/program.js';
import { type Batch, PICTURE_WORDS, TRANSFORM_WORDS } from './batch.js';
import type { BlendMode } from './blend-mode.js';
import { QuadIndices } from './quad-indices.js';
import { CUTOUT, EXTRAS, FIRST_DATA_UNIT, prepareQuadState, QuadProgram, setSamplerUnit } from './quad-program.js';
import { scratchBuffers, scratchState } from './records.js';

/** Uploads the scratch records and their batch, and makes the draw call. */
export class BatchPainter {
  readonly #records = new DataTexture(scratchBuffers().records);
  readonly #sizes = new DataTexture(scratchBuffers().sizes);
  readonly #indices = new QuadIndices();
  readonly #program = new QuadProgram('Renderer2D', vertexSource);
  readonly #viewport = new Float32Array(2);

  constructor(private readonly gl: WebGL2RenderingContext) {}

  paint(batch: Batch, viewProjection: Float32Array, blendMode: BlendMode, cutout: boolean): void {
    const { gl } = this;
    const { used, sizesUsed } = scratchState();
    const flags = (batch.needsExtras ? EXTRAS : 0) | (cutout ? CUTOUT : 0);
    const setters = this.#program.use(gl, batch.textures, batch.textureCount, flags, viewProjection);
    prepareQuadState(gl, blendMode, cutout);
    this.#send(this.#records, used, setters.u_records, FIRST_DATA_UNIT);
    this.#send(this.#sizes, sizesUsed, setters.u_sizes, FIRST_DATA_UNIT + 1);
    this.#send(batch.pictures, batch.pictureCount * PICTURE_WORDS, setters.u_pictures, FIRST_DATA_UNIT + 2);
    if (batch.needsExtras) {
      this.#send(batch.transforms, batch.transformCount * TRANSFORM_WORDS, setters.u_transforms, FIRST_DATA_UNIT + 3);
      setters.u_viewport?.(this.viewportSize());
    }

    const count = used / 4;
    const indices = this.#indices;
    if (indices.length < count) {
      indices.restart(count * 2);
      while (indices.length < count * 2) indices.push(indices.length);
    }
    indices.draw(gl, 0, count);
    gl.activeTexture(gl.TEXTURE0);
  }

  /** Width and height in pixels. Browsers answer this query without waiting for the GPU. */
  viewportSize(): Float32Array {
    const viewport: Int32Array | null = this.gl.getParameter(this.gl.VIEWPORT);
    this.#viewport[0] = viewport?.[2] ?? 1;
    this.#viewport[1] = viewport?.[3] ?? 1;
    return this.#viewport;
  }

  #send(data: DataTexture, words: number, sampler: UniformSetter | undefined, unit: number): void {
    data.bind(this.gl, unit, words);
    data.upload(this.gl, 0, words);
    setSamplerUnit(this.gl, sampler, unit);
  }
}
