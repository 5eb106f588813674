import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import { element } from '../../kit/element.js';

export const addError = StateEffect.define<{ line: number; message: string }>();
export const clearErrors = StateEffect.define();

class ErrorMessage extends WidgetType {
  constructor(private readonly message: string) {
    super();
  }

  override toDOM(): HTMLElement {
    return element('div', { className: 'error-message' }, this.message);
  }
}

/** Tints each line that has an error, and shows the message under it. */
export const errorMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(before, { changes, effects, newDoc }) {
    let marks = before.map(changes);
    for (const effect of effects) {
      if (effect.is(clearErrors)) marks = Decoration.none;
      if (!effect.is(addError)) continue;
      const { from, to } = newDoc.line(effect.value.line);
      const message = Decoration.widget({ widget: new ErrorMessage(effect.value.message), block: true, side: 1 });
      marks = marks.update({ add: [Decoration.line({ class: 'error-line' }).range(from), message.range(to)] });
    }
    return marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});
