import type { Size } from '../../math/vector.js';
import type { WidgetLayout } from './widget-layout.js';

/** In units. It keeps a layout's rounding error from wrapping a text. */
const SLACK = 1e-3;

/** Wraps a widget's text when a layout offers it less width than it asked for, and has the layout allow for its height. */
export class NarrowedWidth {
  /** The width of the widget's box, if that was too narrow when it was last arranged. */
  width: number | undefined;
  #askedWidth = 0;

  constructor(private readonly layout: WidgetLayout) {
    layout.isHeightFromWidth = true;
  }

  /**
   * Returns the result for a `measure` hook. Its width ignores the last offer, or a layout could never widen again.
   * @param sizeAt Wraps the text to a width, or to the widget's own limit for undefined.
   */
  measure(sizeAt: (width: number | undefined) => Readonly<Size>): Size {
    const { width, height } = sizeAt(undefined);
    this.#askedWidth = width;
    this.width = this.#narrow(this.width);
    return { width, height: this.width === undefined ? height : sizeAt(this.width).height };
  }

  /** Call it in the `arrange` hook, before reading `width`. */
  offer(boxWidth: number): void {
    const width = this.layout.fixed.width === undefined ? this.#narrow(boxWidth) : undefined;
    if (width === this.width) return;
    this.width = width;
    this.layout.isStale = this.layout.outermost.needsSecondPass = true;
  }

  #narrow(width: number | undefined): number | undefined {
    return width && width < this.#askedWidth - SLACK ? width : undefined;
  }
}
