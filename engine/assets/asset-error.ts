import { FormatError } from '../formats/common/format-error.js';

/** What went wrong with one file, as plain data. */
export interface LoadFailure {
  readonly address: string;
  readonly reason: string;
  readonly line?: number;
}

/** The error for a manifest entry that failed to load. The message gives the entry's name, URL, line and reason. */
export class AssetError extends Error {
  override readonly name = 'AssetError';
  /** The entry's name in the manifest. */
  readonly key: string;
  /** The URL of the file at fault, which may be a file that the asset's own file refers to. */
  readonly address: string;
  /** What is wrong, without the URL and the line. */
  readonly reason: string;
  /** The line number, counted from 1, for a text file that could not be parsed. */
  readonly line: number | undefined;

  /** @internal */
  constructor(key: string, { address, reason, line }: LoadFailure, cause: unknown) {
    super(`Could not load "${key}". ${new FormatError(address, reason, line).message}`, { cause });
    this.key = key;
    this.address = address;
    this.reason = reason;
    this.line = line;
  }
}

/** @internal Converts an error to a `LoadFailure`, which names `address` unless the error names a file itself. */
export function failureOf(error: unknown, address: string): LoadFailure {
  if (error instanceof FormatError)
    return { address: error.address || address, reason: error.reason, line: error.line };
  return { address, reason: error instanceof Error ? error.message : String(error) };
}
