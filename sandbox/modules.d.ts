/** True under `npm start`. */
declare const LIVE_RELOAD: boolean;

declare module 'sandbox:listings' {
  /** Source listings by path under `examples/`: highlighted HTML for TypeScript, and plain text for GLSL. */
  const listings: Record<string, () => Promise<{ default: string }>>;
  export default listings;
}

declare module 'sandbox:editor-files' {
  /** The assets of the editor's sample project, by their paths from its folder. */
  const paths: string[];
  export default paths;
}
