import { Fields, type Value } from './fields.js';
import { FormatError, quote } from './format-error.js';
import { FORMAT_LIMITS } from './limits.js';
import { describeText } from './sniff.js';
import { decodeLines, type FileContent, LineCounter } from './text.js';

const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null/y;

/** As `JSON.parse`, but from any encoding that `decodeText` reads, and a mistake is reported with its line. */
export function parseJson(content: FileContent, address = ''): unknown {
  const text = decodeLines(content, address);
  if (/^\s*(<|$)|^version https/.test(text))
    throw new FormatError(address, `Expected JSON, but this is ${describeText(text)}.`, 1);
  checkShape(text, address);
  try {
    return JSON.parse(text);
  } catch {
    return readJson(text, address); // It fails too, and knows the line.
  }
}

/** `JSON.parse` gives no lines, and moves keys that look like integers, whose order matters to Aseprite. */
export function readJson(text: string, address: string): Value {
  checkShape(text, address);
  return new JsonReader(text, address).document();
}

/** Measures depth and size in one pass that builds nothing. */
function checkShape(text: string, address: string): void {
  const { nesting, items, cells } = FORMAT_LIMITS;
  let [depth, containers, values, isQuoted] = [0, 0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') isQuoted = !isQuoted;
    else if (isQuoted) at += mark === '\\' ? 1 : 0;
    else if (mark === ',') values++;
    else if (mark === '}' || mark === ']') depth--;
    else if (mark === '{' || mark === '[') {
      depth++;
      containers++;
    }
    if (depth <= nesting && containers <= items && values <= cells + items) continue;
    const reason =
      depth > nesting
        ? `It is nested deeper than the limit of ${nesting}.`
        : `It has more than the limit of ${items} objects and arrays, or of ${cells + items} values.`;
    throw new FormatError(address, reason, new LineCounter(text).lineAt(at));
  }
}

class JsonReader {
  #at = 0;
  #line = 1;

  constructor(
    private readonly text: string,
    private readonly address: string,
  ) {}

  document(): Value {
    const value = this.#value();
    return this.#peek() === undefined ? value : this.#expected('the end of the file');
  }

  #value(): Value {
    const start = this.#peek();
    if (start === '"') return this.#string();
    if (start !== '{' && start !== '[') return this.#scalar();
    this.#at++;
    return start === '{' ? this.#object() : this.#array();
  }

  #object(): Fields {
    const fields = new Fields(this.address, this.#line);
    if (this.#take('}')) return fields;
    do {
      if (this.#peek() !== '"') this.#expected('a name in double quotes');
      const line = this.#line;
      const key = this.#string();
      if (!this.#take(':')) this.#expected('":"');
      fields.set(key, this.#value(), line);
    } while (this.#take(','));
    return this.#take('}') ? fields : this.#expected('"," or "}"');
  }

  #array(): Value[] {
    const items: Value[] = [];
    if (this.#take(']')) return items;
    do items.push(this.#value());
    while (this.#take(','));
    return this.#take(']') ? items : this.#expected('"," or "]"');
  }

  #string(): string {
    const { text } = this;
    const start = this.#at++;
    while (this.#at < text.length && text[this.#at] !== '"') this.#at += text[this.#at] === '\\' ? 2 : 1;
    if (!this.#take('"')) this.#expected('a closing quote');
    try {
      return JSON.parse(text.slice(start, this.#at));
    } catch {
      const shown = quote(text.slice(start + 1, this.#at - 1));
      return this.#fail(`Invalid JSON: ${shown} holds a line break, a tab or a backslash that is not escaped.`);
    }
  }

  #scalar(): Value {
    SCALAR.lastIndex = this.#at;
    if (!SCALAR.test(this.text)) this.#expected('a value');
    const word = this.text.slice(this.#at, SCALAR.lastIndex);
    this.#at = SCALAR.lastIndex;
    return word === 'null' ? null : word === 'true' || (word !== 'false' && Number(word));
  }

  /** The next character that is not white space. */
  #peek(): string | undefined {
    for (; ; this.#at++) {
      const next = this.text[this.#at];
      if (next === '\n') this.#line++;
      else if (next !== ' ' && next !== '\t') return next;
    }
  }

  #take(character: string): boolean {
    if (this.#peek() !== character) return false;
    this.#at++;
    return true;
  }

  #expected(what: string): never {
    if (this.#at >= this.text.length) this.#fail(`The JSON ends where ${what} should be, so it seems to be cut off.`);
    const found = this.text.slice(this.#at, this.#at + 20).split('\n')[0];
    const hint = /^\/[/*]/.test(found)
      ? ' JSON allows no comments.'
      : /^[\]}]/.test(found)
        ? ' Look for a stray comma or bracket.'
        : '';
    this.#fail(`Invalid JSON: expected ${what}, but found ${quote(found)}.${hint}`);
  }

  #fail(reason: string): never {
    throw new FormatError(this.address, reason, this.#line);
  }
}
