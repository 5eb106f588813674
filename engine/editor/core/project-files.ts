/** A file's text, and a short token that changes whenever the file does. */
export interface StoredFile {
  /** The file's text. */
  readonly text: string;
  /** A token that changes whenever the file does. */
  readonly version: string;
}

/** Something that has happened to the project outside the editor. */
export type ProjectNotice =
  | { readonly type: 'files'; readonly paths: readonly string[] }
  /** The project's code has been built again, or with an `error` has failed to build. */
  | { readonly type: 'code'; readonly error?: string }
  | { readonly type: 'connection'; readonly isConnected: boolean };

/** Where the editor reads and saves. Paths are relative to the project's folder, with `/` between their parts. */
export interface ProjectFiles {
  /** The absolute URL of the project's folder, ending in `/`. Pictures and other assets are fetched from under it. */
  readonly url: string;
  /** Tells projects apart in the browser's storage. */
  readonly id: string;
  /** Resolves to the path of every file of the project. */
  list(): Promise<readonly string[]>;
  /** Resolves to undefined if there is no such file. */
  read(path: string): Promise<StoredFile | undefined>;
  /**
   * Replaces a file whole or not at all, and resolves to its new version. If the file's version is not `expected`,
   * where undefined means no file, it writes nothing and resolves to undefined.
   */
  write(path: string, text: string, expected: string | undefined): Promise<string | undefined>;
  /** Returns a function that stops the notices. */
  watch?(listener: (notice: ProjectNotice) => void): () => void;
}
