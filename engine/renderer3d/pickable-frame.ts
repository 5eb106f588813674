import { getContextState, type TargetState, viewSizeOf } from '../core/context-state.js';
import { currentTarget } from '../core/gl-target.js';
import { Framebuffer } from '../gl/framebuffer.js';
import type { RectLike } from '../math/rect.js';
import { FigureBatch } from './figure-batch.js';
import type { BatchKeeper } from './figure-batcher.js';
import { NO_ID } from './figure-style.js';
import type { FigureSubmitter } from './figure-submitter.js';

interface DrawnBatch {
  readonly batch: FigureBatch;
  readonly target: TargetState;
  /** The pixels of the target that the whole view covers. */
  readonly viewArea: Readonly<RectLike>;
}

const holds = ({ x, y, width, height }: Readonly<RectLike>, column: number, row: number): boolean =>
  column >= x && column < x + width && row >= y && row < y + height;

/** The batches that one frame drew for a `Picker`, with where they went. */
export class PickableFrame implements BatchKeeper {
  readonly #pixel = new Framebuffer({ width: 1, height: 1, attachments: ['rgba8', 'r32i'] });
  readonly #drawn: DrawnBatch[] = [];
  #spares: FigureBatch[] = [];
  #submitter: FigureSubmitter | undefined = undefined;
  #frame = -1;
  #lastPick: { x: number; y: number; id: number } | undefined = undefined;

  keep(batch: FigureBatch, submitter: FigureSubmitter): FigureBatch {
    const { frame, layerTarget } = getContextState(submitter.gl);
    if (frame !== this.#frame || submitter !== this.#submitter) this.#forget();
    this.#frame = frame;
    this.#submitter = submitter;
    this.#lastPick = undefined;
    const target = currentTarget(submitter.gl);
    // A framebuffer other than the layer's own is taken to be shown over the whole view, as for a post effect.
    const viewArea = (target.framebuffer === layerTarget?.framebuffer ? layerTarget : target).viewport;
    this.#drawn.push({ batch, target, viewArea });
    return this.#spares.pop() ?? new FigureBatch();
  }

  /** Returns the id at a point in view coordinates. A later frame that drew nothing here leaves none. */
  readId(x: number, y: number): number {
    const submitter = this.#submitter;
    if (!submitter || submitter.gl.isContextLost()) return NO_ID;
    if (getContextState(submitter.gl).frame !== this.#frame) {
      this.#forget();
      return NO_ID;
    }
    if (this.#lastPick?.x !== x || this.#lastPick.y !== y) this.#lastPick = { x, y, id: this.#draw(submitter, x, y) };
    return this.#lastPick.id;
  }

  dispose(): void {
    this.#forget();
    for (const { records, order } of this.#spares) for (const data of [records, order]) data.dispose();
    this.#spares = [];
    this.#submitter = undefined;
    this.#pixel.dispose();
  }

  #draw(submitter: FigureSubmitter, x: number, y: number): number {
    const { gl } = submitter;
    const view = viewSizeOf(gl);
    this.#pixel.bind(gl, 0);
    try {
      this.#pixel.clearAttachment(gl, 1, NO_ID);
      for (const { batch, target, viewArea } of this.#drawn) {
        const { viewport, scissor = viewport } = target;
        const column = Math.floor(viewArea.x + (x * viewArea.width) / view.width);
        const row = Math.floor(viewArea.y + (y * viewArea.height) / view.height);
        if (!holds(viewport, column, row) || !holds(scissor, column, row)) continue;
        // Shifting the viewport brings the picked pixel to the target's only one, and rasterises it as before.
        gl.viewport(viewport.x - column, viewport.y - row, viewport.width, viewport.height);
        submitter.submitFigures(batch, 'pick');
      }
    } finally {
      this.#pixel.unbind(gl);
    }
    return this.#pixel.readPixel(gl, 0, 0, 1)[0];
  }

  #forget(): void {
    for (const { batch } of this.#drawn.splice(0)) {
      batch.clear();
      this.#spares.push(batch);
    }
  }
}
