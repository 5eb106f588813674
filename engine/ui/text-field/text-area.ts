import { checkBoolean, checkFinite, checkInteger } from '../../checks/checks.js';
import { type KeyEvent, KeyPressedEvent } from '../../events/key-events.js';
import type { Insets, Rect } from '../../math/rect.js';
import type { Size, Vector2 } from '../../math/vector.js';
import { finishPostponedWork } from '../../scene/graph/postponed-work.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';
import { asTransient } from '../../scene/graph/transient-nodes.js';
import { type ResolvedSkin, resolveSkin } from '../base/resolve-skin.js';
import type { Theme } from '../base/theme.js';
import { insetRect, roundToPixels } from '../base/theme-lengths.js';
import { clearFocus } from '../focus/focus.js';
import { finishWidget } from '../layout/widget.js';
import { scrollBarThicknessOf } from '../widgets/scroll-bars.js';
import { EditableText, type EditableTextOptions } from './editable-text.js';
import { type FieldDisplay, fieldPaddingOf } from './field-drawing.js';
import { TextAreaScrolling } from './text-area-scrolling.js';
import { editByKey, moveCaret, toLines } from './text-buffer.js';
import { lineHeightOf, TextLines } from './text-lines.js';

/** Starting values for a `TextArea`. */
export interface TextAreaOptions extends EditableTextOptions {
  /** See `TextArea.rows`. 4 by default. */
  rows?: number;
  /** See `TextArea.submitOnEnter`. False by default. */
  submitOnEnter?: boolean;
}

const IGNORED_KEYS = /^(Tab|F\d+)$/;

/** Several lines of text, which wrap and scroll. In a browser a hidden `<textarea>` edits them. */
export class TextArea extends EditableText {
  readonly #lines = this.addChild(asTransient(new TextLines()));
  readonly #scrolling = this.addChild(asTransient(new TextAreaScrolling(this, this.#lines)));
  #rows = 4;
  #submitOnEnter = false;

  /** @param accessibleName What the user should enter. */
  constructor(accessibleName: string, { maxLength, inputMode = 'text', ...options }: TextAreaOptions = {}) {
    const attributes = { inputmode: inputMode, autocomplete: 'off', 'aria-multiline': 'true', wrap: 'off' };
    super({
      name: 'TextArea',
      measure(theme) {
        return (this as TextArea).#measure(theme);
      },
      maxLength,
      normalize: toLines,
      element: { tag: 'textarea', attributes, isAppKey: (event) => this.#isAppKey(event) },
    });
    this.accessibleName = accessibleName;
    finishWidget(this, options);
  }

  /** How many lines are in sight. A `height` that you set takes its place. */
  get rows(): number {
    return this.#rows;
  }

  set rows(rows: number) {
    this.#rows = checkInteger('textArea.rows', rows, 1);
    this.layOut();
  }

  /** When true, Enter submits and Shift+Enter starts a line, as in a chat. Ctrl+Enter and Cmd+Enter always submit. */
  get submitOnEnter(): boolean {
    return this.#submitOnEnter;
  }

  set submitOnEnter(submits: boolean) {
    this.#submitOnEnter = checkBoolean('textArea.submitOnEnter', submits);
  }

  /** The distance scrolled from the top, in the field's units. In a long text, lines that were never in sight are estimated. */
  get scrollY(): number {
    finishPostponedWork(this);
    return this.#lines.scroll.axis.offset;
  }

  set scrollY(offset: number) {
    checkFinite('textArea.scrollY', offset);
    this._layout.layOutIfChanged();
    this.#lines.scroll.jumpTo(offset);
    this.#scrolling.scrollBy(0);
  }

  /** @internal The bar has room of its own, so that the text does not wrap anew as the bar appears. */
  _display(box: Rect, display: FieldDisplay): void {
    const area = insetRect(box, paddingOf(display.theme, display.skin));
    const { center, width, height } = area;
    Object.assign(this.#scrolling, center, { width, height });
    const bar = scrollBarThicknessOf(display.theme) + (display.theme.pixelSize ?? 0);
    this.#lines.show(insetRect(area, { left: 0, right: bar, top: 0, bottom: 0 }), display);
  }

  /** @internal */
  _takeKey(event: KeyEvent): boolean {
    if (IGNORED_KEYS.test(event.code)) return false;
    if (event.code === 'Escape') return this.#leave();
    const editor = this._textEditor;
    if (!event.code.endsWith('Enter')) {
      editor.commit();
      this._layout.layOutIfChanged();
      const caret = editor.state.text ? this.#lines.lineCaret.offsetAfter(editor.state, event) : undefined;
      editor.edit(
        caret === undefined ? editByKey(editor.state, event) : moveCaret(editor.state, caret, event.shiftKey),
      );
    } else if (!this.#submits(event)) editor.insert('\n');
    else if (event instanceof KeyPressedEvent) this.onSubmit?.(this.text);
    return true;
  }

  /** @internal */
  _offsetAt(world: Readonly<Vector2>): number {
    finishPostponedWork(this);
    return this.#lines.offsetAt(this._textEditor.state, world);
  }

  /** @internal */
  override _placeCaret(touch: Required<SceneTouch>, selects: boolean): void {
    super._placeCaret(touch, selects);
    if (selects) this.#scrolling.followMouse();
  }

  #measure(theme: Theme): Size {
    const { top, bottom } = paddingOf(theme, resolveSkin(theme, 'textField'));
    return { width: 5 * theme.controlHeight, height: this.#rows * lineHeightOf(theme) + top + bottom };
  }

  /** A modal scene always has a focused node, so there Escape is left to dismiss the dialog. */
  #leave(): boolean {
    const { scene } = this;
    if (!scene || scene.modal) return false;
    clearFocus(scene.app);
    return true;
  }

  #submits({ ctrlKey, metaKey, shiftKey }: Pick<KeyEvent, 'ctrlKey' | 'metaKey' | 'shiftKey'>): boolean {
    return ctrlKey || metaKey || (this.#submitOnEnter && !shiftKey);
  }

  /** The keys that leave the field, submit it or move by its own lines. The hidden element handles the others. */
  #isAppKey(event: KeyboardEvent): boolean {
    const { key } = event;
    if (key === 'Enter') return this.#submits(event);
    if (/^Arrow(Left|Right)$/.test(key)) return event.metaKey;
    // With Ctrl, the page keys switch the browser's tabs.
    return /^(Escape|Tab|Home|End|Arrow(Up|Down))$/.test(key) || (/^Page(Up|Down)$/.test(key) && !event.ctrlKey);
  }
}

function paddingOf(theme: Theme, skin: ResolvedSkin | undefined): Readonly<Insets> {
  const padding = fieldPaddingOf(theme, skin, roundToPixels(theme, (theme.spacing * 2) / 3));
  return skin?.padding ?? { ...padding, right: roundToPixels(theme, theme.spacing / 2) };
}
