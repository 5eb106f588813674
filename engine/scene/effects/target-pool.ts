import { getContextState } from '../../core/context-state.js';
import { DataTexture } from '../../gl/data-texture.js';
import { Framebuffer } from '../../gl/framebuffer.js';
import { clampToLimit } from '../../gl/limits.js';

/** Sizes are rounded up to this many pixels, so that an area that grows or moves seldom needs a new target. */
const SIZE_STEP = 64;
/** A target that has not been used for this many frames is freed. */
const MAX_IDLE_FRAMES = 120;

interface Entry {
  readonly target: Framebuffer;
  readonly hasStencil: boolean;
  isFree: boolean;
  lastFrame: number;
}

const pools = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, TargetPool>();

/** The framebuffers that a context's filters share. They are freed when the last user leaves. */
export class TargetPool {
  /** What the filters' vertex shader reads for each area. */
  readonly regions = new DataTexture();
  #entries: Entry[] = [];
  readonly #users = new WeakSet<object>();
  #userCount = 0;

  private constructor(readonly gl: WebGL2RenderingContext) {}

  /** Returns the context's pool, and counts `user` among its users. */
  static join(gl: WebGL2RenderingContext, user: object): TargetPool {
    const pool = pools.get(gl) ?? new TargetPool(gl);
    pools.set(gl, pool);
    if (!pool.#users.has(user)) pool.#userCount++;
    pool.#users.add(user);
    pool.#freeIdle(MAX_IDLE_FRAMES);
    return pool;
  }

  leave(user: object): void {
    if (!this.#users.delete(user) || --this.#userCount > 0) return;
    this.#freeIdle(-1);
    this.regions.dispose();
  }

  /** Returns a target of at least that size in pixels. `hasStencil` asks for depth and stencil, which nodes need. */
  acquire(width: number, height: number, hasStencil: boolean): Framebuffer {
    const size = { width: this.#roundUp(width), height: this.#roundUp(height) };
    let best: Entry | undefined;
    let bestArea = 2 * size.width * size.height + 1;
    for (const entry of this.#entries) {
      const { target } = entry;
      if (!entry.isFree || entry.hasStencil !== hasStencil || target.width < width || target.height < height) continue;
      if (target.width * target.height < bestArea) [best, bestArea] = [entry, target.width * target.height];
    }
    if (!best) {
      // A size that keeps changing, as in a resize, must not leave a target behind on each frame.
      this.#freeIdle(1);
      best = { target: new Framebuffer({ ...size, depth: hasStencil }), hasStencil, isFree: true, lastFrame: 0 };
      this.#entries.push(best);
    }
    best.isFree = false;
    best.lastFrame = getContextState(this.gl).frame;
    return best.target;
  }

  release(target: Framebuffer): void {
    for (const entry of this.#entries) if (entry.target === target) entry.isFree = true;
  }

  #roundUp(size: number): number {
    const { gl } = this;
    return Math.max(size, clampToLimit(gl, Math.ceil(size / SIZE_STEP) * SIZE_STEP, gl.MAX_TEXTURE_SIZE, 2048));
  }

  #freeIdle(frames: number): void {
    const oldest = getContextState(this.gl).frame - frames;
    const isIdle = ({ isFree, lastFrame }: Entry): boolean => isFree && lastFrame < oldest;
    if (!this.#entries.some(isIdle)) return;
    for (const entry of this.#entries) if (isIdle(entry)) entry.target.dispose();
    this.#entries = this.#entries.filter((entry) => !isIdle(entry));
  }
}
