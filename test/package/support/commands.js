import { exec, spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

/** A user's shell has none of what `npm test` sets, some of which would point npm back at the checkout. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([key]) => !/^npm_(package|lifecycle|config_local_prefix|command)/.test(key)),
  ),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

/** A folder outside the checkout, which goes when the process does. */
export function makeScratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hazel-web-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Resolves to all that the command prints, warnings included, and rejects with that if it fails. */
export function run(command, cwd) {
  return new Promise((resolve, reject) => {
    exec(command, { cwd, env }, (error, stdout, stderr) => {
      const output = stripVTControlCharacters(stdout + stderr).trim();
      if (error) reject(new Error(`${command}\n${output}`));
      else resolve(output);
    });
  });
}

/** Runs a command that prints an address, for as long as `use({ url, output })` takes. */
export async function withServer(command, cwd, use) {
  // In a group of its own, because npm passes no signal on to its script.
  const child = spawn(command, { cwd, env, shell: true, detached: process.platform !== 'win32' });
  const stop = () => {
    if (child.exitCode !== null) return;
    if (process.platform === 'win32') exec(`taskkill /pid ${child.pid} /t /f`);
    else process.kill(-Number(child.pid));
  };
  process.on('exit', stop);
  const closed = new Promise((resolve) => child.on('close', resolve));
  let output = '';
  try {
    const url = await new Promise((resolve, reject) => {
      const hear = (text) => {
        output += stripVTControlCharacters(String(text));
        const address = /http:\/\/[\d.]+:\d+\/\S*(?=\s)/.exec(output);
        if (address) resolve(address[0]);
      };
      for (const stream of [child.stdout, child.stderr]) stream.on('data', hear);
      child.on('close', () => reject(new Error(`${command} ended.\n${output}`)));
    });
    await use({ url, output: () => output });
  } finally {
    process.off('exit', stop);
    stop();
    await closed;
  }
}

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

export function edit(file, before, after) {
  const text = readFileSync(file, 'utf8');
  if (!text.includes(before)) throw new Error(`${file} does not hold ${before}`);
  writeFileSync(file, text.replaceAll(before, after));
}
