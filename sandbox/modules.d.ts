/** True under `npm start`. */
declare const LIVE_RELOAD: boolean;

declare module 'sandbox:listings' {
  interface Listing {
    /** The path of the example's `hazel-web.config.ts`, if it has one. */
    readonly config?: string;
    /** Loads the text of the entry and of all that it imports, by their paths from `sandbox/`. The entry is first. */
    readonly load: () => Promise<{ default: Record<string, string> }>;
  }
  /** By the example's id. */
  const listings: Record<string, Listing>;
  export default listings;
}

declare module 'sandbox:editor-files' {
  /** The assets of the editor's sample project, by their paths from its folder. */
  const paths: string[];
  export default paths;
}
