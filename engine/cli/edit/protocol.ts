// What the server tells the page.

/** The latest build of the project's code. */
export interface CodeState {
  /** Changes whenever the built code or the error does. */
  readonly version: string;
  /** The config's path from the project's folder, if there is a config. */
  readonly config?: string;
  readonly error?: string;
}

/** The JSON in the page's `settings` element. */
export interface PageSettings {
  readonly id: string;
  readonly code: CodeState;
  readonly warnings: readonly string[];
}

/** A server-sent event. The first of each connection is about the code. */
export type ServerEvent =
  { readonly type: 'files'; readonly paths: readonly string[] } | { readonly type: 'code'; readonly code: CodeState };
