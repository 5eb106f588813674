/** A file that cannot be read. The message holds the address, the line and the reason. */
export class FormatError extends Error {
  override readonly name = 'FormatError';
  /** The file at fault, which may be one that the file you asked for names. */
  readonly address: string;
  /** What is wrong, without the address and line. */
  readonly reason: string;
  /** Counted from 1. Binary files have none. */
  readonly line: number | undefined;

  constructor(address: string, reason: string, line?: number) {
    const file = address.startsWith('data:') ? `${address.slice(0, 30)}...` : address || 'The file';
    super(`${file}${line === undefined ? '' : `, line ${line}`}: ${reason}`);
    this.address = address;
    this.reason = reason;
    this.line = line;
  }
}

/** Text from a file, short enough for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}...` : text);
}
