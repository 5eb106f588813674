/** A value that a program gave for a range of the markup. The value is never scanned. */
export interface Placeholder {
  readonly end: number;
  readonly value: unknown;
}

/** A tag as written: `[name=argument key=value]`, or `[/name]`. */
export interface Tag {
  readonly name: string;
  /** The index of the opening bracket. */
  readonly start: number;
  readonly isClosing: boolean;
  readonly argument: unknown;
  readonly attributes: Map<string, unknown>;
}

const NAME = /[\p{L}_][\p{L}\p{N}_-]*/uy;
const ESCAPE_HINT = 'Write [lb] for a bracket that is text.';
const EXCERPT_LENGTH = 30;

/** Reads markup from start to end. Placeholders are known by their position, so no character can pass for one. */
export class MarkupScanner {
  #at = 0;

  /**
   * @param placeholders By the index at which each starts.
   */
  constructor(
    readonly call: string,
    private readonly source: string,
    private readonly placeholders: ReadonlyMap<number, Placeholder>,
  ) {}

  get at(): number {
    return this.#at;
  }

  get isDone(): boolean {
    return this.#at >= this.source.length;
  }

  /** Words a position, with the markup that follows it. */
  describePlace(index: number): string {
    const lines = this.source.slice(0, index).split('\n');
    const [excerpt] = this.source.slice(index, index + EXCERPT_LENGTH).split('\n');
    return `at line ${lines.length}, column ${lines[lines.length - 1].length + 1} ("${excerpt}")`;
  }

  fail(index: number, problem: string): never {
    throw new SyntaxError(`${this.call}: ${this.describePlace(index)}: ${problem}`);
  }

  /** Returns the placeholder that comes next, if one does. */
  readPlaceholder(): Placeholder | undefined {
    const placeholder = this.placeholders.get(this.#at);
    if (placeholder) this.#at = placeholder.end;
    return placeholder;
  }

  /** Returns the text up to the next placeholder, the end, or one of the characters in `stops`. */
  readText(stops: string): string {
    const start = this.#at;
    while (!this.isDone && !stops.includes(this.source[this.#at]) && !this.placeholders.has(this.#at)) this.#at++;
    return this.source.slice(start, this.#at);
  }

  /** Returns the tag that comes next, if one does. */
  readTag(): Tag | undefined {
    const start = this.#at;
    if (!this.#skip('[')) return undefined;
    const isClosing = this.#skip('/');
    const name = this.#readName() ?? this.fail(start, `a tag must start with its name. ${ESCAPE_HINT}`);
    const argument = this.#skip('=') ? this.#readValue(start) : undefined;
    const attributes = new Map<string, unknown>();
    for (;;) {
      while (this.#skip(' '));
      if (this.#skip(']')) return { name, start, isClosing, argument, attributes };
      const key = this.#readName();
      if (key === undefined || !this.#skip('='))
        this.fail(start, `expected "]" or name=value in [${name}]. Put a value with spaces in quotes. ${ESCAPE_HINT}`);
      if (attributes.has(key)) this.fail(start, `[${name}] has "${key}" twice.`);
      attributes.set(key, this.#readValue(start));
    }
  }

  #skip(character: string): boolean {
    const isNext = this.source[this.#at] === character;
    if (isNext) this.#at++;
    return isNext;
  }

  #readName(): string | undefined {
    NAME.lastIndex = this.#at;
    const name = NAME.exec(this.source)?.[0];
    this.#at += name?.length ?? 0;
    return name;
  }

  /** A value that is one placeholder keeps its type, so that it can be a colour, a font or a texture. */
  #readValue(tagStart: number): unknown {
    const quote = ['"', "'"].find((mark) => this.#skip(mark));
    const parts: unknown[] = [];
    for (;;) {
      const text = this.readText(quote ?? ' []\n');
      if (text !== '') parts.push(text);
      const placeholder = this.readPlaceholder();
      if (!placeholder) break;
      parts.push(placeholder.value);
    }
    if (quote && !this.#skip(quote)) this.fail(tagStart, `a value has no closing ${quote}.`);
    if (!quote && parts.length === 0) this.fail(tagStart, 'a value is missing after "=".');
    if (parts.length === 1 && parts[0] !== undefined) return parts[0];
    if (parts.every((part) => typeof part === 'string' || typeof part === 'number')) return parts.join('');
    return this.fail(tagStart, 'a value is undefined, or joins something that is neither a string nor a number.');
  }
}
