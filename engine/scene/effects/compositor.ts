import { clampToLimit } from '../../gl/limits.js';
import { prepareQuadState } from '../../renderer/quad-program.js';
import type { RenderCommand } from '../render/render-command.js';
import { RenderPass } from '../render/render-pass.js';
import type { ViewRenderer } from '../render/view-renderer.js';
import { atlasSideFor } from './atlas-layout.js';
import { drawResult, FilterBatch } from './filter-batch.js';
import type { InputBatcher } from './input-batcher.js';
import type { IsolationJob, IsolationJobs } from './isolation-jobs.js';
import type { Composite, Isolation } from './nested-commands.js';
import { PassBatcher } from './pass-batcher.js';
import type { TargetPool } from './target-pool.js';
import type { ViewFrame } from './view-frame.js';

/** A batch takes no more isolations once it has this many pixels, which bounds the memory of any number of filters. */
const MAX_BATCH_PIXELS = 1 << 21;

/** The isolations of one depth that are ready to be drawn: those from `start` on. */
interface Prepared {
  readonly start: number;
  readonly jobs: readonly (IsolationJob | undefined)[];
  readonly batch: FilterBatch<IsolationJob>;
}

/** Draws the composites of one drawing of a view. The first that is reached filters those that follow it too. */
export class Compositor {
  /** By depth. */
  readonly #prepared: (Prepared | undefined)[] = [];

  constructor(
    private readonly pool: TargetPool,
    private readonly view: ViewRenderer,
    private readonly frame: ViewFrame,
    private readonly levels: readonly (readonly Isolation[])[],
    private readonly jobs: IsolationJobs,
    private readonly inputs: InputBatcher,
  ) {}

  draw(pass: RenderPass, command: RenderCommand): void {
    const batcher = new PassBatcher(this.pool, command.blendMode, this.view.onError);
    pass.endBatch();
    pass.begin();
    prepareQuadState(pass.gl, false);
    const { isolations } = command.composite as Composite;
    for (let at = 0; at < isolations.length; at++) {
      const { depth, index } = isolations[at];
      let prepared = this.#prepared[depth];
      if (!prepared || index >= prepared.start + prepared.jobs.length) {
        batcher.flush();
        prepared = this.#prepare(pass, depth, index);
        // The nodes' own clips have replaced the stencil's settings.
        if (command.clip) pass.useClip(command.clip);
        pass.begin();
      }
      const job = prepared.jobs[index - prepared.start];
      if (job) drawResult(batcher, job, this.frame.shown);
    }
    batcher.flush();
  }

  release(): void {
    for (const prepared of this.#prepared) prepared?.batch.release();
  }

  #prepare(outer: RenderPass, depth: number, start: number): Prepared {
    const { view, frame } = this;
    const jobs = this.#createJobs(this.levels[depth], start);
    const batch = new FilterBatch(
      this.pool,
      jobs.filter((job) => job !== undefined),
      view.onError,
    );
    this.#prepared[depth]?.batch.release();
    const prepared = (this.#prepared[depth] = { start, jobs, batch });
    if (batch.jobs.length === 0) return prepared;

    const { shown } = frame;
    const pass = new RenderPass(outer.gl, view, view.list.writer.entries, view.onError);
    pass.shading = outer.shading;
    const drawAlone = ({ area, isolation }: IsolationJob): void => {
      frame.show(area);
      pass.run(isolation.commands);
    };
    // Light is looked up by a pixel's place in its own cell.
    const canShare = batch.jobs.length > 1 && !outer.shading;
    try {
      batch.drawInputs(drawAlone, false, (cells) => (canShare ? this.inputs.draw(outer.gl, batch.jobs, cells) : []));
    } finally {
      frame.show(shown);
    }
    batch.runPasses();
    return prepared;
  }

  #createJobs(level: readonly Isolation[], start: number): (IsolationJob | undefined)[] {
    const jobs: (IsolationJob | undefined)[] = [];
    for (let index = start, pixels = 0, tallest = 0; index < level.length; index++) {
      let job: IsolationJob | undefined;
      try {
        job = this.jobs.create(level[index]);
      } catch (error) {
        this.view.onError(error);
      }
      pixels += job ? (job.area.width + 2) * (job.area.height + 2) : 0;
      tallest = Math.max(tallest, job ? job.area.height + 2 : 0);
      if (job && index > start && !this.#fitsOneBatch(pixels, tallest)) break;
      jobs.push(job);
    }
    return jobs;
  }

  #fitsOneBatch(pixels: number, tallest: number): boolean {
    const { gl } = this.pool;
    const side = atlasSideFor(pixels, tallest);
    return pixels <= MAX_BATCH_PIXELS && clampToLimit(gl, side, gl.MAX_TEXTURE_SIZE, 2048) === side;
  }
}
