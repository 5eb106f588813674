import { flatten } from '../markdown/tokens.mjs';
import { CHEAT_SHEET } from './names.mjs';

/** A name in a sample: a class, or a function that is called. */
const NAME_IN_SAMPLE = /(?<![.\w'"])(?:[A-Z]\w+|[a-z]\w+(?=\())/g;

/**
 * Maps each export to the pages of the manual that mention it, as `{ page, section }`. The page with the most mentions
 * comes first, and `section` is the part of that page with the most.
 */
export function mentionsOf(pages, names) {
  const mentions = new Map();
  for (const page of pages.filter(({ name }) => name !== CHEAT_SHEET)) {
    const onPage = new Map();
    for (const section of page.sections)
      for (const [declaration, count] of countIn(page, section, names)) {
        const before = onPage.get(declaration) ?? { page, total: 0, most: 0 };
        const best = count > before.most ? { section, most: count } : {};
        onPage.set(declaration, { ...before, ...best, total: before.total + count });
      }
    for (const [declaration, mention] of onPage)
      mentions.set(declaration, [...(mentions.get(declaration) ?? []), mention]);
  }
  for (const list of mentions.values()) list.sort((first, second) => second.total - first.total);
  return mentions;
}

function countIn(page, section, names) {
  const namesIn = ({ type, text, lang, isForeign }) => {
    if (type === 'code' && /^[jt]sx?$/.test(lang)) return text.match(NAME_IN_SAMPLE) ?? [];
    return type === 'codespan' && !isForeign ? [text] : [];
  };
  const counts = new Map();
  for (const code of flatten(section.tokens).flatMap(namesIn)) {
    const declaration = names.findIn(page, code)?.declaration;
    if (declaration) counts.set(declaration, (counts.get(declaration) ?? 0) + 1);
  }
  return counts;
}
