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
