import { element } from '../../kit/element.js';
import type { Editor } from './editor.js';
import { FileChooser } from './file-chooser.js';
import { MessageBar } from './messages.js';
import type { SourceFile } from './source-file.js';

/** The file chooser and the chosen file. The file shows as plain text until the editor has loaded. */
export class SourceView {
  readonly listing = element('div', { id: 'listing' });
  readonly notice = new MessageBar('notice');
  readonly chooser: FileChooser;
  editor: Editor | undefined;
  #file: SourceFile;

  constructor(
    files: readonly SourceFile[],
    private readonly onEdit: () => void,
  ) {
    this.#file = files[0];
    this.chooser = new FileChooser(files, (file, isByPointer) => {
      this.show(file);
      if (isByPointer) this.editor?.focusToRead();
    });
    this.show(this.#file);
  }

  get file(): SourceFile {
    return this.#file;
  }

  async loadEditor(): Promise<Editor> {
    const { Editor } = await import('./editor.js');
    this.editor ??= new Editor(this.listing, this.#file, (text) => {
      this.#file.text = text;
      this.#update();
      this.onEdit();
    });
    return this.editor;
  }

  show(file: SourceFile): void {
    this.#file = file;
    if (this.editor) this.editor.show(file);
    else this.listing.replaceChildren(element('pre', { tabIndex: 0 }, file.text));
    this.#update();
  }

  /** Shows a file's text again, after a change from outside the editor. */
  refresh(file: SourceFile): void {
    this.editor?.refresh(file);
    this.show(this.#file);
  }

  #update(): void {
    const file = this.#file;
    this.chooser.update(file);
    if (!file.isSaved)
      return this.notice.show('This browser cannot store your draft. Copy it before you leave the page.');
    if (!file.isOutdated) return this.notice.show('');
    const settle = (draft: SourceFile['draft']): void => {
      file.draft = draft;
      this.refresh(file);
      this.onEdit();
    };
    const isGone = file.original === undefined;
    const news = isGone ? 'is no longer part of this example' : 'has changed since you edited it';
    this.notice.show(`${file.name} ${news}. This is your draft of the older version.`, {
      'Keep my draft': () => settle({ text: file.text, base: file.original ?? '' }),
      [isGone ? 'Discard it' : 'Use the new file']: () => settle(undefined),
    });
  }
}
