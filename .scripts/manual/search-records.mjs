// What the search looks through. The page indexes it, which takes less time than the download of a ready index.
import { plainText } from './markdown/tokens.mjs';
import { plainComment } from './reference/comments.mjs';
import { CHEAT_SHEET } from './reference/names.mjs';
import { anchorOf, declarationUrl, pageUrl } from './urls.mjs';

/** A list of the `SearchRecord` of `sandbox/site/manual/search-index.ts`. */
export function searchRecords({ pages, declarations }) {
  return [...pages.flatMap(sectionRecords), ...declarations.filter(({ entry }) => entry).flatMap(declarationRecords)];
}

function sectionRecords({ name, title, sections }) {
  // The cheat sheet's tables only repeat the names that the reference has.
  return sections.slice(0, name === CHEAT_SHEET ? 1 : undefined).map((section) => ({
    kind: section.anchor ? 'section' : 'page',
    url: pageUrl(name, section.anchor),
    title: section.title,
    parent: section.anchor ? title : '',
    text: plainText(section.tokens),
  }));
}

function declarationRecords(declaration) {
  const { id, name, kind, signatures, members } = declaration;
  const memberRecord = (member) => ({
    kind: member.kind,
    url: declarationUrl(id, anchorOf(declaration, member)),
    title: member.name,
    parent: name,
    text: plainComment(member.signatures[0].doc?.text),
  });
  return [
    { kind, url: declarationUrl(id), title: name, parent: '', text: plainComment(signatures[0].doc?.text) },
    ...members.filter((member) => member.kind !== 'constructor' && /^\w/.test(member.name)).map(memberRecord),
  ];
}
