// What the server tells the page.

/** The latest build of the project's code. */
export interface CodeState {
  /** Changes whenever the built code or the error does. */
  readonly version: string;
  /** The config's path from the project's folder, if there is a config. */
  readonly config?: string;
  readonly error?: string;
}

/** A point in the project's changes. */
export interface Cursor {
  /** Differs each time that the server starts. */
  readonly run: string;
  readonly count: number;
}

/** The JSON in the page's `settings` element. */
export interface PageSettings {
  readonly id: string;
  readonly code: CodeState;
  readonly cursor: Cursor;
  readonly warnings: readonly string[];
}

/** The answer to `changes?run=&count=`, which names the last cursor that the page has seen. */
export interface Changes {
  readonly cursor: Cursor;
  /** The files that have been added, changed or removed since. It is empty for a cursor of another run. */
  readonly paths: readonly string[];
  readonly code: CodeState;
}
