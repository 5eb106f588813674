import { type ActiveBatch, getContextState, type RenderStats } from '../core/context-state.js';
import { frameOf } from '../gl/texture-region.js';
import { Batch, nextGeneration, type Transform } from './batch.js';
import { BatchSubmitter } from './batch-submitter.js';
import type { BlendMode } from './blend-mode.js';
import { type FrameEntry, type FramePreparer, isFull, scratchState } from './quad-buffer.js';

/** The batcher whose records are in the scratch arrays. Any other batcher draws those records before it takes the arrays. */
let writer: QuadBatcher | undefined;
/** When several scenes are open, as when two contexts draw in turns, every quad takes the slow path to find its batch. */
let openBatchers = 0;

/** Splits a renderer's quads into batches, and keeps the state that carries over from one batch to the next. */
export class QuadBatcher implements ActiveBatch, FramePreparer {
  readonly batch = new Batch();
  readonly viewProjection = new Float32Array(16);
  declare readonly stats: RenderStats;
  isOpen = false;
  blendMode: BlendMode = 'normal';
  /** Whether the quads are a clip's mask, and so write only to the stencil. */
  stencilOnly = false;
  /** The transform that `setTransform` last set, if any. */
  transform: Readonly<Transform> | undefined;
  readonly batchSubmitter = new BatchSubmitter();
  readonly #transformCopy: Transform = { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 };
  /** The transform's packed tint and opacity. */
  #transformColor = 0;
  #transformCode = 0;

  constructor(readonly gl: WebGL2RenderingContext) {
    this.stats = getContextState(gl).stats;
  }

  begin(): void {
    this.isOpen = true;
    openBatchers++;
    scratchState().generation = nextGeneration();
    const state = getContextState(this.gl);
    state.activeBatch = this;
    // Binding a framebuffer turns the stencil test off, and what a mask draws there keeps its colour.
    this.stencilOnly = !!(state.isInRawMask && state.isStencilTestOn);
  }

  /** The slow path of drawing a quad. It runs once for each frame entry in each batch and under each transform. */
  prepareFrame(entry: FrameEntry, width: number, height: number): void {
    const { batch } = this;
    if (entry._batch !== batch.id && !batch.hasRoomFor(frameOf('drawTexture', entry))) this.drawBatch();
    this.#prepare();
    if (entry._batch !== batch.id) batch.addFrame(entry, width, height);
    entry._code = entry._batchCode | this.#transformCode;
    if (openBatchers === 1) entry._generation = scratchState().generation;
  }

  /** Makes room for a shape, and returns the transform's part of its code. */
  prepareShape(): number {
    this.#prepare();
    this.batch.needsFullFeatures = true;
    return this.#transformCode;
  }

  setTransform(transform: Readonly<Transform> | undefined, color: number): void {
    this.transform = undefined;
    if (!this.batch.hasRoomForTransform) this.drawBatch();
    this.#prepare();
    scratchState().generation = nextGeneration();
    this.#transformCode = transform ? this.batch.addTransform(transform, color) : 0;
    if (!transform) return;
    const copy = this.#transformCopy;
    copy.a = transform.a;
    copy.b = transform.b;
    copy.c = transform.c;
    copy.d = transform.d;
    copy.tx = transform.tx;
    copy.ty = transform.ty;
    this.transform = copy;
    this.#transformColor = color;
  }

  /** Draws the queued quads before other code, which may be a user's raw GL calls, takes over the context. */
  flush(): void {
    this.drawBatch();
    this.batchSubmitter.userSwitches = undefined;
  }

  /** Draws the queued quads when more of the renderer's own drawing follows. */
  drawBatch(): void {
    const quads = scratchState().wordsUsed / 4;
    try {
      if (writer !== this || quads === 0 || this.gl.isContextLost()) return;
      this.stats.drawCalls += this.batchSubmitter.submitBatch(
        this.gl,
        this.batch,
        this.viewProjection,
        this.blendMode,
        this.stencilOnly,
      );
      this.stats.quads += quads;
    } finally {
      this.#dropBatch();
    }
  }

  reset(): string {
    this.#dropBatch();
    this.batchSubmitter.userSwitches = undefined;
    this.isOpen = false;
    openBatchers--;
    this.blendMode = 'normal';
    this.transform = undefined;
    getContextState(this.gl).activeBatch = undefined;
    return 'Renderer2D: onRender ended inside a scene, so it was not drawn. Call endScene() first.';
  }

  /** Takes over the scratch arrays, and makes sure that they have room for one more record. */
  #prepare(): void {
    if (writer === this && !isFull()) return;
    if (!this.isOpen) throw new Error('Renderer2D: drawing outside a scene. Call beginScene() first.');
    writer?.drawBatch();
    takeScratch(this);
    this.#transformCode = this.transform ? this.batch.addTransform(this.transform, this.#transformColor) : 0;
  }

  #dropBatch(): void {
    this.batch.clear();
    if (writer === this) takeScratch(undefined);
  }
}

function takeScratch(batcher: QuadBatcher | undefined): void {
  writer = batcher;
  scratchState().generation = nextGeneration();
  scratchState().wordsUsed = scratchState().sizesUsed = 0;
}
