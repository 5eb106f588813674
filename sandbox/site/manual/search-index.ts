import MiniSearch, { type Query, type QueryCombination, type SearchOptions, type SearchResult } from 'minisearch';

/** A section of the manual, an export or a member. `.scripts/manual/search-records.mjs` makes them. */
export interface SearchRecord {
  /** `page` or `section` for the manual. Otherwise it is the kind of declaration or member. */
  readonly kind: string;
  readonly url: string;
  readonly title: string;
  /** The page of a section, or the owner of a member. */
  readonly parent: string;
  readonly text: string;
}

export interface SearchHit extends SearchRecord {
  /** The words that matched, in lower case. */
  readonly terms: readonly string[];
}

const MAX_HITS = 30;
const MAX_QUERY_LENGTH = 80;
const MIN_PART_LENGTH = 3;
/** With fewer hits than this, one word is also looked for as two. */
const FEW_HITS = 3;
/** Words that a question has, and that say nothing about its subject. */
const STOP_WORDS = new Set('a an and can do does how i in is it my of the to what with'.split(' '));
/** Such as `Sprite`, `addCollider(` or `scene.addView`. */
const CODE = /^(?:(\w+)\.)?(\w+)(?:\(\)?)?$/;

const isManual = ({ kind }: SearchRecord): boolean => kind === 'page' || kind === 'section';
const isMember = ({ kind }: SearchRecord): boolean => kind === 'property' || kind === 'method';

/** Lower case, with no spaces or signs, so that `y-sort`, `y sort` and `ySort` are the same. */
const squash = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** `addCollider` and `hit-stop` count whole, and by their parts. */
function wordsOf(text: string): string[] {
  return (text.match(/[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*/gu) ?? []).flatMap((word) => {
    const parts = word.split(/-|(?<=\p{Ll})(?=[\p{Lu}\p{N}])/u);
    return parts.length > 1 ? [parts.join(''), ...parts] : parts;
  });
}

const SEARCH_OPTIONS: SearchOptions = {
  tokenize: (query) => query.match(/[\p{L}\p{N}]+/gu) ?? [],
  boost: { title: 5, parent: 1.5 },
  prefix: (term, index, terms) => term.length > 2 || index === terms.length - 1,
};

const allOf = (words: string): QueryCombination => ({ combineWith: 'AND', queries: [words] });

/** The ways to read one word as two, such as "spritesheet" as "sprite sheet". */
function splitsOf(word: string): Query[] {
  if (!/^\p{Ll}+$/u.test(word) || word.length > MAX_QUERY_LENGTH) return [];
  return Array.from({ length: Math.max(word.length - 2 * MIN_PART_LENGTH + 1, 0) }, (_, index) => {
    const at = MIN_PART_LENGTH + index;
    return { ...allOf(`${word.slice(0, at)} ${word.slice(at)}`), prefix: (_term: string, part: number) => part > 0 };
  });
}

/** The queries to try in turn: the words as typed, then with one mistake, then with two. */
function attemptsFor(words: string): Query[] {
  const queries = [...new Set([words, squash(words)])];
  const withEdits = (count: number): Query => ({
    combineWith: 'OR',
    queries: queries.map((query) => ({
      ...allOf(query),
      fuzzy: (term: string) => (term.length > 2 + count ? count : 0),
    })),
  });
  // MiniSearch counts two swapped letters as two mistakes.
  const swapAt = (index: number): string =>
    words.slice(0, index) + words[index + 1] + words[index] + words.slice(index + 2);
  const swapped = Array.from({ length: words.length - 1 }, (_, index) => allOf(swapAt(index)));
  return [withEdits(0), { combineWith: 'OR', queries: [withEdits(1), ...swapped] }, withEdits(2)];
}

export class SearchIndex {
  readonly #records: readonly SearchRecord[];
  readonly #index = new MiniSearch({
    fields: ['title', 'parent', 'text'],
    tokenize: wordsOf,
    searchOptions: SEARCH_OPTIONS,
  });

  private constructor(records: readonly SearchRecord[]) {
    this.#records = records;
  }

  /** Indexes a part at a time, so that the reader can type meanwhile. */
  static async of(records: readonly SearchRecord[]): Promise<SearchIndex> {
    const made = new SearchIndex(records);
    const documents = records.map((record, id) => ({ ...record, id }));
    await made.#index.addAllAsync(documents, { chunkSize: 300 });
    return made;
  }

  /** The best hits first. It allows for typing mistakes only when the words as typed find nothing. */
  search(query: string): SearchHit[] {
    const words = query.split(/\s+/).filter((word) => !STOP_WORDS.has(word.toLowerCase()));
    const wanted = words.join(' ').trim() || query.trim();
    const [asTyped, ...corrected] = attemptsFor(wanted.slice(0, MAX_QUERY_LENGTH));
    let results = this.#index.search(asTyped);
    if (results.length < FEW_HITS) results = [...results, ...this.#searchAsTwoWords(wanted, results)];
    for (const attempt of corrected) if (results.length === 0) results = this.#index.search(attempt);
    return results
      .map(({ id, terms, queryTerms, score }) => {
        const record = this.#records[id as number];
        return { hit: { ...record, terms }, score: score * weightOf(record, query.trim(), queryTerms) };
      })
      .sort((first, second) => second.score - first.score)
      .slice(0, MAX_HITS)
      .map(({ hit }) => hit);
  }

  /** The further records that write a word as two, side by side. */
  #searchAsTwoWords(word: string, found: readonly SearchResult[]): SearchResult[] {
    return this.#index.search({ combineWith: 'OR', queries: splitsOf(word) }).filter(({ id }) => {
      const { title, text } = this.#records[id as number];
      return squash(`${title} ${text}`).includes(word) && !found.some((result) => result.id === id);
    });
  }
}

/** A name typed as it is in code finds that name. Plain words find the manual first. */
function weightOf(record: SearchRecord, query: string, queryTerms: readonly string[]): number {
  const { title, parent, text } = record;
  const isSecondary = /(Options|Schema|Data)$/.test(parent || title) && !isManual(record);
  const kindWeight = (isManual(record) ? 2 : isMember(record) ? 0.15 : 1.2) * (isSecondary ? 0.5 : 1);
  const [, variable = '', name] = CODE.exec(query) ?? [];
  const isCode = /[A-Z.(]/.test(query) && !isManual(record);
  if (isCode && name === title && parent.toLowerCase().includes(variable.toLowerCase())) return kindWeight * 1000;

  // The terms are those of the corrected query, where two letters were swapped.
  const isTitle = squash(title) === squash(query) || squash(title) === queryTerms.join('');
  const hasPhrase = /[\s-]/.test(query) && squash(`${title} ${text}`).includes(squash(query));
  return kindWeight * (isTitle ? 4 : 1) * (hasPhrase ? 3 : 1);
}
