import type { Draft, DraftStore } from './drafts.js';

/** The text of each file of an example, by its path from `sandbox/`. The entry comes first. */
export type Sources = Readonly<Record<string, string>>;

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** One file of an example, with the visitor's edits. */
export class SourceFile {
  /** False if the browser refused to store the last edit. */
  isSaved = true;
  #draft: Draft | undefined;

  /** `original` is undefined for the draft of a file that the example no longer has. */
  constructor(
    readonly path: string,
    public original: string | undefined,
    draft: Draft | undefined,
    private readonly store: DraftStore,
  ) {
    this.#draft = draft;
    if (draft && draft.text === original) this.draft = undefined;
  }

  get name(): string {
    return nameOf(this.path);
  }

  get text(): string {
    return this.#draft?.text ?? this.original ?? '';
  }

  set text(text: string) {
    this.draft = { text, base: this.#draft?.base ?? this.original ?? '' };
  }

  get draft(): Draft | undefined {
    return this.#draft;
  }

  set draft(draft: Draft | undefined) {
    this.#draft = draft?.text === (this.original ?? '') ? undefined : draft;
    this.isSaved = this.store.write(this.path, this.#draft) || !this.#draft;
  }

  /** Whether the draft began from another version of the file than the site has now. */
  get isOutdated(): boolean {
    return this.#draft !== undefined && this.#draft.base !== (this.original ?? '');
  }
}

/** The entry, then the other files by path. */
export function openFiles(originals: Sources, store: DraftStore): SourceFile[] {
  const drafts = store.read();
  const [entry, ...others] = new Set([...Object.keys(originals), ...drafts.keys()]);
  return [entry, ...others.sort()].map((path) => new SourceFile(path, originals[path], drafts.get(path), store));
}
