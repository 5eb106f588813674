// Groups the exports as the cheat sheet does, since a test already makes that page list them all.
import Slugger from 'github-slugger';
import { flatten, plainText } from '../markdown/tokens.mjs';
import { CHEAT_SHEET } from './names.mjs';

/**
 * The reference's subjects, as `{ title, anchor, topics }`. Each topic is `{ title, anchor, declarations }`, from a row
 * of the cheat sheet. Exports that it lacks come last, by entry point.
 */
export function subjectsOf(pages, declarations, names) {
  const unlisted = new Set(declarations.filter(({ entry }) => entry));
  const topicOf = ([first, ...rest]) => {
    const spans = flatten(rest).filter(({ type }) => type === 'codespan');
    const named = spans.map(({ text }) => names.exportNamed(text.replace(/\(.*/s, '')));
    const title = plainText(first.tokens).replace(/, from .*/, '');
    return { title, declarations: named.filter((each) => unlisted.delete(each)) };
  };
  const sections = pages.find(({ name }) => name === CHEAT_SHEET)?.sections ?? [];
  const listed = sections.map(({ title, tokens }) => ({
    title,
    topics: tokens.flatMap(({ rows = [] }) => rows.map(topicOf)).filter((topic) => topic.declarations.length > 0),
  }));
  const entries = new Set(Array.from(unlisted, ({ entry }) => entry));
  const rest = Array.from(entries, (title) => ({
    title,
    declarations: [...unlisted].filter(({ entry }) => entry === title),
  }));

  const slugger = new Slugger();
  const withAnchor = (group) => ({ ...group, anchor: slugger.slug(group.title) });
  return [...listed, { title: 'Other exports', topics: rest }]
    .filter(({ topics }) => topics.length > 0)
    .map(withAnchor)
    .map((subject) => ({ ...subject, topics: subject.topics.map(withAnchor) }));
}
