import type { Color } from '../../math/color.js';
import { clamp } from '../../math/scalar.js';
import type { Vector2 } from '../../math/vector.js';
import { ClipNode } from '../../scene/nodes/clip-node.js';
import { Label } from '../../scene/nodes/label.js';
import { ColorNode } from '../../scene/nodes/sprite.js';
import { splitGraphemes } from '../../text/graphemes.js';
import { measureText } from '../../text/measure-text.js';
import { caretPositions, type TextState } from './text-buffer.js';

const RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const CARET_WIDTH = 2;

/** What a text field shows: its text, selection and caret, scrolled to keep the caret in sight. */
export class TextLine extends ClipNode {
  readonly #selection = this.addChild(new ColorNode(0xffffff, { anchorX: 0 }));
  readonly label = this.addChild(new Label('', { anchorX: 0 }));
  readonly #caret = this.addChild(new ColorNode(0xffffff, { anchorX: 0, width: CARET_WIDTH }));
  #scroll = 0;

  constructor() {
    super({ anchorX: 0 });
  }

  /** The label must hold the state's text, or the placeholder if that is empty. */
  show({ text, anchor, caret }: TextState, isEditing: boolean, showsCaret: boolean, accent: Color): void {
    const [anchorAt, caretAt] = isEditing ? [this.#xOf(text, anchor), this.#xOf(text, caret)] : [0, 0];
    const room = Math.max(0, this.width - CARET_WIDTH);
    this.#scroll = Math.max(0, Math.min(clamp(this.#scroll, caretAt - room, caretAt), this.label.width - room));
    const height = this.label.fontSize * 1.25;
    this.label.x = -this.#scroll;
    Object.assign(this.#caret, { x: caretAt - this.#scroll, height, color: accent, opacity: showsCaret ? 1 : 0 });
    Object.assign(this.#selection, {
      x: Math.min(anchorAt, caretAt) - this.#scroll,
      width: Math.abs(caretAt - anchorAt),
      height,
      color: accent,
      opacity: 0.35,
    });
  }

  /** The index, in `caretPositions(text)`, of the position nearest to a point of the world. */
  caretIndexAt(text: string, world: Readonly<Vector2>): number {
    const x = this.worldToLocal(world).x + this.#scroll;
    const positions = caretPositions(text);
    const sign = RIGHT_TO_LEFT.test(text) ? -1 : 1;
    const pastPoint = (index: number): number => sign * (this.#xOf(text, positions[index]) - x);
    // This is a binary search, since each probe measures the text up to its position.
    let [low, high] = [0, positions.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (pastPoint(middle) < 0) low = middle;
      else high = middle;
    }
    return -pastPoint(low) <= pastPoint(high) ? low : high;
  }

  #xOf(text: string, offset: number): number {
    const { font, fontSize } = this.label;
    const { width } = measureText(text.slice(0, offset), { font, fontSize });
    return RIGHT_TO_LEFT.test(text) ? this.label.width - width : width;
  }
}

/** The state with a dot for each grapheme. */
export function masked({ text, anchor, caret }: TextState): TextState {
  const count = (end: number): number => splitGraphemes(text.slice(0, end)).length;
  return { text: '•'.repeat(count(text.length)), anchor: count(anchor), caret: count(caret) };
}
