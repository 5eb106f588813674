import { ScrollAxis } from '../widgets/scroll-axis.js';
import { compareLines, type LinePlace, type WrappedText } from './wrapped-text.js';

/** A line at the top of the view, and how much of that line lies above the view. */
interface ScrollPosition extends LinePlace {
  readonly hidden: number;
}

const START: ScrollPosition = { paragraph: 0, row: 0, hidden: 0 };
/** In lines. It keeps a rounding error from counting as a part of a line. */
const SLACK = 1e-6;

const compare = (first: ScrollPosition, second: ScrollPosition): number =>
  compareLines(first, second) || first.hidden - second.hidden;

/** How far a text area has scrolled. The position is kept as a line, so that the lines above need not be wrapped. */
export class LineScroll {
  top = START;
  lineHeight = 1;
  /** The height of the view. */
  room = 0;
  /** The position and its range as distances, for the scroll bar and inertia. In a long text they are estimates. */
  readonly axis = new ScrollAxis();

  constructor(private readonly text: WrappedText) {}

  /** How many whole lines the view holds. It is at least 1. */
  get pageLines(): number {
    return Math.max(1, Math.floor(this.room / this.lineHeight + SLACK));
  }

  /** Scrolls down by a distance, or up, and returns whether the text moved. */
  scrollBy(distance: number): boolean {
    const before = this.top;
    const total = before.hidden + distance;
    const count = Math.floor(total / this.lineHeight + SLACK);
    const place = this.text.step(before, count);
    if (place) this.moveTo({ ...place, hidden: Math.max(0, total - count * this.lineHeight) });
    else this.moveTo(count < 0 ? START : { ...this.text.last, hidden: Infinity });
    return compare(before, this.top) !== 0;
  }

  /** Scrolls to a distance from the top, without wrapping the lines on the way. */
  jumpTo(distance: number): void {
    if (distance >= this.axis.limit) return this.moveTo({ ...this.text.last, hidden: Infinity });
    const count = Math.floor(Math.max(0, distance) / this.lineHeight + SLACK);
    this.moveTo({ ...this.text.placeBelow(count), hidden: Math.max(0, distance - count * this.lineHeight) });
  }

  /** Scrolls by the least amount that shows a line. */
  reveal(line: LinePlace): void {
    const [least, most] = [this.#endingAt(line), { ...line, hidden: 0 }];
    const position = compare(this.top, least) < 0 ? least : this.top;
    this.moveTo(compare(position, most) > 0 ? most : position);
  }

  /** Takes the nearest position that the text allows. Call it after the text or the view has changed. */
  moveTo(position: ScrollPosition): void {
    const { text, lineHeight } = this;
    const wanted = { ...text.clamp(position), hidden: Math.min(position.hidden, lineHeight) };
    const end = this.#endingAt(text.last);
    this.top = compare(wanted, end) > 0 || position.paragraph > wanted.paragraph ? end : wanted;
    const distanceOf = (each: ScrollPosition): number => text.countAbove(each) * lineHeight + each.hidden;
    this.axis.setLimit(distanceOf(end));
    this.axis.shiftTo(distanceOf(this.top));
  }

  /** The position that puts a line at the bottom of the view, or else the start. */
  #endingAt(line: LinePlace): ScrollPosition {
    const count = Math.max(1, Math.ceil(this.room / this.lineHeight - SLACK));
    const place = this.text.step(line, 1 - count);
    const hidden = count * this.lineHeight - this.room;
    return place ? { ...place, hidden: hidden > SLACK ? hidden : 0 } : START;
  }
}
