import type { Rect } from '../../math/rect.js';
import { clamp } from '../../math/scalar.js';
import type { Vector2 } from '../../math/vector.js';
import { ClipNode } from '../../scene/nodes/clip-node.js';
import { Label } from '../../scene/nodes/label.js';
import { ColorNode } from '../../scene/nodes/sprite.js';
import { measureText } from '../../text/measure-text.js';
import type { Theme } from '../base/theme.js';
import { ceilToPixels, roundToPixels } from '../base/theme-lengths.js';
import { caretXOf } from './caret-geometry.js';
import { caretWidthOf, type FieldDisplay, styleCaret, styleFieldLabel, styleSelection } from './field-drawing.js';
import { LineCaret } from './line-caret.js';
import { LineScroll } from './line-scroll.js';
import { type TextState, toLines } from './text-buffer.js';
import { compareLines, type WrappedLine, WrappedText } from './wrapped-text.js';

const TOP_LEFT = { anchorX: 0, anchorY: 1 };

export const lineHeightOf = (theme: Theme): number =>
  ceilToPixels(theme, measureText('', { font: theme.font, fontSize: theme.fontSize }).height);

/** What a text area shows. Only the lines in sight have nodes. The origin is the top left corner. */
export class TextLines extends ClipNode {
  readonly #text = new WrappedText();
  readonly scroll = new LineScroll(this.#text);
  readonly lineCaret = new LineCaret(this.#text, this.scroll);
  readonly #rows: { readonly selection: ColorNode; readonly label: Label }[] = [];
  readonly #caret = this.addChild(new ColorNode(0xffffff, TOP_LEFT), 2);
  /** The state whose caret was last scrolled into sight. The user can scroll away from it until the next edit. */
  #revealed: TextState | undefined;

  constructor() {
    super(TOP_LEFT);
  }

  /** @param area The rectangle for the text, in the field's space. */
  show(area: Rect, display: FieldDisplay): void {
    const { theme, state, isEditing } = display;
    const { scroll } = this;
    const text = this.#text;
    const lineHeight = lineHeightOf(theme);
    const isResized = area.width !== this.width || area.height !== this.height;
    Object.assign(this, { x: area.x, y: area.top, width: area.width, height: area.height });
    text.setText(state.text || toLines(display.placeholder));
    text.setStyle(theme, Math.max(1, area.width - caretWidthOf(theme)));
    Object.assign(scroll, { lineHeight, room: area.height }).moveTo(scroll.top);
    this.lineCaret.follow(state);
    const caretLine = this.lineCaret.lineOf(isEditing ? state : { ...state, caret: 0 });
    if (isEditing && (state !== this.#revealed || isResized)) scroll.reveal(caretLine);
    this.#revealed = isEditing ? state : undefined;

    this.#setRowCount(Math.ceil(area.height / lineHeight) + 1);
    let caret = { x: 0, y: 0, height: 0 };
    for (const [index, { selection, label }] of this.#rows.entries()) {
      const place = text.step(scroll.top, index);
      const line = place && text.lineAt(place);
      const y = roundToPixels(theme, scroll.top.hidden) - index * lineHeight;
      const isRightToLeft = line?.right !== undefined;
      styleFieldLabel(label, display);
      Object.assign(label, {
        text: line?.text ?? '',
        direction: isRightToLeft ? 'rtl' : 'ltr',
        anchorX: +isRightToLeft,
      });
      Object.assign(label, { x: line?.right ?? 0, y });
      const selected = line && isEditing ? selectedPartOf(line, state, theme) : NOTHING;
      styleSelection(Object.assign(selection, selected, { y, height: lineHeight }), theme);
      if (!line || !isEditing || compareLines(place, caretLine) !== 0) continue;
      // Spaces at the end of a line may reach past the edge.
      const x = clamp(caretXOf(line, state.caret - line.start), 0, Math.max(0, area.width - caretWidthOf(theme)));
      caret = { x: roundToPixels(theme, x), y, height: lineHeight };
    }
    styleCaret(Object.assign(this.#caret, caret), display);
  }

  /** The caret position nearest to a point of the world. Above or below the view, it is one line out of sight. */
  offsetAt(state: TextState, world: Readonly<Vector2>): number {
    const { x, y } = this.worldToLocal(world);
    const { top, lineHeight, room } = this.scroll;
    if (!state.text || !Number.isFinite(x + y)) return state.caret;
    const count = Math.floor((clamp(-y, -lineHeight / 2, room + lineHeight / 2) + top.hidden) / lineHeight);
    const place = this.#text.step(top, count) ?? (count < 0 ? top : this.#text.last);
    return Math.min(state.text.length, this.lineCaret.offsetAt(state, place, x));
  }

  #setRowCount(count: number): void {
    for (const { selection, label } of this.#rows.splice(count))
      for (const node of [selection, label]) node.removeFromParent();
    while (this.#rows.length < count)
      this.#rows.push({
        selection: this.addChild(new ColorNode(0xffffff, TOP_LEFT), 0),
        label: this.addChild(new Label('', TOP_LEFT), 1),
      });
  }
}

const NOTHING = { x: 0, width: 0 };

/** The selection's extent on a line. A selected line break shows as a little more, so that an empty line shows too. */
function selectedPartOf(line: WrappedLine, { anchor, caret }: TextState, theme: Theme): { x: number; width: number } {
  const [from, to] = [Math.min(anchor, caret) - line.start, Math.max(anchor, caret) - line.start];
  const { length } = line.text;
  if (from === to || to <= 0 || from > length) return NOTHING;
  const lineBreak = to > length && !line.isWrapped ? roundToPixels(theme, theme.fontSize / 4) : 0;
  const start = caretXOf(line, Math.max(0, from));
  const end = caretXOf(line, to) + (line.right === undefined ? lineBreak : -lineBreak);
  return { x: Math.min(start, end), width: Math.abs(end - start) };
}
