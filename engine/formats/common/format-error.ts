/** The error for a file that cannot be read. The message gives the URL, the line and the reason. */
export class FormatError extends Error {
  override readonly name = 'FormatError';
  /** The URL of the file at fault, which may be a file that the requested file refers to. */
  readonly address: string;
  /** What is wrong, without the URL and the line. */
  readonly reason: string;
  /** The line number, counted from 1. It is undefined for a binary file. */
  readonly line: number | undefined;

  constructor(address: string, reason: string, line?: number) {
    const file = address.startsWith('data:') ? `${address.slice(0, 30)}...` : address || 'The file';
    super(`${file}${line === undefined ? '' : `, line ${line}`}: ${reason}`);
    this.address = address;
    this.reason = reason;
    this.line = line;
  }
}

/** Quotes text from a file, shortened to fit in a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}...` : text);
}
