import { packColor } from '../math/color.js';
import type { Batch } from './batch.js';
import type { GlyphRun } from './glyph-run.js';
import type { ProgramExtension } from './program-extension.js';
import type { QuadBatcher } from './quad-batcher.js';
import { pushShape } from './quad-buffer.js';
import { QuadProgram } from './quad-program.js';

/** The kind bits of a shape's code. */
const SHAPE_KIND = 2;

/** Stands in for a renderer's program, and extends it for only those batches that have a glyph of a distance field. */
class FieldProgram extends QuadProgram {
  /** The id of the last batch that had such a glyph. */
  fieldBatchId = 0;

  constructor(
    private readonly base: QuadProgram,
    private readonly extension: ProgramExtension,
    private readonly batch: Batch,
  ) {
    super('Renderer2D', base.vertexSource, base.dataSamplers, base.fragmentSource);
  }

  override use(...parameters: Parameters<QuadProgram['use']>): WebGLProgram {
    return (this.batch.id === this.fieldBatchId ? this.extension.extend(this.base) : this.base).use(...parameters);
  }
}

/** By the program that each stands in for. A gradient gives the renderer another program while it paints. */
const programs = /* @__PURE__ */ new WeakMap<QuadProgram, FieldProgram>();

/** Queues a glyph as a shape that has a texture, with its paint in place of the thickness. */
export function queueFieldGlyph(
  batcher: QuadBatcher,
  extension: ProgramExtension,
  run: GlyphRun,
  index: number,
  paint: number,
): void {
  const { texture, centerX, centerY, width, height } = run.images[index];
  const { scale } = run;
  const { batch, batchSubmitter } = batcher;
  batcher.prepareFrame(texture, width, height);
  batch.needsFullFeatures = true;
  const x = run.x + run.pens[index] + centerX * scale;
  const color = packColor(run.tint, run.opacity);
  pushShape(x, run.y + centerY * scale, width * scale, height * scale, 0, paint, color, texture._code | SHAPE_KIND);

  const base = batchSubmitter.quadProgram;
  let program = base instanceof FieldProgram ? base : programs.get(base);
  if (!program) programs.set(base, (program = new FieldProgram(base, extension, batch)));
  program.fieldBatchId = batch.id;
  batchSubmitter.quadProgram = program;
}
