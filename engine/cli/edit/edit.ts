import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { EditCommand } from '../command.js';
import { findProject } from '../find-project.js';
import { UsageError } from '../usage-error.js';
import { EditorSite } from './editor-site.js';
import { buildEngineScripts } from './engine-scripts.js';
import { identityOf } from './identity.js';
import { watchProjectCode } from './project-code.js';
import { watchFiles } from './watch-files.js';

const HOST = '127.0.0.1';

/** Serves the editor on a project's folder until the process ends. */
export async function edit(command: EditCommand): Promise<void> {
  const { root, config } = findProject(command);
  const identity = identityOf(root);
  const site = new EditorSite(root, identity);
  const server = createServer();
  const origin = await listen(server, command.port ?? identity.port, site.base);
  // A page that is still open from the last run may ask before the builds are done.
  const built = buildScripts(site, root, config);
  server.on('request', (request, response) => void built.then(() => site.answer(request, response)));
  watchFiles(root, (paths) => site.changes.add(paths));
  await built;

  console.log(`The editor for ${root} is at\n\n  ${origin}${site.base}\n\nPress Ctrl+C to stop it.`);
  if (command.opensBrowser) openBrowser(`${origin}/${site.ticket}`);
}

/** Resolves to the server's origin. A busy port is an error, because on another the browser would not find its drafts. */
async function listen(server: Server, port: number, base: string): Promise<string> {
  await once(server.listen(port, HOST), 'listening').catch((error: NodeJS.ErrnoException) => {
    const problem =
      error.code === 'EADDRINUSE'
        ? `port ${port} is in use. If this project's editor is running already, it is at\n  http://${HOST}:${port}${base}\nOtherwise choose`
        : `port ${port} cannot be used (${error.message}). Choose`;
    throw new UsageError(`${problem} another port with --port.`);
  });
  return `http://${HOST}:${(server.address() as AddressInfo).port}`;
}

/** Resolves once the engine and the project's code have been built for the first time. */
async function buildScripts(site: EditorSite, root: string, config: string | undefined): Promise<void> {
  const firstBuild = new Promise<void>((resolve, reject) => {
    watchProjectCode({ root, config, base: site.base }, (build) => {
      if (build.state.version === site.code.state.version) return;
      site.code = build;
      site.changes.add();
      if (build.state.error) console.error(`${build.state.error}\n`);
      resolve();
    }).catch(reject);
  });
  [site.engineScripts] = await Promise.all([buildEngineScripts(), firstBuild]);
}

/** A failure is left unsaid, because the URL has been printed. */
function openBrowser(url: string): void {
  const openers: Record<string, string> = { darwin: 'open', win32: 'explorer.exe' };
  spawn(openers[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
