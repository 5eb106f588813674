import { isolateHistory } from '@codemirror/commands';
import { EditorState, type StateEffect, type TransactionSpec } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { setupFor } from './editor-setup.js';
import { addError, clearErrors } from './error-marks.js';
import type { SourceFile } from './source-file.js';

/** One CodeMirror view for all of an example's files. Each file keeps its caret, scroll position and undo history. */
export class Editor {
  readonly #view: EditorView;
  readonly #states = new Map<SourceFile, EditorState>();
  readonly #scrolls = new Map<SourceFile, StateEffect<unknown>>();
  #file: SourceFile;

  constructor(
    parent: HTMLElement,
    file: SourceFile,
    private readonly onEdit: (text: string) => void,
  ) {
    this.#file = file;
    const { scrollTop } = parent;
    parent.replaceChildren();
    this.#view = new EditorView({ parent, state: this.#createState(file) });
    this.#view.scrollDOM.scrollTop = scrollTop;
  }

  show(file: SourceFile): void {
    if (file === this.#file) return;
    const view = this.#view;
    this.#states.set(this.#file, view.state);
    this.#scrolls.set(this.#file, view.scrollSnapshot());
    view.setState(this.#stateOf(file));
    this.#file = file;
    view.dispatch({ effects: this.#scrolls.get(file) ?? EditorView.scrollIntoView(0) });
  }

  /** Takes over a text that was changed outside the editor, as one step of the undo history. */
  refresh(file: SourceFile): void {
    const { doc } = this.#stateOf(file);
    if (doc.toString() === file.text) return;
    this.#apply(file, {
      changes: { from: 0, to: doc.length, insert: file.text },
      annotations: isolateHistory.of('full'),
    });
  }

  markError(file: SourceFile, line: number, message: string): void {
    this.#apply(file, { effects: addError.of({ line, message }) });
  }

  clearErrors(): void {
    for (const file of new Set([this.#file, ...this.#states.keys()]))
      this.#apply(file, { effects: clearErrors.of(null) });
  }

  /** Puts the caret at the end of a line, and that line in the middle of the view. */
  goToLine(line: number): void {
    const anchor = this.#view.state.doc.line(line).to;
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
  }

  focus(): void {
    this.#view.focus();
  }

  /** Gives the keys to the scrolling box, where the arrows and Space scroll and nothing types. */
  focusToRead(): void {
    this.#view.scrollDOM.focus({ preventScroll: true });
  }

  #apply(file: SourceFile, change: TransactionSpec): void {
    if (file === this.#file) this.#view.dispatch(change);
    else this.#states.set(file, this.#stateOf(file).update(change).state);
  }

  #stateOf(file: SourceFile): EditorState {
    return file === this.#file ? this.#view.state : (this.#states.get(file) ?? this.#createState(file));
  }

  #createState(file: SourceFile): EditorState {
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged && state.doc.toString() !== file.text) this.onEdit(state.doc.toString());
    });
    return EditorState.create({ doc: file.text, extensions: [setupFor(file.path), listener] });
  }
}
