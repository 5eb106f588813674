import { type KeyEvent, KeyPressedEvent } from '../../events/key-events.js';
import type { Rect } from '../../math/rect.js';
import type { Size, Vector2 } from '../../math/vector.js';
import { asTransient } from '../../scene/graph/transient-nodes.js';
import { measureText } from '../../text/measure-text.js';
import { resolveSkin } from '../base/resolve-skin.js';
import { type Theme, themeOf } from '../base/theme.js';
import { finishWidget } from '../layout/widget.js';
import { EditableText, type EditableTextOptions } from './editable-text.js';
import type { FieldDisplay } from './field-drawing.js';
import { caretPositions, countGraphemes, editByKey, type TextState, toOneLine } from './text-buffer.js';
import { TextLine } from './text-line.js';

/** Starting values for a `TextField`. */
export interface TextFieldOptions extends EditableTextOptions {
  /** Shows dots in place of the text. */
  password?: boolean;
}

const IGNORED_KEYS = /^(Tab|Escape|ArrowUp|ArrowDown|F\d+)$/;

/** One line of text. In a browser a hidden `<input>` edits it, so input methods, the clipboard and undo work. */
export class TextField extends EditableText {
  readonly #line = this.addChild(asTransient(new TextLine()));
  /** @internal */
  readonly _isPassword: boolean;

  /** @param accessibleName What the user should enter. */
  constructor(
    accessibleName: string,
    { maxLength, password = false, inputMode = 'text', ...options }: TextFieldOptions = {},
  ) {
    const type = password ? 'password' : 'text';
    const attributes = { type, inputmode: inputMode, autocomplete: 'off', enterkeyhint: 'done' };
    super({ name: 'TextField', measure, maxLength, normalize: toOneLine, element: { tag: 'input', attributes } });
    this._isPassword = password;
    this.accessibleName = accessibleName;
    finishWidget(this, options);
  }

  /** @internal */
  _display(box: Rect, display: FieldDisplay): void {
    this.#line.show(box, this._isPassword ? { ...display, state: this.#masked(display.state) } : display);
  }

  /** @internal */
  _takeKey(event: KeyEvent): boolean {
    if (IGNORED_KEYS.test(event.code)) return false;
    if (!event.code.endsWith('Enter')) this._textEditor.edit(editByKey(this._textEditor.state, event));
    else if (event instanceof KeyPressedEvent) this.onSubmit?.(this.text);
    return true;
  }

  /** @internal */
  _offsetAt(world: Readonly<Vector2>): number {
    return caretPositions(this._textEditor.state.text)[this.#line.caretIndexAt(this._spokenText(), world)];
  }

  /** @internal */
  override _spokenText(): string {
    const { state } = this._textEditor;
    return (this._isPassword ? this.#masked(state) : state).text;
  }

  /** The state with a dot for each grapheme. A pixel font seldom has a dot, so a pixel-art theme gets stars. */
  #masked({ text, anchor, caret }: TextState): TextState {
    const count = (end: number): number => countGraphemes(text.slice(0, end));
    const mark = themeOf(this).pixelSize ? '*' : '•';
    return { text: mark.repeat(count(text.length)), anchor: count(anchor), caret: count(caret) };
  }
}

function measure(theme: Theme): Size {
  const { controlHeight, font, fontSize } = theme;
  const padding = resolveSkin(theme, 'textField')?.padding;
  const needed = padding ? measureText('', { font, fontSize }).height + padding.top + padding.bottom : 0;
  return { width: 5 * controlHeight, height: Math.max(controlHeight, needed) };
}
