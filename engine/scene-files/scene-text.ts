import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { FormatError } from '../formats/common/format-error.js';
import { decodeLines, type FileContent, LineCounter } from '../formats/common/text.js';

/** The keys and indices from the top of a file down to a value. */
export type JsonPath = readonly (string | number)[];

/** A file's text, kept so that an error can give its line. Lines are only worked out for an error. */
export class SceneText {
  readonly text: string;

  constructor(
    content: FileContent,
    readonly address: string,
  ) {
    this.text = decodeLines(content, address);
  }

  /** The error has the line of the value at `path`, or of the nearest enclosing value that the file has. */
  error(path: JsonPath, reason: string, cause?: unknown): FormatError {
    let found = parseTree(this.text);
    for (const key of path) {
      const next = found && findNodeAtLocation(found, [key]);
      if (!next) break;
      found = next;
    }
    const line = new LineCounter(this.text).lineAt(found?.offset ?? 0);
    return Object.assign(new FormatError(this.address, reason, line), cause === undefined ? {} : { cause });
  }
}
