import { printParseErrorCode, visit } from 'jsonc-parser';
import { Fields, type Value } from './fields.js';
import { FormatError, quote } from './format-error.js';
import { FORMAT_LIMITS } from './limits.js';
import { describeText } from './sniff.js';
import { decodeLines, type FileContent, LineCounter } from './text.js';

/** What the parser expected, for each of jsonc-parser's errors. The other errors mean a missing or malformed value. */
const EXPECTED: Readonly<Record<string, string>> = {
  PropertyNameExpected: 'a name in double quotes',
  ColonExpected: '":"',
  CommaExpected: '"," or a closing bracket',
  CloseBraceExpected: '"," or "}"',
  CloseBracketExpected: '"," or "]"',
  EndOfFileExpected: 'the end of the file',
  UnexpectedEndOfString: 'text with a closing quote on the same line',
  InvalidCharacter: 'text whose tabs are escaped',
  InvalidEscapeCharacter: 'text whose backslashes are escaped',
  InvalidUnicode: 'text whose backslashes are escaped',
};

/** Like `JSON.parse`, but accepts any encoding that `decodeText` reads, and reports an error with its line. */
export function parseJson(content: FileContent, address = ''): unknown {
  const text = decodeLines(content, address);
  checkLimits(text, address);
  try {
    return JSON.parse(text);
  } catch {
    if (/^\s*[[{"]/.test(text)) return readJson(text, address); // This also throws, but with the line.
    throw new FormatError(address, `Expected JSON, but this is ${describeText(text)}.`, 1);
  }
}

/**
 * Parses JSON into `Fields`. `JSON.parse` gives no lines and reorders integer keys, whose order matters to Aseprite.
 */
export function readJson(text: string, address: string): Value {
  checkLimits(text, address);
  const root: Value[] = [];
  const parents: (Fields | Value[])[] = [root];
  let [key, keyLine] = ['', 0];
  const add = (value: Value): void => {
    const parent = parents[parents.length - 1];
    if (parent instanceof Fields) parent.set(key, value, keyLine);
    else parent.push(value);
  };
  const open = (container: Fields | Value[]): void => {
    add(container);
    parents.push(container);
  };
  // The library's own tree has an object for every number, which takes too much memory for a large map, so a visitor
  // builds the values instead. The library counts lines from 0.
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => open(new Fields(address, line + 1)),
      onObjectProperty: (name, _offset, _length, line) => ([key, keyLine] = [name, line + 1]),
      onObjectEnd: () => parents.pop(),
      onArrayBegin: () => open([]),
      onArrayEnd: () => parents.pop(),
      onLiteralValue: add,
      onError(code, offset, length, line) {
        throw new FormatError(address, explain(printParseErrorCode(code), text.slice(offset), length), line + 1);
      },
    },
    { disallowComments: true },
  );
  return root[0];
}

/** Words a syntax error. `rest` is the text from the faulty token on, and `length` is the length of that token. */
function explain(error: string, rest: string, length: number): string {
  const expected = EXPECTED[error] ?? 'a value';
  const found = rest.slice(0, Math.max(length, 20)).split('\n')[0];
  if (/^\/[/*]/.test(rest)) return `Invalid JSON: found ${quote(found)}, but JSON allows no comments.`;
  const isStray = /^[\]},]/.test(rest);
  if (length >= rest.length && !isStray) return `The JSON ends where ${expected} should be, so it seems to be cut off.`;
  return `Invalid JSON: expected ${expected}, but found ${quote(found)}.${isStray ? ' Look for a stray comma or bracket.' : ''}`;
}

/** Checks the depth and size limits in one pass, without building any values. */
function checkLimits(text: string, address: string): void {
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
