/** A line of one of an example's files. Lines count from 1. */
export interface Place {
  readonly path: string;
  readonly line: number;
}

/** An error of an edited example. It has no place if it came from none of the example's lines. */
export interface Problem {
  readonly message: string;
  readonly place?: Place;
}

/** An error that is found before any edited code runs. */
export class SourceError extends Error implements Problem {
  constructor(
    message: string,
    readonly place?: Place,
  ) {
    super(message);
  }
}

/** Where a line of `before` is in `after`: the nearest line with the same text, or else the same number. */
export function followLine(line: number, before: string, after: string): number {
  const text = before.split('\n')[line - 1];
  const lines = after.split('\n');
  const matches = lines.flatMap((each, index) => (each === text ? index + 1 : []));
  const [nearest] = matches.sort((first, second) => Math.abs(first - line) - Math.abs(second - line));
  return nearest ?? Math.min(line, lines.length);
}
