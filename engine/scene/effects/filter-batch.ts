import { getContextState } from '../../core/context-state.js';
import { currentViewport } from '../../core/gl-target.js';
import type { Framebuffer } from '../../gl/framebuffer.js';
import type { RectLike } from '../../math/rect.js';
import type { BlendMode } from '../../renderer/blend-mode.js';
import { prepareQuadState } from '../../renderer/quad-program.js';
import { type AtlasLayout, layOutAtlas } from './atlas-layout.js';
import type { ChainPass } from './filter-chain.js';
import type { FilterJob } from './filter-job.js';
import { PassBatcher } from './pass-batcher.js';
import type { TargetPool } from './target-pool.js';

/**
 * Filters many areas together. They share one texture for each step of their chains, so that 200 glowing sprites
 * change the target as often as one does.
 */
export class FilterBatch<Job extends FilterJob = FilterJob> {
  #targets: Framebuffer[] = [];
  /** Where the last step put its results. */
  #layout: AtlasLayout | undefined;

  constructor(
    private readonly pool: TargetPool,
    readonly jobs: readonly Job[],
    private readonly onError: (error: unknown) => void,
  ) {}

  /**
   * Has each job draw its input, with the viewport and the scissor on its cell of a clear target.
   * @param isOpaque Whether `draw` first covers the cell with an opaque colour.
   * @param drawShared Runs first, with the viewport on the whole target. It returns true for each job that it has drawn.
   */
  drawInputs(
    draw: (job: Job) => void,
    isOpaque = false,
    drawShared?: (cells: readonly Readonly<RectLike>[]) => readonly boolean[],
  ): void {
    const { gl } = this.pool;
    this.#drawInto(
      this.jobs,
      () => 1,
      true,
      (cells) => {
        const isDrawn = drawShared?.(cells);
        this.jobs.forEach((job, index) => {
          if (isDrawn?.[index]) return;
          setViewport(gl, cells[index], isOpaque);
          draw(job);
        });
      },
    );
  }

  /** Runs all the passes but each job's last, which `drawResult` draws where it is to be seen. */
  runPasses(): void {
    const { gl } = this.pool;
    prepareQuadState(gl, false);
    for (let step = 0, { jobs } = this; ; step++) {
      const running = (jobs = jobs.filter(({ chain }) => step < chain.length - 1));
      if (running.length === 0) return;
      this.#drawInto(
        running,
        ({ chain }) => chain[step].resolution,
        false,
        (cells) => {
          const batcher = new PassBatcher(this.pool, undefined, this.onError);
          const viewport = currentViewport(gl);
          const order = orderByProgram(running, step);
          for (let at = 0; at < running.length; at++) {
            const index = order ? order[at] : at;
            batcher.add(running[index], running[index].chain[step], cells[index], viewport);
          }
          batcher.flush();
        },
      );
      this.#releaseUnused();
    }
  }

  /** Gives the targets back. The jobs can no longer be drawn. */
  release(): void {
    for (const job of this.jobs) job.input = job.original = job.source = undefined;
    this.#releaseUnused();
  }

  /** Binds a clear target with a cell for each job, calls `draw`, and makes those cells the jobs' inputs. */
  #drawInto(
    jobs: readonly Job[],
    resolutionOf: (job: FilterJob) => number,
    hasStencil: boolean,
    draw: (cells: readonly Readonly<RectLike>[]) => void,
  ): void {
    const { gl } = this.pool;
    // Jobs only ever drop out, so a step with as many at the same resolutions needs no new layout.
    if (this.#layout?.cells.length !== jobs.length || jobs.some((job) => job.input?.resolution !== resolutionOf(job)))
      this.#layout = layOutAtlas(jobs, resolutionOf);
    const { width, height, cells } = this.#layout;
    const target = this.pool.acquire(width, height, hasStencil);
    this.#targets.push(target);
    target.bind(gl, 0x000000, 0);
    try {
      draw(cells);
    } finally {
      target.unbind(gl);
    }
    jobs.forEach((job, index) => {
      job.input = { texture: target.texture, x: cells[index].x, y: cells[index].y, resolution: resolutionOf(job) };
    });
  }

  #releaseUnused(): void {
    this.#targets = this.#targets.filter((target) => {
      const { texture } = target;
      const isUsed = this.jobs.some(
        ({ input, original, source }) =>
          input?.texture === texture || original?.texture === texture || source?.texture === texture,
      );
      if (!isUsed) this.pool.release(target);
      return isUsed;
    });
  }
}

/**
 * Returns the jobs' indices, with those that run the same program at a step together, so that they can share a draw call.
 * Returns undefined if all run the same program.
 */
function orderByProgram(jobs: readonly FilterJob[], step: number): number[] | undefined {
  const { program: first } = jobs[0].chain[step];
  if (jobs.every(({ chain }) => chain[step].program === first)) return undefined;
  const groups = new Map<object, number[]>();
  for (let index = 0; index < jobs.length; index++) {
    const { program } = jobs[index].chain[step];
    const group = groups.get(program);
    if (group) group.push(index);
    else groups.set(program, [index]);
  }
  return ([] as number[]).concat(...groups.values());
}

/** Keeps drawing to a part of the bound target. `setTarget` would bind that target again, which some drivers take for a change. */
function setViewport(gl: WebGL2RenderingContext, cell: Readonly<RectLike>, isOpaque: boolean): void {
  const state = getContextState(gl);
  gl.viewport(cell.x, cell.y, cell.width, cell.height);
  gl.scissor(cell.x, cell.y, cell.width, cell.height);
  gl.enable(gl.SCISSOR_TEST);
  state.givenTarget &&= { ...state.givenTarget, viewport: cell, scissor: cell, isOpaque };
  state.target &&= state.givenTarget;
}

/**
 * Queues a job's last pass.
 * @param shown The part of the view's pixels that the current viewport shows.
 */
export function drawResult(batcher: PassBatcher, job: FilterJob, shown: Readonly<RectLike>): void {
  batcher.add(job, job.chain.at(-1) as ChainPass, job.area, shown);
}

/**
 * Runs a job whose bounds are the current viewport, and draws its result there.
 * @param blendMode Undefined replaces the target's pixels.
 * @param fill Gives the job its input.
 */
export function filterWholeViewport(
  pool: TargetPool,
  job: FilterJob,
  blendMode: BlendMode | undefined,
  onError: (error: unknown) => void,
  fill: (batch: FilterBatch) => void,
): void {
  const batch = new FilterBatch(pool, [job], onError);
  try {
    fill(batch);
    batch.runPasses();
    const batcher = new PassBatcher(pool, blendMode, onError);
    drawResult(batcher, job, job.bounds);
    batcher.flush();
  } finally {
    batch.release();
  }
}
