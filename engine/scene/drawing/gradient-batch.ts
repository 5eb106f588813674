import fragment from '../../../shaders/scene-gradient.frag.glsl';
import vertex from '../../../shaders/scene-gradient-batch.vert.glsl';
import { resetUnpackState } from '../../core/gl-state.js';
import { DataTexture } from '../../gl/data-texture.js';
import { Affine } from '../../math/affine.js';
import { invertInto } from '../../math/invert.js';
import { ProgramExtension } from '../../renderer/program-extension.js';
import type { QuadBatcher } from '../../renderer/quad-batcher.js';
import { FIRST_DATA_UNIT, type QuadProgram } from '../../renderer/quad-program.js';
import { type PlacedGradient, tableWordsOf, writeTable } from './gradient-table.js';

const painters = /* @__PURE__ */ new WeakMap<QuadBatcher, BatchPainter>();

/** Gives a gradient to the quads that `draw` queues in a `Renderer2D`. They take a draw call of their own. */
export function paintBatch(batcher: QuadBatcher, gradient: PlacedGradient, draw: () => void): void {
  const painter = painters.get(batcher) ?? new BatchPainter(batcher);
  painters.set(batcher, painter);
  const outer = painter.gradient;
  painter.use({ ...gradient, transform: fromWorld(batcher, gradient.transform) });
  try {
    draw();
  } finally {
    painter.use(outer);
  }
}

/** The shader knows only points of the world, so the renderer's transform is undone first. */
function fromWorld({ transform }: QuadBatcher, fromLocal: Readonly<Affine>): Readonly<Affine> {
  if (!transform) return fromLocal;
  const inverse = invertInto(new Affine(), transform);
  return inverse.multiply(fromLocal, inverse);
}

/** Switches a batcher between its own program and one that paints a gradient. */
class BatchPainter {
  gradient: PlacedGradient | undefined;
  readonly #table = new DataTexture();
  readonly #plain: QuadProgram;
  readonly #painting: QuadProgram;

  constructor(private readonly batcher: QuadBatcher) {
    this.#plain = batcher.batchSubmitter.quadProgram;
    this.#painting = new ProgramExtension({ vertex, fragment, dataSamplers: ['gradients'] }).extend(this.#plain);
  }

  /** Draws what is queued, and sets the gradient of what follows. */
  use(gradient: PlacedGradient | undefined): void {
    const { gl, batchSubmitter } = this.batcher;
    try {
      this.batcher.drawBatch();
    } finally {
      this.gradient = gradient;
      batchSubmitter.quadProgram = gradient ? this.#painting : this.#plain;
    }
    if (!gradient || gl.isContextLost()) return;
    writeTable(this.#table, 0, gradient);
    resetUnpackState(gl);
    this.#table.streamWords(gl, FIRST_DATA_UNIT + this.#plain.dataSamplers.length, tableWordsOf(gradient));
    gl.activeTexture(gl.TEXTURE0);
  }
}
