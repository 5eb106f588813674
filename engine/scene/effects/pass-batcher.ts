import type { Uniforms } from '../../gl/shader.js';
import type { Texture } from '../../gl/texture.js';
import type { Affine } from '../../math/affine.js';
import type { RectLike } from '../../math/rect.js';
import type { BlendMode } from '../../renderer/blend-mode.js';
import { QuadIndices } from '../../renderer/quad-indices.js';
import { FIRST_DATA_UNIT } from '../../renderer/quad-program.js';
import type { ChainPass } from './filter-chain.js';
import type { FilterJob } from './filter-job.js';
import type { TargetPool } from './target-pool.js';

/** `filter.vert.glsl` has the same number, in texels. */
const REGION_FLOATS = 32;

let indices: QuadIndices | undefined;

/** Draws passes into the current target. Neighbours with the same program, uniforms and textures share a draw call. */
export class PassBatcher {
  #pass: ChainPass | undefined;
  #input: Texture | undefined;
  #original: Texture | undefined;
  #count = 0;

  /**
   * @param blendMode Undefined replaces the target's pixels.
   * @param onError Takes what one draw call throws.
   */
  constructor(
    private readonly pool: TargetPool,
    private readonly blendMode: BlendMode | undefined,
    private readonly onError: (error: unknown) => void,
  ) {}

  /**
   * Queues a job's pass.
   * @param cell Where the result goes, in the target's pixels.
   * @param viewport The viewport that is set, in the same pixels.
   */
  add(job: FilterJob, pass: ChainPass, cell: Readonly<RectLike>, viewport: Readonly<RectLike>): void {
    const { input } = job;
    if (!input) return;
    if (job.chain[job.chain.length - 1].original === 'source') job.source ??= input;
    if (pass.original !== 'same') job.original = pass.original === 'input' ? input : job.source;
    const original = job.original ?? input;
    const open = this.#pass;
    const isAlike =
      open?.program === pass.program &&
      this.#input === input.texture &&
      this.#original === original.texture &&
      areEqual(open.uniforms, pass.uniforms);
    if (!isAlike) this.flush();
    this.#pass = pass;
    this.#input = input.texture;
    this.#original = original.texture;
    const at = this.#count++ * REGION_FLOATS;
    const { regions } = this.pool;
    regions.reserve(at + REGION_FLOATS);
    const { floats } = regions;
    const { area, bounds, fromUnits, fromPosition } = job;
    const { values } = pass;
    // filter.vert.glsl says what these are, and works out the rest.
    floats[at] = cell.x - viewport.x;
    floats[at + 1] = cell.y - viewport.y;
    floats[at + 2] = viewport.width;
    floats[at + 3] = viewport.height;
    floats[at + 4] = area.width;
    floats[at + 5] = area.height;
    floats[at + 6] = pass.resolution;
    floats[at + 7] = job.border;
    floats[at + 8] = bounds.x - area.x;
    floats[at + 9] = bounds.y - area.y;
    floats[at + 10] = bounds.width;
    floats[at + 11] = bounds.height;
    floats[at + 12] = input.x;
    floats[at + 13] = input.y;
    floats[at + 14] = original.x;
    floats[at + 15] = original.y;
    floats[at + 16] = input.resolution;
    floats[at + 17] = original.resolution;
    floats[at + 18] = bounds.x - fromPosition.tx;
    floats[at + 19] = bounds.y - fromPosition.ty;
    writeMatrix(floats, at + 20, fromUnits);
    writeMatrix(floats, at + 24, fromPosition);
    for (let index = 0; index < 4; index++) floats[at + 28 + index] = values[index];
  }

  flush(): void {
    const { pool, blendMode } = this;
    const { gl } = pool;
    const count = this.#count;
    this.#count = 0;
    if (count === 0 || !this.#pass || !this.#input || !this.#original) return;
    try {
      const { program, uniforms } = this.#pass;
      program.use(gl, uniforms, this.#input, this.#original);
      pool.regions.streamWords(gl, FIRST_DATA_UNIT, count * REGION_FLOATS);
      if (!blendMode) gl.disable(gl.BLEND);
      (indices ??= new QuadIndices()).draw(gl, 0, count, blendMode);
    } catch (error) {
      this.onError(error);
    }
  }
}

function writeMatrix(floats: Float32Array, at: number, { a, b, c, d }: Readonly<Affine>): void {
  floats[at] = a;
  floats[at + 1] = b;
  floats[at + 2] = c;
  floats[at + 3] = d;
}

function areEqual(first: Readonly<Uniforms>, second: Readonly<Uniforms>): boolean {
  if (first === second) return true;
  for (const name in second) if (!(name in first)) return false;
  for (const name in first) if (!isSameValue(first[name], second[name])) return false;
  return true;
}

function isSameValue(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  const [one, other] = [first, second] as (ArrayLike<unknown> | undefined)[];
  if (!one?.length || one.length !== other?.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}
