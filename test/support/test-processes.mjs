// Runs bundled test files in child processes.
import { fork } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { root } from '../../.scripts/install.mjs';

const PROCESS_TIMEOUT_MS = 600_000;
/** Test code runs briefly, so V8 is told to collect less often and to optimise later. The last flag is Node 20's. */
const SHORT_RUN_FLAGS = [
  '--min-semi-space-size=16',
  '--single-threaded-gc',
  ...(process.version.startsWith('v20.') ? ['--interrupt-budget=1000000'] : []),
];
const HAS_PROCESS_GROUPS = process.platform !== 'win32';
/** Starting Node and the engine takes longer than most headless files do, so this many share a process. */
const FILES_PER_PROCESS = 8;
/** A process gives each warning once and loads the physics library once, and its own state is not put back between files. */
const NEEDS_OWN_PROCESS = /console\.|[wW]arn|\bgc\(|process\.|globalThis|physics/;

const running = new Set();
process.on('exit', () => running.forEach(endGroup));

/** Splits headless files into the lists that share a process. The same files always give the same lists. */
export function groupFiles(folder, files) {
  const groups = [];
  let shared;
  for (const file of files) {
    if (NEEDS_OWN_PROCESS.test(readFileSync(resolve(folder, file), 'utf8'))) groups.push([file]);
    else if (shared?.length < FILES_PER_PROCESS) shared.push(file);
    else groups.push((shared = [file]));
  }
  // Long lists go first, so that both cores finish together.
  return groups.sort((first, second) => second.length - first.length);
}

/** Runs some bundles one after another in one process. It resolves to their results, up to the first that fails. */
export function runFiles(bundles, env, flags = ['--enable-source-maps']) {
  const child = fork(new URL('run-files.mjs', import.meta.url), bundles, {
    cwd: root,
    env,
    silent: true,
    detached: HAS_PROCESS_GROUPS,
    execArgv: [...flags, ...SHORT_RUN_FLAGS, '--expose-gc'],
    timeout: PROCESS_TIMEOUT_MS,
    killSignal: 'SIGKILL',
  });
  const results = [];
  let [output, start] = ['', performance.now()];
  const add = (result) => {
    results.push({ ...result, seconds: secondsSince(start) });
    start = performance.now();
  };
  running.add(child);
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  child.on('message', (message) => (message.note ? console.log(`     ${message.note}`) : add(message)));
  child.on('exit', () => endGroup(child));
  return new Promise((done) => {
    child.on('close', (code) => {
      const isWhole = results.length === bundles.length;
      if (!(results.at(-1)?.failed > 0 || (isWhole && code === 0))) {
        if (isWhole) results.pop();
        add({ passed: 0, failed: 1 });
        output += '\nThe file crashed, hung or exited before its tests were over.';
      }
      done(results.with(-1, { ...results.at(-1), output }));
    });
  });
}

export function secondsSince(start) {
  return ((performance.now() - start) / 1000).toFixed(1);
}

/** Ends whatever a test file started and left, such as a display or a server. */
function endGroup(child) {
  running.delete(child);
  try {
    process.kill(HAS_PROCESS_GROUPS ? -child.pid : child.pid, 'SIGTERM');
  } catch {
    // Nothing was left.
  }
}
