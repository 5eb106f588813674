import { element } from '../../kit/element.js';
import type { SearchHit } from './search-index.js';

const SNIPPET_LENGTH = 140;
/** A snippet starts at the start of the text, unless the first match lies further in than this. */
const SNIPPET_LEAD = 60;

/** One row of the list of results. */
export function resultOption(hit: SearchHit, id: string): HTMLAnchorElement {
  const { kind, url, title, parent, text, terms } = hit;
  const isManual = kind === 'page' || kind === 'section';
  const pattern = patternOf(terms);
  // Under a title that matches, the first sentence says the most.
  const firstMatch = pattern.test(title) ? 0 : text.search(pattern);
  const name = element(
    'span',
    { className: isManual ? 'name' : 'name code' },
    element('span', { className: 'parent' }, parent && parent + (isManual ? ' › ' : '.')),
    ...marked(title, pattern),
  );
  return element(
    'a',
    { id, href: url, role: 'option', tabIndex: -1 },
    name,
    element('span', { className: `kind ${kind}` }, isManual ? 'manual' : kind),
    element('span', { className: 'snippet' }, ...marked(snippetOf(text, firstMatch), pattern)),
  );
}

/** Matches each term where a word or a part of a name starts, also if the text has a hyphen inside the term. */
function patternOf(terms: readonly string[]): RegExp {
  const anyCase = (letter: string): string => `[${letter}${letter.toUpperCase()}]`;
  const longestFirst = terms.toSorted((first, second) => second.length - first.length);
  // Terms hold only letters and digits, so they need no escapes.
  const sources = longestFirst.map((term) => Array.from(term, anyCase).join('-?') + String.raw`(?!\p{Ll})`);
  return new RegExp(String.raw`(?:(?<!\p{L})|(?=\p{Lu}))(${sources.join('|')})`, 'u');
}

const marked = (text: string, pattern: RegExp): (Node | string)[] =>
  text.split(pattern).map((part, index) => (index % 2 ? element('mark', {}, part) : part));

function snippetOf(text: string, match: number): string {
  const start = match > SNIPPET_LEAD ? text.lastIndexOf(' ', match - SNIPPET_LEAD / 2) + 1 : 0;
  const end = text.indexOf(' ', start + SNIPPET_LENGTH);
  return (start > 0 ? '… ' : '') + (end < 0 ? text.slice(start) : `${text.slice(start, end)} …`);
}
