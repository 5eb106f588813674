import { ask, type EditorContext } from '../core/editor-context.js';
import { EditError } from '../model/edit-error.js';
import { checkedScenePath, describeError } from './project-paths.js';

export const CANCEL = 'Cancel';

/** How to ask for the path of a new scene file. */
export interface PathQuestion {
  readonly title: string;
  readonly button: string;
  readonly suggestion: string;
  /** Throws an `EditError` for a path that will not do. */
  readonly check?: (path: string) => void;
}

/** Checks the given path, or else asks until the user gives a good one. Resolves to undefined if the user cancels. */
export async function choosePath(
  context: EditorContext,
  given: unknown,
  { title, button, suggestion, check }: PathQuestion,
): Promise<string | undefined> {
  const checked = (typed: unknown): string => {
    const path = checkedScenePath(typed);
    check?.(path);
    return path;
  };
  if (given !== undefined) return checked(given);
  for (let value = suggestion, message: string | undefined; ; ) {
    const field = { label: 'Path in the project', value };
    const { choice, text } = await ask(context, { title, message, choices: [button, CANCEL], field });
    if (choice !== button) return undefined;
    try {
      return checked(text);
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      [value, message] = [text, error.message];
    }
  }
}

/** Some file systems ignore case, so a path that differs only in that counts as taken. */
export function checkUnused(paths: readonly string[], path: string): void {
  const taken = paths.find((each) => each.toLowerCase() === path.toLowerCase());
  if (taken !== undefined) throw takenError(taken);
}

/** Like `ProjectFiles.write`, with a failure worded for the user. */
export async function writeFile(
  { files }: EditorContext,
  path: string,
  text: string,
  expected: string | undefined,
): Promise<string | undefined> {
  try {
    return await files.write(path, text, expected);
  } catch (error) {
    const reason = describeError(files.url, error).replace(/\.?$/, '.');
    throw new Error(`Could not save ${path}: ${reason} Your work is still here. Save again, or download the scene.`);
  }
}

/** Writes a file that must not exist yet, and resolves to its version. */
export async function createFile(context: EditorContext, path: string, text: string): Promise<string> {
  const version = await writeFile(context, path, text, undefined);
  if (version === undefined) throw takenError(path);
  return version;
}

const takenError = (path: string): Error => new EditError(`${path} exists already. Choose another name.`);
