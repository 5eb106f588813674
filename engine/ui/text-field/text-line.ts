import type { Rect } from '../../math/rect.js';
import { clamp } from '../../math/scalar.js';
import type { Vector2 } from '../../math/vector.js';
import { ClipNode } from '../../scene/nodes/clip-node.js';
import { Label } from '../../scene/nodes/label.js';
import { ColorNode } from '../../scene/nodes/sprite.js';
import { floorToPixels, insetRect, labelBiasOf } from '../base/theme-lengths.js';
import { caretIndexAt, caretXOf, isRightToLeft, type ShownLine } from './caret-geometry.js';
import {
  caretWidthOf,
  type FieldDisplay,
  fieldPaddingOf,
  styleCaret,
  styleFieldLabel,
  styleSelection,
} from './field-drawing.js';

/** What a text field shows: its text, selection and caret, scrolled to keep the caret in sight. */
export class TextLine extends ClipNode {
  readonly #selection = this.addChild(new ColorNode(0xffffff, { anchorX: 0 }));
  readonly #label = this.addChild(new Label('', { anchorX: 0 }));
  readonly #caret = this.addChild(new ColorNode(0xffffff, { anchorX: 0 }));
  #scroll = 0;

  constructor() {
    super({ anchorX: 0 });
  }

  /** @param box The field's rectangle. */
  show(box: Rect, display: FieldDisplay): void {
    const { theme, state, isEditing } = display;
    const label = this.#label;
    label.text = state.text || display.placeholder;
    styleFieldLabel(label, display);
    const area = insetRect(box, fieldPaddingOf(theme, display.skin, 0));
    const y = theme.pixelSize
      ? area.y + floorToPixels(theme, (area.height - label.height) / 2) + label.height / 2
      : area.center.y;
    const { width } = area;
    Object.assign(this, { x: area.x, y, width, height: box.height });

    const line = this.#lineOf(state.text);
    const [anchorAt, caretAt] = isEditing ? [caretXOf(line, state.anchor), caretXOf(line, state.caret)] : [0, 0];
    const room = Math.max(0, width - caretWidthOf(theme));
    this.#scroll = Math.max(0, Math.min(clamp(this.#scroll, caretAt - room, caretAt), label.width - room));
    const height = theme.pixelSize ? label.height : label.fontSize * 1.25;
    label.x = -this.#scroll;
    label.y = 0 - labelBiasOf(theme, label.height / 2);
    styleCaret(Object.assign(this.#caret, { x: caretAt - this.#scroll, height }), display);
    const selected = { x: Math.min(anchorAt, caretAt) - this.#scroll, width: Math.abs(caretAt - anchorAt), height };
    styleSelection(Object.assign(this.#selection, selected), theme);
  }

  /** The index, in `caretPositions(text)`, of the position nearest to a point of the world. */
  caretIndexAt(text: string, world: Readonly<Vector2>): number {
    return caretIndexAt(this.#lineOf(text), this.worldToLocal(world).x + this.#scroll);
  }

  #lineOf(text: string): ShownLine {
    const { font, fontSize, width } = this.#label;
    return { text, style: { font, fontSize }, right: isRightToLeft(text) ? width : undefined };
  }
}
