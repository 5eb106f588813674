import { createHmac, randomBytes } from 'node:crypto';
import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf } from './stored-files.js';

const STATE_FOLDER = '.hazel-web';
const SECRET_BYTES = 32;
/** The default ports lie below those that systems hand out, and browsers block none of them. */
const FIRST_PORT = 20_000;
const PORT_COUNT = 10_000;

/** What stays the same for a project on every run, so that its drafts are found and an open page carries on. */
export interface Identity {
  readonly id: string;
  readonly port: number;
  readonly token: string;
}

export function identityOf(root: string): Identity {
  const id = hashOf(root);
  // The token depends on the path too, so that a page cannot save into a copy of its project.
  const token = createHmac('sha256', secretOf(root)).update(root).digest('hex').slice(0, 32);
  return { id, port: FIRST_PORT + (Number.parseInt(id.slice(0, 8), 16) % PORT_COUNT), token };
}

/** The secret is kept in a file that only the user can read, in a folder that git ignores and the server never serves. */
function secretOf(root: string): Uint8Array {
  const [folder, secret] = [join(root, STATE_FOLDER), randomBytes(SECRET_BYTES)];
  const file = join(folder, 'secret');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (!lstatSync(folder).isDirectory()) throw new Error(`${folder} is a link`);
    const entry = lstatSync(file, { throwIfNoEntry: false });
    if (entry?.isFile() && entry.size === SECRET_BYTES) return readFileSync(file);
    createFile(join(folder, '.gitignore'), '*\n');
    createFile(file, secret);
  } catch (error) {
    console.error(`hazel-web: the editor's URL will change on the next run (${(error as Error).message}).`);
  }
  return secret;
}

/** Replaces a link rather than following it. */
function createFile(file: string, content: string | Uint8Array): void {
  rmSync(file, { force: true });
  writeFileSync(file, content, { flag: 'wx', mode: 0o600 });
}
