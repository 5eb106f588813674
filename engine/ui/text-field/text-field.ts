import { checkInteger } from '../../checks/checks.js';
import { type KeyEvent, KeyPressedEvent, KeyTypedEvent } from '../../events/key-events.js';
import { MOUSE_ID } from '../../events/mouse-events.js';
import type { TextEditedEvent } from '../../events/ui-events.js';
import { mixColors } from '../../math/color.js';
import type { Rect } from '../../math/rect.js';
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
import { finishWidget, Widget, type WidgetOptions, widgetStateOf } from '../layout/widget.js';
import { onDrawOf } from '../layout/widget-appearance.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { resizeChildWidgets } from '../layout/widget-layout.js';
import { drawBox, styleLabel } from '../widgets/widget-drawing.js';
import { followEditing } from './follow-editing.js';
import { caretPositions, editByKey, fitText, insertText, limitText, type TextState } from './text-buffer.js';
import { connectInput } from './text-input.js';
import { masked, TextLine } from './text-line.js';

/** Starting values for a `TextField`. */
export interface TextFieldOptions extends WidgetOptions {
  /** The starting text. It is empty by default. */
  text?: string;
  /** The text that shows while the field is empty. It is the accessible name by default. */
  placeholder?: string;
  /** The most graphemes that the user may enter. No limit by default. */
  maxLength?: number;
  /** Shows dots in place of the text. */
  password?: boolean;
  /** Which keyboard a phone offers. */
  inputMode?: 'text' | 'numeric' | 'decimal' | 'email' | 'url' | 'tel' | 'search';
  /** See `TextField.onChange`. */
  onChange?(text: string): void;
  /** See `TextField.onSubmit`. */
  onSubmit?(text: string): void;
}

/** How long the caret is on, and then off, in seconds. */
const BLINK_TIME = 0.53;
const IGNORED_KEYS = /^(Tab|Escape|ArrowUp|ArrowDown|F\d+)$/;

