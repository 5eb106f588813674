import { checkChoice, checkFinite, checkFunction, describe } from '../../checks/checks.js';
import { Affine } from '../../math/affine.js';
import type { Color } from '../../math/color.js';
import { hashNumbers } from '../../math/hash.js';
import type { RectLike } from '../../math/rect.js';
import { Graphics } from '../../renderer/graphics.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import type { GeometryBuilder } from './geometry-builder.js';
import { paintBatch } from './gradient-batch.js';
import { paintRecords } from './gradient-records.js';
import { type GradientStop, resolveStops } from './gradient-stops.js';

/** The options that both kinds of gradient take. */
export interface GradientOptions {
  /** From 2 to 64 stops, in order. A bare colour is an opaque stop without an offset. */
  stops: readonly (Color | Readonly<GradientStop>)[];
  /**
   * What the gradient's points are measured in. With `box`, the default, (0, 0) is the bottom left of the figure's
   * bounds and (1, 1) the top right. With `local` they are in the space that the figure is drawn in.
   */
  units?: 'box' | 'local';
}

/** A blend of colours, for the `fill` or `stroke` of a shape. It never changes, and any number of figures can share it. */
export abstract class Gradient {
  /** The stops in order, each with its offset and opacity. */
  readonly stops: readonly Readonly<Required<GradientStop>>[];
  /** See `GradientOptions.units`. */
  readonly units: 'box' | 'local';
  /** @internal Stands for the gradient in a checksum. */
  readonly _hash: number;
  readonly #isRadial: boolean;
  readonly #transform: Affine;

  /**
   * @internal
   * @param transform From the gradient's units to its own space, which `gradient-table.ts` describes.
   */
  constructor(call: string, { stops, units = 'box' }: GradientOptions, isRadial: boolean, transform: Affine) {
    this.stops = resolveStops(call, stops);
    this.units = checkChoice(`${call}: units`, units, ['box', 'local']);
    this.#isRadial = isRadial;
    this.#transform = transform;
    const { a, b, c, d, tx, ty } = transform;
    const stopValues = this.stops.flatMap(({ offset, color, opacity }) => [offset, color, opacity]);
    this._hash = hashNumbers(0, [+isRadial, +(units === 'box'), a, b, c, d, tx, ty, ...stopValues]);
  }

  /**
   * Multiplies all that `draw` draws with `graphics` by the gradient, so draw in white for the gradient's own colours.
   * @param graphics That of a `Drawing`, or a `Renderer2D`.
   * @param box The rectangle that `box` units refer to.
   */
  paint(graphics: Graphics, draw: () => void, box?: Readonly<RectLike>): void {
    if (!(graphics instanceof Graphics))
      throw new TypeError(
        `gradient.paint: expected a Drawing's graphics or a Renderer2D, but got ${describe(graphics)}.`,
      );
    checkFunction('gradient.paint: draw', draw);
    const transform = this.units === 'box' ? new Affine().multiply(this.#transform, toBox(box)) : this.#transform;
    const placed = { stops: this.stops, isRadial: this.#isRadial, transform };
    const batcher = (graphics as Partial<Renderer2D>)._batcher;
    if (batcher) paintBatch(batcher, placed, draw);
    else paintRecords(graphics as GeometryBuilder, placed, draw);
  }
}

/** The transform that takes a rectangle to the square from (0, 0) to (1, 1). */
function toBox(box: Readonly<RectLike> | undefined): Affine {
  if (!box)
    throw new TypeError(
      "gradient.paint: the gradient's units are 'box', but got no box. Pass one, or use 'local' units.",
    );
  checkFinite("gradient.paint: the box's x, y, width and height", box.x + box.y + box.width + box.height);
  const across = 1 / (box.width || 1);
  const up = 1 / (box.height || 1);
  return new Affine().set(across, 0, 0, up, -box.x * across, -box.y * up);
}
