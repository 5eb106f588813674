import { checkInteger } from '../../checks/checks.js';
import type { KeyEvent } from '../../events/key-events.js';
import { MOUSE_ID } from '../../events/mouse-events.js';
import type { Rect } from '../../math/rect.js';
import type { Vector2 } from '../../math/vector.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import { hitTestInView } from '../../scene/graph/parallax-access.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';
import { addComponent, onEachEnter } from '../base/lifecycle.js';
import { checkString } from '../base/node-utils.js';
import { type Theme, themeOf } from '../base/theme.js';
import { Ticker } from '../base/ticker.js';
import { withoutParallax } from '../base/views.js';
import { focusNode } from '../focus/focus.js';
import { semanticsByScene } from '../focus/scene-semantics.js';
import type { Editor } from '../focus/semantics.js';
import { mergeSemantics } from '../focus/set-semantics.js';
import { Widget, type WidgetOptions, widgetStateOf } from '../layout/widget.js';
import { onDrawOf } from '../layout/widget-appearance.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { resizeChildWidgets } from '../layout/widget-layout.js';
import { drawField, type FieldDisplay, fieldSkinOf } from './field-drawing.js';
import { followEditing } from './follow-editing.js';
import { moveCaret, type Normalizer } from './text-buffer.js';
import { TextEditor } from './text-editor.js';
import { connectInput, type InputElement } from './text-input.js';

/** The starting values that a `TextField` and a `TextArea` share. */
export interface EditableTextOptions extends WidgetOptions {
  /** The starting text. It is empty by default. */
  text?: string;
  /** The text that shows while the field is empty. It is the accessible name by default. */
  placeholder?: string;
  /** The most graphemes that the user may enter. No limit by default. */
  maxLength?: number;
  /** Which keyboard a phone offers. */
  inputMode?: 'text' | 'numeric' | 'decimal' | 'email' | 'url' | 'tel' | 'search';
  /** Called when the user changes the text, but not when you set `text`. */
  onChange?(text: string): void;
  /** Called when the user submits the text, by key or with the pad's south button. */
  onSubmit?(text: string): void;
}

/** What tells one kind of field from another. */
interface FieldKind {
  /** The class's name, for errors. */
  readonly name: string;
  readonly measure: NonNullable<WidgetHooks<EditableText>['measure']>;
  readonly maxLength: number | undefined;
  readonly normalize: Normalizer;
  readonly element: InputElement;
}

/** How long the caret is on, and then off, in seconds. */
const BLINK_TIME = 0.53;

