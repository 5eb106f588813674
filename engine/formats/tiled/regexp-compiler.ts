// The platform's RegExp can take exponential time, and cannot be stopped. So a regexp from a file is compiled to
// instructions for `RegexpMatcher`, and the platform tests only one character at a time.

import { quote } from '../common/format-error.js';

/** Jumps are relative to the instruction. A `split` tries `first`, and then `second`. */
export type Instruction =
  | { readonly kind: 'test'; readonly regexp: RegExp }
  | { readonly kind: 'split'; readonly first: number; readonly second: number }
  | { readonly kind: 'jump'; readonly by: number }
  | { readonly kind: 'save'; readonly slot: number };

/** Of a regexp's characters, and of its instructions once counted repeats are written out. */
const MAX_LENGTH = 1000;

/** A group's opening, a class, an escape, a quantifier, or any other character. */
const TOKEN =
  /\((?:\?:|\?P?<\w+>|\?.?)?|\[\^?(?:\\.|\[:\w+:\]|[^\]\\])*\]|\\(?:x[\da-fA-F]{2}|.)|(?:[*+?]|\{\d+(?:,\d*)?\})\??|./gs;
const QUANTIFIER = /^(?:([*+?])|\{(\d+)(,?)(\d*)\})(\??)$/;
/** Look-arounds, inline options, POSIX classes, back-references, and escapes that only Tiled's dialect has. */
const UNSUPPORTED = /^\(\?(?!:|P?<\w+>)|^\[.*\[:\w+:\]|^\\(?![dDwWsSbBtnr]|x..)[a-zA-Z\d]/s;
const ANCHORS: Readonly<Record<string, string>> = { '\\A': '^', '\\z': '$', '\\Z': '$' };

/** `fail` receives any problem. */
export function compileRegexp(
  source: string,
  fail: (problem: string) => never,
): { program: Instruction[]; groupCount: number } {
  const checkLength = (length: number): void => {
    if (length > MAX_LENGTH) fail(`is longer than the limit of ${MAX_LENGTH}, counting repeats`);
  };
  checkLength(source.length);
  const flags = source.startsWith('(?i)') ? 'iy' : 'y';
  const tokens = source.replace(/^\(\?i\)/, '').match(TOKEN) ?? [];
  let [at, groupCount] = [0, 0];

  function readAlternatives(): Instruction[] {
    const first: Instruction[] = [];
    while (at < tokens.length && tokens[at] !== '|' && tokens[at] !== ')') checkLength(first.push(...readRepeat()));
    if (tokens[at] !== '|') return first;
    at++;
    const rest = readAlternatives();
    return [split(1, first.length + 2), ...first, { kind: 'jump', by: rest.length + 1 }, ...rest];
  }

  function readRepeat(): Instruction[] {
    const atom = readAtom();
    const quantifier = QUANTIFIER.exec(tokens[at] ?? '');
    if (!quantifier) return atom;
    at++;
    const [, mark, from, comma, to, lazy] = quantifier;
    const min = mark ? Number(mark === '+') : Number(from);
    const isEndless = mark ? mark !== '?' : comma !== '' && to === '';
    const optional = isEndless ? 1 : (mark ? 1 : Number(to || from)) - min;
    if (!(optional >= 0)) fail(`has the invalid repeat ${quote(quantifier[0])}`);
    checkLength((min + optional) * Math.max(1, atom.length));
    const enterOrSkip = (skip: number): Instruction => (lazy ? split(skip, 1) : split(1, skip));
    const repeated = Array.from({ length: min }, () => atom).flat();
    if (isEndless) return [...repeated, enterOrSkip(atom.length + 2), ...atom, { kind: 'jump', by: -atom.length - 1 }];
    for (let left = optional; left > 0; left--) repeated.push(enterOrSkip(left * (atom.length + 1)), ...atom);
    return repeated;
  }

  function readAtom(): Instruction[] {
    const token = ANCHORS[tokens[at]] ?? tokens[at];
    at++;
    if (UNSUPPORTED.test(token)) fail(`has ${quote(token)}, which is not supported`);
    if (!token.startsWith('(')) return [{ kind: 'test', regexp: compileToken(token) }];
    const slot = token === '(?:' ? -1 : 2 * groupCount++;
    const inner = readAlternatives();
    if (tokens[at++] !== ')') fail('has a "(" with no ")"');
    return slot < 0 ? inner : [{ kind: 'save', slot }, ...inner, { kind: 'save', slot: slot + 1 }];
  }

  function compileToken(token: string): RegExp {
    try {
      return new RegExp(token, flags);
    } catch {
      return fail(`is not valid at ${quote(token)}`);
    }
  }

  const program = readAlternatives();
  if (at < tokens.length) fail('has a ")" with no "("');
  checkLength(program.length);
  return { program, groupCount };
}

const split = (first: number, second: number): Instruction => ({ kind: 'split', first, second });
