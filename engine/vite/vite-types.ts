// The parts of Vite's types that the plugin uses, so that the package's types do not depend on Vite's.

export interface ViteConfig {
  optimizeDeps?: { include?: string[]; exclude?: string[]; noDiscovery?: boolean };
}

export interface ViteServer {
  /** `publicDir` has forward slashes, and is empty if there is no public folder. */
  readonly config: { readonly publicDir: string };
  readonly watcher: { on(event: 'all', listener: (event: string, path: string) => void): unknown };
  readonly ws: { send(message: { type: 'full-reload' }): void };
}

export interface HtmlTag {
  tag: string;
  attrs: Record<string, string>;
  injectTo: 'head-prepend';
}

/** A plugin for the `plugins` list of Vite's config. */
export interface VitePlugin {
  name: string;
  apply: 'serve';
  config(config: ViteConfig): ViteConfig;
  configureServer(server: ViteServer): void;
  resolveId(id: string): string | undefined;
  load(id: string): string | undefined;
  transformIndexHtml: { order: 'pre'; handler(): HtmlTag[] };
}
