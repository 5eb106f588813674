import { FormatError } from '../formats/common/format-error.js';

/** What went wrong with one file, as plain data. */
export interface LoadFailure {
  readonly address: string;
  readonly reason: string;
  readonly line?: number;
}

/** An entry of a manifest that could not be loaded. The message holds its name, the address, the line and the reason. */
export class AssetError extends Error {
  override readonly name = 'AssetError';
  /** Its name in the manifest. */
  readonly key: string;
  /** The file at fault, which may be one that the asset's own file names. */
  readonly address: string;
  /** What is wrong, without the address and line. */
  readonly reason: string;
  /** Counted from 1, for a text file that could not be parsed. */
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

/** @internal `address` is blamed unless the error names a file. */
export function faultOf(error: unknown, address: string): LoadFailure {
  if (error instanceof FormatError)
    return { address: error.address || address, reason: error.reason, line: error.line };
  return { address, reason: error instanceof Error ? error.message : String(error) };
}
