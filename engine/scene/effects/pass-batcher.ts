import type { Uniforms } from '../../gl/shader.js';
import type { Texture } from '../../gl/texture.js';
import type { RectLike } from '../../math/rect.js';
import type { BlendMode } from '../../renderer/blend-mode.js';
import { QuadIndices } from '../../renderer/quad-indices.js';
import type { ChainPass } from './filter-chain.js';
import type { FilterJob, Placement } from './filter-job.js';

/** `filter.vert.glsl` has the same two numbers. WebGL2 promises a vertex shader 256 vectors. */
const MAX_REGIONS = 24;
const REGION_FLOATS = 36;

const regions = /* @__PURE__ */ new Float32Array(MAX_REGIONS * REGION_FLOATS);
let indices: QuadIndices | undefined;

/** Draws passes into the current target. Neighbours with the same program, values and textures share a draw call. */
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
    private readonly gl: WebGL2RenderingContext,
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
    if (pass.isFirst) job.original = input;
    const original = job.original ?? input;
    const open = this.#pass;
    const isAlike =
      open?.program === pass.program &&
      this.#input === input.texture &&
      this.#original === original.texture &&
      areEqual(open.uniforms, pass.uniforms);
    if (!isAlike || this.#count === MAX_REGIONS) this.flush();
    this.#pass = pass;
    this.#input = input.texture;
    this.#original = original.texture;
    const at = this.#count++ * REGION_FLOATS;
    writeQuad(at, job, pass.resolution, cell, viewport);
    writePlacement(at + 8, job, input);
    writePlacement(at + 16, job, original);
    writeSpaces(at + 24, job, input);
  }

  flush(): void {
    const { gl, blendMode } = this;
    const count = this.#count;
    this.#count = 0;
    if (count === 0 || !this.#pass || !this.#input || !this.#original) return;
    try {
      const { program, uniforms } = this.#pass;
      program.use(gl, uniforms, this.#input, this.#original, regions.subarray(0, count * REGION_FLOATS));
      if (!blendMode) gl.disable(gl.BLEND);
      (indices ??= new QuadIndices()).draw(gl, 0, count, blendMode);
    } catch (error) {
      this.onError(error);
    }
  }
}

function write(at: number, x: number, y: number, z: number, w: number): void {
  regions[at] = x;
  regions[at + 1] = y;
  regions[at + 2] = z;
  regions[at + 3] = w;
}

/** Writes the quad's corner and size in clip space, and then in uv. */
function writeQuad(
  at: number,
  { area, bounds }: FilterJob,
  resolution: number,
  { x, y, width, height }: Readonly<RectLike>,
  viewport: Readonly<RectLike>,
): void {
  const across = 2 / viewport.width;
  const up = 2 / viewport.height;
  write(at, (x - viewport.x) * across - 1, (y - viewport.y) * up - 1, width * across, height * up);
  const u = (area.x - bounds.x) / bounds.width;
  const v = (area.y - bounds.y) / bounds.height;
  write(at + 4, u, v, width / resolution / bounds.width, height / resolution / bounds.height);
}

/** Writes the scale and offset from uv to the texture's coordinates, and then the range of those that may be sampled. */
function writePlacement(at: number, { area, bounds, border }: FilterJob, placement: Placement): void {
  const { x, y, resolution } = placement;
  const { width, height } = placement.texture;
  const offsetX = x + (bounds.x - area.x) * resolution;
  const offsetY = y + (bounds.y - area.y) * resolution;
  write(
    at,
    (bounds.width * resolution) / width,
    (bounds.height * resolution) / height,
    offsetX / width,
    offsetY / height,
  );
  const inset = 0.5 - border;
  const right = x + Math.ceil(area.width * resolution) - inset;
  const top = y + Math.ceil(area.height * resolution) - inset;
  write(at + 4, (x + inset) / width, (y + inset) / height, right / width, top / height);
}

/** Writes the matrix from units to uv; the matrix from uv to positions; and that one's offset, with a texel's size in uv. */
function writeSpaces(at: number, { bounds, fromUnits, fromPosition }: FilterJob, { resolution }: Placement): void {
  const { width, height } = bounds;
  write(at, fromUnits.a / width, fromUnits.b / height, fromUnits.c / width, fromUnits.d / height);
  const { a, b, c, d } = fromPosition;
  // A node that is scaled to nothing has no inverse, though its children in world space may still draw.
  const scale = a * d === b * c ? 0 : 1 / (a * d - b * c);
  const x = bounds.x - fromPosition.tx;
  const y = bounds.y - fromPosition.ty;
  write(at + 4, d * scale * width, -b * scale * width, -c * scale * height, a * scale * height);
  write(at + 8, (d * x - c * y) * scale, (a * y - b * x) * scale, 1 / (width * resolution), 1 / (height * resolution));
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
