/** An edited file, as the browser keeps it. */
export interface Draft {
  readonly text: string;
  /** The file's text when the editing began. */
  readonly base: string;
}

/** Keeps one example's drafts in `localStorage`. Each file has its own item, so two tabs can edit different files. */
export class DraftStore {
  readonly #prefix: string;

  constructor(exampleId: string) {
    this.#prefix = `hazel-web:draft:${exampleId}:`;
  }

  /** The drafts by path. A browser that refuses storage has none. */
  read(): Map<string, Draft> {
    const drafts = new Map<string, Draft>();
    for (const [key, item] of storedItems()) {
      const draft = key.startsWith(this.#prefix) && parseDraft(item);
      if (draft) drafts.set(key.slice(this.#prefix.length), draft);
    }
    return drafts;
  }

  /** Stores or removes a draft. Returns false if the browser refuses. */
  write(path: string, draft: Draft | undefined): boolean {
    try {
      if (draft) localStorage.setItem(this.#prefix + path, JSON.stringify(draft));
      else localStorage.removeItem(this.#prefix + path);
      return true;
    } catch {
      return false;
    }
  }
}

function storedItems(): [string, string][] {
  try {
    return Object.entries<string>(localStorage);
  } catch {
    return [];
  }
}

function parseDraft(item: string): Draft | undefined {
  try {
    const { text, base } = JSON.parse(item) as Record<string, unknown>;
    return typeof text === 'string' && typeof base === 'string' ? { text, base } : undefined;
  } catch {
    return undefined;
  }
}
