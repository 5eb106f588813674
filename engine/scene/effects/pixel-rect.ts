/** A rectangle of whole pixels. A plain object would share its shape with rectangles of fractions, and so box each number. */
export class PixelRect {
  x = 0;
  y = 0;
  width = 0;
  height = 0;

  constructor(x: number, y: number, width: number, height: number) {
    this.x = x | 0;
    this.y = y | 0;
    this.width = width | 0;
    this.height = height | 0;
  }
}
