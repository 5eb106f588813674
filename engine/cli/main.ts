#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readCommand } from './command.js';
import { dependencyOn, inheritedSource } from './dependency.js';
import { HELP } from './help.js';
import { npmConfigFor } from './npm-config.js';
import { ownManifest } from './own-package.js';
import { starterFiles } from './starter.js';
import { UsageError } from './usage-error.js';
import { writeNewFiles } from './write-new-files.js';

let runsGame = false;
try {
  const command = readCommand(process.argv.slice(2));
  runsGame = command.name === 'replay';
  if (command.name === 'create') console.log(create(command.folder, command.from));
  // Only these commands need esbuild.
  else if (command.name === 'edit') await (await import('./edit/edit.js')).edit(command);
  else if (command.name === 'replay') await (await import('./replay/replay.js')).replay(command);
  else console.log(command.name === 'help' ? HELP : ownManifest().version);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`hazel-web: ${error.message}`);
  process.exitCode = 1;
}
// A game may have left timers. The empty writes end after all that has been printed.
if (runsGame) process.stdout.write('', () => process.stderr.write('', () => process.exit()));

/** Creates the project, and returns the message to print. */
function create(folder: string, from = inheritedSource()): string {
  const project = resolve(folder);
  const dependency = from === undefined ? `^${ownManifest().version}` : dependencyOn(from, project);
  const files = starterFiles(project, dependency);
  const config = npmConfigFor(dependency);
  const hasOwnConfig = existsSync(join(project, '.npmrc'));
  if (config && !hasOwnConfig) files.set('.npmrc', config);
  writeNewFiles(project, files);
  const advice = config && hasOwnConfig ? `\nFor npm 12, add this to your .npmrc:\n${config.trim()}` : '';

  const origin =
    from === undefined
      ? `It takes hazel-web ${dependency} from npm. For another source, run "npm install <tarball or git URL>" in it.`
      : `It takes hazel-web from ${dependency}`;
  const enter = project === process.cwd() ? '' : `  cd ${forShell(folder)}\n`;
  return `Created a game in ${project}
${origin}${advice}

${enter}  npm install
  npm start        # play it, and keep your place after each edit
  npm run edit     # edit its scenes
  npm test         # play it in Node
  npm run build    # write dist/, for any static host`;
}

function forShell(folder: string): string {
  const path = folder.replace(/^-/, './-');
  if (/^[\w./-]+$/.test(path)) return path;
  return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}
