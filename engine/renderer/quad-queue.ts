import { linkOf, type OpenDrawing } from '../core/context-link.js';
import type { TextureFrame } from '../gl/texture.js';
import { Affine } from '../math/affine.js';
import { magnitude } from '../math/vector.js';
import { Batch, RECORD_WORDS, readViewport } from './batch.js';
import type { BlendMode } from './blend-mode.js';

/** Counts since the last `resetStats()`. */
export interface RenderStats {
  drawCalls: number;
  /** Each picture, shape, line and polygon triangle is one. */
  quads: number;
}

/** A renderer's state between begin and end. It starts a new batch whenever the current one cannot go on. */
export class QuadQueue implements OpenDrawing {
  readonly batch = new Batch();
  readonly viewProjection = new Float32Array(16);
  readonly stats: RenderStats = { drawCalls: 0, quads: 0 };
  /** When the batch has used this many words, `makeRoom` must run. It is 0 outside a scene, which catches misuse. */
  limit = 0;
  isOpen = false;
  blendMode: BlendMode = 'normal';
  /** Whether it is drawing a clip's mask. */
  cutout = false;
  readonly #transform = new Affine();
  /** Packed. Undefined when there is no transform. */
  #transformColor: number | undefined;
  readonly #viewport = new Float32Array(2);

  constructor(readonly gl: WebGL2RenderingContext) {}

  begin(): void {
    this.isOpen = true;
    linkOf(this.gl).drawing = this;
  }

  /** The slow path of every draw. It leaves room for one record, and the picture's code valid. */
  makeRoom(frame?: TextureFrame): void {
    const { batch } = this;
    if (!this.isOpen) throw new Error('Renderer2D: drawing outside a scene. Call beginScene() first.');
    if (!batch.hasRoom(frame?.texture)) this.flush();
    batch.records.reserve(batch.used + RECORD_WORDS);
    this.limit = batch.records.ints.length;
    if (!frame || frame.stamp === batch.stamp) return;
    frame.code = batch.addPicture(frame);
    frame.stamp = batch.stamp;
  }

  /** Kept tiny, so that it is inlined and its numbers are not boxed. */
  put(x: number, y: number, width: number, height: number, rotation: number, color: number, code: number): void {
    const { batch } = this;
    const { floats, ints } = batch.records;
    const at = batch.used;
    batch.used = at + RECORD_WORDS;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = width;
    floats[at + 3] = height;
    floats[at + 4] = rotation;
    ints[at + 5] = color;
    ints[at + 6] = code | batch.transformCode;
  }

  /** As `put`, for the kinds of record that use the eighth word. */
  putExtra(
    x: number,
    y: number,
    width: number,
    height: number,
    rotation: number,
    color: number,
    code: number,
    extra: number,
  ): void {
    const { batch } = this;
    if (batch.used >= this.limit) this.makeRoom();
    batch.needsExtras = true;
    batch.records.floats[batch.used + 7] = extra;
    this.put(x, y, width, height, rotation, color, code);
  }

  setTransform(transform: Readonly<Affine> | undefined, color: number): void {
    this.#transformColor = undefined;
    this.batch.transformCode = 0;
    if (!transform) return;
    this.makeRoom();
    this.#transform.set(transform.a, transform.b, transform.c, transform.d, transform.tx, transform.ty);
    this.#transformColor = color;
    this.batch.addTransform(transform, color);
  }

  /** About how many units of what is being drawn one pixel spans. */
  pixelSize(): number {
    const [width, height] = readViewport(this.gl, this.#viewport);
    const matrix = this.viewProjection;
    const { a, b, c, d } = this.#transform;
    const scale = this.#transformColor === undefined ? 1 : Math.sqrt(Math.abs(a * d - b * c));
    return (2 * Math.abs(matrix[15])) / (magnitude(matrix[0] * width, matrix[1] * height) * scale);
  }

  flush(): void {
    const { batch, stats } = this;
    try {
      if (batch.used === 0 || this.gl.isContextLost()) return;
      batch.draw(this.gl, this.viewProjection, this.blendMode, this.cutout);
      stats.drawCalls++;
      stats.quads += batch.used / RECORD_WORDS;
    } finally {
      batch.clear();
      if (this.#transformColor !== undefined) batch.addTransform(this.#transform, this.#transformColor);
    }
  }

  abandon(): string {
    this.batch.clear();
    this.limit = 0;
    this.isOpen = false;
    this.cutout = false;
    this.blendMode = 'normal';
    this.#transformColor = undefined;
    linkOf(this.gl).drawing = undefined;
    return 'Renderer2D: onRender ended inside a scene, so it was not drawn. Call endScene() after beginScene().';
  }
}
