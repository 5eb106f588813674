import { readFileSync } from 'node:fs';
import { decodeText } from '../../formats/common/text.js';
import { FormatError, parseRecording, type Recording } from '../../index.js';
import { UsageError } from '../usage-error.js';

const DISK_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file. Check the path, which starts from the working folder.',
  EISDIR: 'It is a folder. Name the file of a recording, and give the project with --project.',
};

/** Reads a recording in UTF-8 or UTF-16. */
export function readRecording(file: string): Recording {
  try {
    return parseRecording(decodeText(readFileSync(file), file));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (!(error instanceof FormatError)) throw new UsageError(`${file}: ${DISK_ERRORS[code] ?? message}`);
    // The decoder's advice for a binary file is meant for assets.
    throw new UsageError(
      message.replace(/(Load it with|Unpack it,|Export it as) .*/, 'Name the JSON file of a recording.'),
    );
  }
}
