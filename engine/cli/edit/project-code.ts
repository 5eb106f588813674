import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildResult, context, formatMessages, type Loader, type Message, type PluginBuild } from 'esbuild';
import { BUILD_OPTIONS, entryPoints, outputsOf } from './engine-scripts.js';
import { pathFrom } from './project-paths.js';
import type { CodeState } from './protocol.js';
import { hashOf } from './stored-files.js';

const CONFIG_NAMES = ['ts', 'js', 'mjs'].map((extension) => `hazel-web.config.${extension}`);
/** Importing one of these gives its URL, as it does in Vite. */
const URL_IMPORTS = 'png jpg jpeg gif webp avif svg mp3 ogg wav m4a flac opus webm mp4 ttf otf woff woff2'.split(' ');
const LOADERS: Record<string, Loader> = {
  ...Object.fromEntries(URL_IMPORTS.map((extension) => [`.${extension}`, 'file'])),
  '.glsl': 'text',
  '.css': 'empty',
};
const VITE_ENVIRONMENT = { BASE_URL: '/', MODE: 'development', DEV: true, PROD: false, SSR: false };

export interface ProjectBuild {
  readonly state: CodeState;
  readonly files: ReadonlyMap<string, Uint8Array>;
}

interface CodeOptions {
  readonly root: string;
  /** The config that the command line names. */
  readonly config: string | undefined;
  /** The path of the page's URL, under which `engine/` and `code/` are served. */
  readonly base: string;
}

/** Bundles the config as `config.js`, now and after each edit. A config may appear or go at any time. */
export async function watchProjectCode(options: CodeOptions, onBuild: (build: ProjectBuild) => void): Promise<void> {
  const { root, base } = options;
  const candidates = options.config ? [options.config] : CONFIG_NAMES.map((name) => join(root, name));
  let config: string | undefined;

  const setup = (build: PluginBuild): void => {
    build.onResolve({ filter: /^hazel-web:config$/ }, () => ({ path: 'config', namespace: 'hazel-web' }));
    build.onLoad({ filter: /./, namespace: 'hazel-web' }, () => {
      config = candidates.find((file) => existsSync(file));
      const contents = config ? `export { default } from ${JSON.stringify(config)};` : '';
      return { contents, resolveDir: root, watchFiles: candidates };
    });
    build.onResolve({ filter: /^hazel-web(\/|$)/ }, ({ path }) => {
      const entry = entryPoints().find(({ name }) => name === path);
      return entry && { path: `${base}engine/${entry.out}.js`, external: true };
    });
    build.onEnd(async (result) => onBuild(await describeBuild(result, config && pathFrom(root, config))));
  };
  const builder = await context({
    ...BUILD_OPTIONS,
    absWorkingDir: root,
    entryPoints: { config: 'hazel-web:config' },
    publicPath: `${base}code/`,
    sourcemap: true,
    loader: LOADERS,
    define: { 'import.meta.env': JSON.stringify(VITE_ENVIRONMENT) },
    plugins: [{ name: 'hazel-web', setup }],
  });
  await builder.watch();
}

async function describeBuild(result: BuildResult, config: string | undefined): Promise<ProjectBuild> {
  const error = result.errors.length > 0 ? await describeErrors(result.errors) : undefined;
  const version = hashOf(JSON.stringify([config, error, result.outputFiles?.map(({ hash }) => hash)]));
  return { state: { version, config, error }, files: outputsOf(result) };
}

/** The first line sums up the first error, for the editor's console. */
async function describeErrors(errors: Message[]): Promise<string> {
  const [{ location, text }] = errors;
  const place = location && !location.file.startsWith('hazel-web:') ? `${location.file}:${location.line}: ` : '';
  const messages = await formatMessages(errors, { kind: 'error', color: false });
  return `${place}${text}\n\n${messages.join('').trim()}`;
}
