import { type ActiveBatch, type ContextState, getContextState, viewSizeOf } from '../core/context-state.js';
import type { Size } from '../math/vector.js';
import type { Camera } from '../renderer/camera.js';
import { FigureBatch } from './figure-batch.js';
import { FigureSubmitter } from './figure-submitter.js';

/** A batch is drawn once it has this many figures, so that its records fit in a texture on every device. */
const MAX_FIGURES = 1 << 18;

/** Keeps the batches of a scene after they are drawn. */
export interface BatchKeeper {
  /** Takes a batch that has just been drawn, and returns an empty one in exchange. */
  keep(batch: FigureBatch, submitter: FigureSubmitter): FigureBatch;
}

/** Holds a `Renderer3D`'s open scene, and draws its figures when the scene ends or the target changes. */
export class FigureBatcher implements ActiveBatch {
  /** The frame in which the open scene began, or -1. */
  #openFrame = -1;
  #batch = new FigureBatch();
  readonly #state: ContextState;
  readonly #submitter: FigureSubmitter;
  #keeper: BatchKeeper | undefined = undefined;
  /** The other renderer's scene that this one was opened in, as in a node's `onDraw`. */
  #outer: ActiveBatch | undefined = undefined;

  constructor(readonly gl: WebGL2RenderingContext) {
    this.#state = getContextState(gl);
    this.#submitter = new FigureSubmitter(gl);
  }

  /** A scene never outlasts its frame, even if an error kept it from being ended or reset. */
  get isOpen(): boolean {
    return this.#openFrame === this.#state.frame;
  }

  begin(camera: Camera & { readonly view?: Readonly<Size> }, keeper: BatchKeeper | undefined): void {
    this.#batch.clear();
    this.#outer = this.#state.activeBatch;
    this.#outer?.flush();
    this.#setCamera(camera.viewProjection, camera.view?.height ? camera.view : viewSizeOf(this.gl));
    this.#keeper = keeper;
    this.#state.activeBatch = this;
    this.#openFrame = this.#state.frame;
  }

  /** Returns the batch to add a figure to. */
  batchFor(call: string): FigureBatch {
    if (!this.isOpen) throw new Error(`${call}: no scene is open. Call beginScene(camera) first.`);
    if (this.#batch.count >= MAX_FIGURES) this.flush();
    if (!this.#state.activeBatch) {
      // A 2D scene has ended within this one, which leaves the context with no active batch.
      this.#state.activeBatch = this;
      this.#outer = undefined;
    }
    return this.#batch;
  }

  flush(): void {
    const batch = this.#batch;
    const state = this.#state;
    try {
      this.#outer?.flush();
      if (batch.count === 0 || this.gl.isContextLost()) return;
      batch.planDraws();
      this.#submitter.submitFigures(batch, state.isInRawMask && state.isStencilTestOn ? 'mask' : 'color');
      state.stats.drawCalls += batch.drawCount;
      state.stats.quads += batch.count;
      this.#batch = this.#keeper?.keep(batch, this.#submitter) ?? batch;
      this.#setCamera(batch.viewProjection, batch.view);
    } finally {
      this.#batch.clear();
    }
  }

  /** Drops the queued figures, and goes back to the outer scene if there is one. */
  end(): void {
    this.#batch.clear();
    if (this.#state.activeBatch === this) this.#state.activeBatch = this.#outer;
    this.#keeper = this.#outer = undefined;
    this.#openFrame = -1;
  }

  reset(): string {
    this.end();
    this.#state.activeBatch?.reset();
    return 'Renderer3D: onRender ended inside a scene, so it was not drawn. Call endScene() first.';
  }

  #setCamera(viewProjection: Float32Array, { width, height }: Readonly<Size>): void {
    this.#batch.viewProjection.set(viewProjection);
    this.#batch.view.width = width;
    this.#batch.view.height = height;
  }
}
