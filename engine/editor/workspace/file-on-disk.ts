import type { EditorContext } from '../core/editor-context.js';
import type { StoredFile } from '../core/project-files.js';
import { stateOfFile } from './open-scene.js';
import { describeError } from './project-paths.js';

/** A scene file as it is now. It has neither member if there is no such file. */
export interface FileOnDisk {
  readonly file?: StoredFile;
  /** Why the file cannot be read or opened, with its line. */
  readonly fault?: string;
}

/** Reads and checks a scene file, and never rejects. A file of the `known` version needs no check. */
export async function inspectFile({ files }: EditorContext, path: string, known?: string): Promise<FileOnDisk> {
  let file: StoredFile | undefined;
  try {
    file = await files.read(path);
    if (file && file.version !== known) stateOfFile(path, file);
    return { file };
  } catch (error) {
    return { file, fault: describeError(files.url, error) };
  }
}
