// A glyph's record holds its paint in one word. `field.vert.glsl` reads these bits, from low to high:
//   edge (12)       the value at the edge, in 4,096ths
//   softness (7)    half the width of a blur, in 254ths of the range
//   range (10)      in quarters of a texel
//   in alpha (1)    whether the distance is in alpha, and not the median of the colours
//   zero (1)        which keeps the word a finite float
//   hollow (1)      whether the inside of the letter stays clear

import fragment from '../../shaders/field.frag.glsl';
import vertex from '../../shaders/field.vert.glsl';
import batchVertex from '../../shaders/field-batch.vert.glsl';
import quadFragment from '../../shaders/field-quad.frag.glsl';
import sceneVertex from '../../shaders/field-scene.vert.glsl';
import worldFragment from '../../shaders/field-world.frag.glsl';
import worldVertex from '../../shaders/field-world.vert.glsl';
import { clamp } from '../math/scalar.js';
import { queueFieldGlyph } from './field-batch.js';
import type { GlyphField, GlyphRun } from './glyph-run.js';
import { ProgramExtension } from './program-extension.js';
import type { QuadBatcher } from './quad-batcher.js';

/** The widest range, in texels, that a paint can hold. */
export const MAX_RANGE = 255;

/** How a distance field becomes coverage. Lengths are in texels of the field. */
export interface FieldPaintOptions {
  /** The distance that a channel spans. */
  readonly range: number;
  /** How far outside the middle value the edge is drawn. */
  readonly spread: number;
  /** How far a blur reaches to each side of that edge. */
  readonly softness: number;
  readonly isInAlpha: boolean;
  /** Whether to leave clear what lies inside the middle value, so that an outline does not show through a letter. */
  readonly isHollow: boolean;
}

let extensions: Record<'scene' | 'immediate' | 'world', ProgramExtension> | undefined;

const extensionOf = (vertexMain: string, fragmentMain: string): ProgramExtension =>
  new ProgramExtension({ vertex: `${vertex}\n${vertexMain}`, fragment: `${fragment}\n${fragmentMain}` });

/** One way to draw the glyphs of a distance field, in any renderer. */
export class FieldPaint implements GlyphField {
  readonly paint: number;
  readonly sceneExtension: ProgramExtension;
  readonly worldExtension: ProgramExtension;
  readonly #batchExtension: ProgramExtension;

  constructor({ range, spread, softness, isInAlpha, isHollow }: FieldPaintOptions) {
    const word =
      clamp(Math.round((0.5 - spread / range) * 4096), 1, 4095) |
      (clamp(Math.ceil((softness / range) * 254), 0, 127) << 12) |
      (clamp(Math.round(range * 4), 1, 1023) << 19) |
      (Number(isInAlpha) << 29) |
      (Number(isHollow) << 31);
    this.paint = new Float32Array(Int32Array.of(word).buffer)[0];
    extensions ??= {
      scene: extensionOf(sceneVertex, quadFragment),
      immediate: extensionOf(batchVertex, quadFragment),
      world: extensionOf(worldVertex, worldFragment),
    };
    this.sceneExtension = extensions.scene;
    this.worldExtension = extensions.world;
    this.#batchExtension = extensions.immediate;
  }

  queue(batcher: QuadBatcher, run: GlyphRun, index: number): void {
    queueFieldGlyph(batcher, this.#batchExtension, run, index, this.paint);
  }
}
