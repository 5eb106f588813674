import { type ActiveBatch, getContextState, type RenderStats } from '../core/context-state.js';
import { currentViewport } from '../core/gl-target.js';
import { frameOf } from '../gl/texture-region.js';
import { Affine } from '../math/affine.js';
import { magnitude } from '../math/vector.js';
import { Batch, nextGeneration } from './batch.js';
import { BatchSubmitter } from './batch-submitter.js';
import type { BlendMode } from './blend-mode.js';
import { isFull, type Picture, type PictureSource, scratchState } from './quad-buffer.js';

/** The open queue whose records are in the scratch arrays. Another that wants them flushes it first. */
let writer: QuadBatcher | undefined;
/** With more than one, as when two contexts draw in turns, every picture takes the slow path to find its own. */
let openQueues = 0;

/** A renderer's state between begin and end, which carries over from one batch to the next. */
export class QuadBatcher implements ActiveBatch, PictureSource {
  readonly batch = new Batch();
  readonly viewProjection = new Float32Array(16);
  readonly stats: RenderStats;
  isOpen = false;
  blendMode: BlendMode = 'normal';
  /** Whether it is drawing a clip's mask. */
  stencilOnly = false;
  readonly #submitter: BatchSubmitter;
  readonly #transform = new Affine();
  /** Packed. Undefined when there is no transform. */
  #transformColor: number | undefined;
  #transformCode = 0;

  constructor(readonly gl: WebGL2RenderingContext) {
    this.stats = getContextState(gl).stats;
    this.#submitter = new BatchSubmitter(gl);
  }

  /** What `setTransform` last set, if anything. */
  get transform(): Readonly<Affine> | undefined {
    return this.#transformColor === undefined ? undefined : this.#transform;
  }

  begin(): void {
    this.isOpen = true;
    openQueues++;
    scratchState().stamp = nextGeneration();
    getContextState(this.gl).activeBatch = this;
  }

  /** The slow path of drawing a picture, taken once for each picture in each batch and under each transform. */
  preparePicture(picture: Picture, width: number, height: number): void {
    const { batch } = this;
    if (picture._batch !== batch.id && !batch.hasRoomFor(frameOf('drawTexture', picture))) this.flush();
    this.#prepare();
    if (picture._batch !== batch.id) batch.addPicture(picture, width, height);
    picture._code = picture._batchCode | this.#transformCode;
    if (openQueues === 1) picture._generation = scratchState().stamp;
  }

  /** Makes room for a shape, and returns the transform's part of its code. */
  prepareShape(): number {
    this.#prepare();
    this.batch.needsFullFeatures = true;
    return this.#transformCode;
  }

  setTransform(transform: Readonly<Affine> | undefined, color: number): void {
    this.#transformColor = undefined;
    if (!this.batch.hasRoomForTransform) this.flush();
    this.#prepare();
    scratchState().stamp = nextGeneration();
    this.#transformCode = transform ? this.batch.addTransform(transform, color) : 0;
    if (!transform) return;
    this.#transform.set(transform.a, transform.b, transform.c, transform.d, transform.tx, transform.ty);
    this.#transformColor = color;
  }

  /** About how many units of what is being drawn one pixel spans. */
  pixelSize(): number {
    const { width, height } = currentViewport(this.gl);
    const matrix = this.viewProjection;
    const { a, b, c, d } = this.#transform;
    const scale = this.#transformColor === undefined ? 1 : Math.sqrt(Math.abs(a * d - b * c));
    return (2 * Math.abs(matrix[15])) / (magnitude(matrix[0] * width, matrix[1] * height) * scale);
  }

  flush(): void {
    const quads = scratchState().used / 4;
    try {
      if (writer !== this || quads === 0 || this.gl.isContextLost()) return;
      this.stats.drawCalls += this.#submitter.submit(this.batch, this.viewProjection, this.blendMode, this.stencilOnly);
      this.stats.quads += quads;
    } finally {
      this.#dropBatch();
    }
  }

  reset(): string {
    this.#dropBatch();
    this.isOpen = false;
    openQueues--;
    this.stencilOnly = false;
    this.blendMode = 'normal';
    this.#transformColor = undefined;
    getContextState(this.gl).activeBatch = undefined;
    return 'Renderer2D: onRender ended inside a scene, so it was not drawn. Call endScene() after beginScene().';
  }

  /** Takes the scratch arrays, with room for one more record. */
  #prepare(): void {
    if (writer === this && !isFull()) return;
    if (!this.isOpen) throw new Error('Renderer2D: drawing outside a scene. Call beginScene() first.');
    writer?.flush();
    takeScratch(this);
    const color = this.#transformColor;
    this.#transformCode = color === undefined ? 0 : this.batch.addTransform(this.#transform, color);
  }

  #dropBatch(): void {
    this.batch.clear();
    if (writer === this) takeScratch(undefined);
  }
}

function takeScratch(queue: QuadBatcher | undefined): void {
  writer = queue;
  scratchState().stamp = nextGeneration();
  scratchState().used = scratchState().sizesUsed = 0;
}