/** Text that the user edits. In a browser a hidden element edits it, so input methods, the clipboard and undo work. */
export abstract class EditableText extends Widget {
  static readonly #onDraw = /* @__PURE__ */ onDrawOf(EditableText);
  static readonly #hooks: WidgetHooks<EditableText> = {
    semantics: (self) => ({
      role: 'textbox',
      get value() {
        return self._spokenText();
      },
      onActivate: () => self.onSubmit?.(self.text),
    }),
    layOutOnChange: true,
    arrange(box, theme) {
      resizeChildWidgets(this);
      this.#show(box, theme);
    },
    // A mouse selects as it drags. A finger places the caret as it lifts, since it may yet scroll.
    onPressBegan(touch) {
      if (touch.id === MOUSE_ID) this._placeCaret(touch, false);
    },
    onPressMoved(touch) {
      if (touch.id === MOUSE_ID) this._placeCaret(touch, true);
    },
    onPressEnded(touch) {
      if (touch.id !== MOUSE_ID && hitTestInView(this, touch.view, touch.world)) this._placeCaret(touch, false);
    },
  };

  /** Called when the user changes the text, but not when you set `text`. */
  onChange: ((text: string) => void) | undefined = undefined;
  /** Called for Enter, which in a `TextArea` takes Ctrl or Cmd by default, and for the pad's south button. */
  onSubmit: ((text: string) => void) | undefined = undefined;
  /** @internal */
  readonly _textEditor: TextEditor;
  /** @internal The options that only the constructor takes. */
  readonly _fixedOptions: { readonly maxLength: number | undefined; readonly inputMode: string };
  #placeholder: string | undefined;
  readonly #commitOnBlur = new Ticker(() => {
    if (!this.isFocused) this._textEditor.commit();
    return this._textEditor.composition !== undefined;
  });
  /** When the text or selection last changed, by `app.time`. The caret's blink restarts then. */
  #editedAt = 0;

  /** @internal A subclass ends its constructor by setting `accessibleName` and calling `finishWidget`. */
  constructor({ name, measure, maxLength, normalize, element }: FieldKind) {
    super({ ...EditableText.#hooks, measure });
    widgetStateOf(this).retainOnDraw(EditableText.#onDraw);
    const limit = maxLength === undefined ? Infinity : checkInteger(`${name}: maxLength`, maxLength, 1);
    const editor = new TextEditor(limit, normalize, (before) => this.#onEdit(before));
    this._textEditor = editor;
    this._fixedOptions = { maxLength, inputMode: element.attributes.inputmode };
    const source = { ...element, state: () => editor.state, isEditing: () => this.isFocused };
    const _editor: Editor = {
      tag: element.tag,
      takeKey: (event) => this._takeKey(event),
      takeText: (event) => editor.takeText(event),
      commit: () => editor.commit(),
      showCaret: () => this._refresh(),
      connect: (input, send) => connectInput(input, source, send),
    };
    mergeSemantics(this, { _editor });
    onEachEnter(this, followEditing);
    addComponent(this, this.#commitOnBlur);
  }

  /** The text. Setting it puts the caret at the end. Line breaks become spaces in a `TextField`, and `\n` in a `TextArea`. */
  get text(): string {
    return this._textEditor.state.text;
  }

  set text(value: string) {
    if (this._textEditor.setText(checkString('textField.text', value))) this.layOut();
  }

  /** The part of the text that is selected. */
  get selectedText(): string {
    const { text, anchor, caret } = this._textEditor.state;
    return text.substring(anchor, caret);
  }

  /** The text that shows while the field is empty. Undefined shows the accessible name. */
  get placeholder(): string | undefined {
    return this.#placeholder;
  }

  set placeholder(text: string | undefined) {
    this.#placeholder = text === undefined ? text : checkString('textField.placeholder', text);
    this.layOut();
  }

  /** Selects the whole text, so that typing replaces it. */
  selectAll(): void {
    this._textEditor.edit({ text: this.text, anchor: 0, caret: this.text.length });
  }

  override onDraw(renderer: Renderer2D): void {
    drawField(renderer, this);
  }

  /** @internal Places the text, the selection and the caret in the field's rectangle. */
  abstract _display(box: Rect, display: FieldDisplay): void;

  /** @internal Returns true if the field uses the key. */
  abstract _takeKey(event: KeyEvent): boolean;

  /** @internal The caret position that is nearest to a point of the world. */
  abstract _offsetAt(world: Readonly<Vector2>): number;

  /** @internal The text that assistive technology gets. */
  _spokenText(): string {
    return this._textEditor.state.text;
  }

  /** @internal Shows a change that needs no layout. */
  _refresh(): void {
    // A layout leaves a hidden child stale, and arranges it once it shows.
    if (!this._layout.isStale) this.#show(localBoundsOf(this), themeOf(this));
  }

  /** @internal */
  _placeCaret(touch: Required<SceneTouch>, selects: boolean): void {
    const editor = this._textEditor;
    editor.edit(moveCaret(editor.state, this._offsetAt(withoutParallax(this, touch.world, touch.view)), selects));
    focusNode(this);
    widgetStateOf(this).preventTakeOver();
  }

  #show(box: Rect, theme: Theme): void {
    const isEditing = this.isFocused;
    const app = isEditing ? this.scene?.app : undefined;
    // A blinking caret would keep an on-demand app awake.
    const showsCaret =
      app !== undefined && (app.onDemand || (app.time - this.#editedAt) % (2 * BLINK_TIME) < BLINK_TIME);
    const state = this._textEditor.shown;
    const placeholder = state.text ? '' : (this.placeholder ?? this.accessibleName);
    const { contentOpacity: opacity } = widgetStateOf(this);
    this._display(box, { theme, skin: fieldSkinOf(this), opacity, state, placeholder, isEditing, showsCaret });
    if (this.scene) semanticsByScene.get(this.scene)?.editedFields[isEditing ? 'add' : 'delete'](this);
  }

  #onEdit(before: string): void {
    const { state, composition } = this._textEditor;
    if (composition) this.#commitOnBlur.start();
    this.#editedAt = this.scene?.isAttached ? this.scene.app.time : 0;
    this.layOut();
    if (state.text !== before) this.onChange?.(state.text);
  }
}
