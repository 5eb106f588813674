// What a project's code may import when a tool bundles it: for the editor, the replay command or a pixel test.
import type { Loader } from 'esbuild';

/** Importing one of these gives its URL, as it does in Vite. */
const URL_IMPORTS = 'png jpg jpeg gif webp avif svg mp3 ogg wav m4a flac opus webm mp4 ttf otf woff woff2';
const VITE_ENVIRONMENT = { BASE_URL: '/', MODE: 'development', DEV: true, PROD: false, SSR: false };

/** @internal Options for esbuild. */
export function projectImports(): { loader: Record<string, Loader>; define: Record<string, string> } {
  const urls = Object.fromEntries(URL_IMPORTS.split(' ').map((extension) => [`.${extension}`, 'file' as const]));
  return {
    loader: { ...urls, '.glsl': 'text', '.css': 'empty' },
    define: { 'import.meta.env': JSON.stringify(VITE_ENVIRONMENT) },
  };
}

/** The names that a project's config may have, of which the first that exists counts. */
export const CONFIG_NAMES = ['hazel-web.config.ts', 'hazel-web.config.js', 'hazel-web.config.mjs'];

/** @internal The result of an `onLoad` that puts an expression in place of `import.meta.url`, or undefined if the source has none. */
export function withOwnUrl(source: string, expression: string): { contents: string; loader: Loader } | undefined {
  const contents = source.replace(/(?<!['"`])\bimport\.meta\.url\b/g, () => expression);
  return contents === source ? undefined : { contents, loader: 'default' };
}
