import * as esbuild from 'esbuild';

/**
 * Watches and serves a build, and returns esbuild's server. That server builds again for nearly every request, which
 * takes seconds for the sandbox. So it serves a second build, which only copies the latest files of the first.
 */
export async function serveBuild(options, { host, port }) {
  /** Resolves `latest`, while that is pending. */
  let finish;
  const nextBuild = () => new Promise((resolve) => (finish = resolve));
  // A request may come before the first build has started.
  let latest = nextBuild();
  const copyLatest = {
    name: 'copy-latest',
    setup(build) {
      let files;
      build.onStart(async () => {
        const { errors, outputFiles } = await latest;
        files = new Map(outputFiles.map(({ path, contents }) => [path, contents]));
        return { errors };
      });
      build.onResolve({ filter: /./ }, ({ path, kind }) => ({
        path,
        namespace: kind === 'entry-point' ? 'list' : 'file',
      }));
      build.onLoad({ filter: /./, namespace: 'list' }, () => ({
        contents: [...files.keys()].map((path) => `import ${JSON.stringify(path)};`).join('\n'),
      }));
      build.onLoad({ filter: /./, namespace: 'file' }, ({ path }) => ({ contents: files.get(path), loader: 'copy' }));
    },
  };
  const { outdir } = options;
  const copier = await esbuild.context({
    entryPoints: ['built-files'],
    outdir,
    outbase: outdir,
    assetNames: '[dir]/[name]',
    bundle: true,
    format: 'esm',
    write: false,
    plugins: [copyLatest],
    logLevel: 'silent',
  });
  const server = await copier.serve({ host, port });

  const publish = {
    name: 'publish',
    setup(build) {
      build.onStart(() => {
        if (!finish) latest = nextBuild();
      });
      build.onEnd(async (result) => {
        finish(result);
        finish = undefined;
        // This tells open pages what has changed. The first build has already printed any errors.
        await copier.rebuild().catch(() => {});
      });
    },
  };
  const builder = await esbuild.context({ ...options, write: false, plugins: [...options.plugins, publish] });
  await builder.watch();
  return server;
}
