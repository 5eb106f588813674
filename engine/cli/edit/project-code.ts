import { existsSync } from 'node:fs';
import { type BuildResult, context, type PluginBuild } from 'esbuild';
import { configCandidates, describeErrors, entryPoints, PROJECT_OPTIONS } from '../bundling.js';
import { outputsOf } from './engine-scripts.js';
import { pathFrom } from './project-paths.js';
import type { CodeState } from './protocol.js';
import { hashOf } from './stored-files.js';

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
  const candidates = configCandidates(root, options.config);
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
    ...PROJECT_OPTIONS,
    absWorkingDir: root,
    entryPoints: { config: 'hazel-web:config' },
    publicPath: `${base}code/`,
    plugins: [{ name: 'hazel-web', setup }],
  });
  await builder.watch();
}

async function describeBuild(result: BuildResult, config: string | undefined): Promise<ProjectBuild> {
  const error = result.errors.length > 0 ? await describeErrors(result.errors) : undefined;
  const version = hashOf(JSON.stringify([config, error, result.outputFiles?.map(({ hash }) => hash)]));
  return { state: { version, config, error }, files: outputsOf(result) };
}
