import { setProperties } from '../model/property-edits.js';
import type { SceneDocument } from '../model/scene-document.js';
import type { Changes } from './handle.js';

/** Makes one undoable edit. */
export function applyChanges(document: SceneDocument, label: string, changes: Changes): void {
  document.edit(label, (patch) => {
    for (const [id, each] of changes) setProperties(document, patch, id, each);
  });
}

/** The edits of one drag or one held key, which are one undo step. A change from anywhere else ends it. */
export class EditSession {
  #isOpen = true;
  #isWriting = false;
  readonly #document: SceneDocument;
  readonly #label: string;
  readonly #stopListening: () => void;

  constructor(document: SceneDocument, label: string) {
    this.#document = document;
    this.#label = label;
    document.beginGroup(label);
    this.#stopListening = document.changes.add(() => this.#isWriting || this.end());
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  write(changes: Changes): void {
    if (!this.#isOpen) return;
    this.#isWriting = true;
    try {
      applyChanges(this.#document, this.#label, changes);
    } finally {
      this.#isWriting = false;
    }
  }

  end(): void {
    if (this.#close()) this.#document.endGroup();
  }

  cancel(): void {
    if (this.#close()) this.#document.cancelGroup();
  }

  #close(): boolean {
    const wasOpen = this.#isOpen;
    this.#isOpen = false;
    this.#stopListening();
    return wasOpen;
  }
}