/** One line of text. In a browser a hidden `<input>` edits it, so input methods, the clipboard and undo work. */
export class TextField extends Widget {
  static readonly #onDraw = /* @__PURE__ */ onDrawOf(TextField);
  static readonly #hooks: WidgetHooks<TextField> = {
    semantics: (self) => ({
      role: 'textbox',
      get value() {
        return self.#shown(self.#state).text;
      },
      onActivate: () => self.onSubmit?.(self.text),
    }),
    layOutOnChange: true,
    measure({ controlHeight }) {
      return { width: 5 * controlHeight, height: controlHeight };
    },
    arrange(box, theme) {
      resizeChildWidgets(this);
      this.#arrangeLine(box, theme);
    },
    // A mouse selects as it drags. A finger places the caret as it lifts, since it may yet scroll.
    onPressBegan(touch) {
      if (touch.id === MOUSE_ID) this.#placeCaret(touch, false);
    },
    onPressMoved(touch) {
      if (touch.id === MOUSE_ID) this.#placeCaret(touch, true);
    },
    onPressEnded(touch) {
      if (touch.id !== MOUSE_ID && hitTestInView(this, touch.view, touch.world)) this.#placeCaret(touch, false);
    },
  };

  /** Called when the user changes the text, but not when you set `text`. */
  onChange: ((text: string) => void) | undefined = undefined;
  /** Called for Enter, or the pad's south button. */
  onSubmit: ((text: string) => void) | undefined = undefined;
  #placeholder: string | undefined;
  readonly #line = this.addChild(new TextLine());
  readonly #maxLength: number;
  readonly #isPassword: boolean;
  #state: TextState = { text: '', anchor: 0, caret: 0 };
  /** An input method's unfinished text. */
  #composition: TextState | undefined;
  readonly #commitOnBlur = new Ticker(() => {
    if (!this.isFocused) this.#commit();
    return this.#composition !== undefined;
  });
  /** When the text or selection last changed, by `app.time`. The caret's blink restarts then. */
  #editedAt = 0;

  /** @param accessibleName What the user should enter. */
  constructor(
    accessibleName: string,
    { maxLength, password = false, inputMode = 'text', ...options }: TextFieldOptions = {},
  ) {
    super(TextField.#hooks);
    widgetStateOf(this).retainOnDraw(TextField.#onDraw);
    this.accessibleName = accessibleName;
    this.#maxLength = maxLength === undefined ? Infinity : checkInteger('TextField: maxLength', maxLength, 1);
    this.#isPassword = password;
    const attributes = {
      type: password ? 'password' : 'text',
      inputmode: inputMode,
      autocomplete: 'off',
      enterkeyhint: 'done',
    };
    const _editor: Editor = {
      takeKey: (event) => this.#takeKey(event),
      takeText: (event) => this.#takeText(event),
      commit: () => this.#commit(),
      showCaret: () => {
        // A layout leaves a hidden child stale, and arranges it once it shows.
        if (!this._layout.isStale) this.#arrangeLine(localBoundsOf(this), themeOf(this));
      },
      connect: (input, send) =>
        connectInput(input, { state: () => this.#state, isEditing: () => this.isFocused, attributes }, send),
    };
    mergeSemantics(this, { _editor });
    onEachEnter(this, followEditing);
    addComponent(this, this.#commitOnBlur);
    finishWidget(this, options);
  }

  /** The field's text. Setting it puts the caret at the end, and line breaks become spaces. */
  get text(): string {
    return this.#state.text;
  }

  set text(value: string) {
    const text = fitText(checkString('textField.text', value), Infinity);
    if (text === this.text) return;
    this.#state = { text, anchor: text.length, caret: text.length };
    this.#composition = undefined;
    this.layOut();
  }

  /** The part of the text that is selected. */
  get selectedText(): string {
    const { text, anchor, caret } = this.#state;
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
    this.#edit({ text: this.text, anchor: 0, caret: this.text.length });
  }

  override onDraw(renderer: Renderer2D): void {
    const { surface, accent, border, cornerRadius } = themeOf(this);
    const box = localBoundsOf(this);
    const style = { cornerRadius, opacity: widgetStateOf(this).contentOpacity };
    drawBox(renderer, box, mixColors(surface, 0x000000, 0.25), style);
    drawBox(renderer, box, this.isFocused ? accent : border, { ...style, thickness: 1.5 });
  }

  #arrangeLine(box: Rect, theme: Theme): void {
    const line = this.#line;
    const isEditing = this.isFocused;
    const state = this.#shown(this.#composition ?? this.#state);
    line.label.text = state.text || (this.placeholder ?? this.accessibleName);
    styleLabel(line.label, theme, state.text ? theme.text : theme.mutedText, widgetStateOf(this).contentOpacity);
    Object.assign(line, {
      x: box.x + theme.spacing,
      y: box.center.y,
      width: Math.max(0, box.width - 2 * theme.spacing),
      height: box.height,
    });
    const app = isEditing ? this.scene?.app : undefined;
    // A blinking caret would keep an on-demand app awake.
    const showsCaret =
      app !== undefined && (app.onDemand || (app.time - this.#editedAt) % (2 * BLINK_TIME) < BLINK_TIME);
    line.show(state, isEditing, showsCaret, theme.accent);
    if (this.scene) semanticsByScene.get(this.scene)?.editedFields[isEditing ? 'add' : 'delete'](this);
  }

  #shown(state: TextState): TextState {
    return this.#isPassword ? masked(state) : state;
  }

  #takeKey(event: KeyEvent): boolean {
    if (IGNORED_KEYS.test(event.code)) return false;
    if (!event.code.endsWith('Enter')) this.#edit(editByKey(this.#state, event));
    else if (event instanceof KeyPressedEvent) this.onSubmit?.(this.text);
    return true;
  }

  #takeText(event: KeyTypedEvent | TextEditedEvent): void {
    if (event instanceof KeyTypedEvent) return this.#edit(insertText(this.#state, event.text, this.#maxLength));
    if (event.isComposing) this.#edit(this.#state, limitText(event, Infinity));
    else this.#accept(event);
  }

  #commit(): void {
    if (this.#composition) this.#accept(this.#composition);
  }

  /** A text that you set may be over the limit. The user can then shorten it, but not add to it. */
  #accept(state: TextState): void {
    this.#edit(limitText(state, Math.max(this.#maxLength, caretPositions(this.text).length - 1)));
  }

  #edit(state: TextState, composition?: TextState): void {
    const before = this.text;
    this.#state = state;
    this.#composition = composition;
    if (composition) this.#commitOnBlur.start();
    this.#editedAt = this.scene?.isAttached ? this.scene.app.time : 0;
    this.layOut();
    if (state.text !== before) this.onChange?.(state.text);
  }

  #placeCaret(touch: Required<SceneTouch>, isDragging: boolean): void {
    const { text, anchor } = this.#state;
    const caret =
      caretPositions(text)[
        this.#line.caretIndexAt(this.#shown(this.#state).text, withoutParallax(this, touch.world, touch.view))
      ];
    this.#edit({ text, anchor: isDragging ? anchor : caret, caret });
    focusNode(this);
    widgetStateOf(this).preventTakeOver();
  }
}
