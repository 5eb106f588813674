import { readFileSync } from 'node:fs';
import { readExampleIds } from '../site/example-files.mjs';
import { manualPage } from './manual-page.mjs';
import { linksOf } from './markdown/page-links.mjs';
import { groupsOf } from './markdown/pages.mjs';
import { declarationPage } from './reference/declaration-page.mjs';
import { indexPage } from './reference/index-page.mjs';
import { mentionsOf } from './reference/mentions.mjs';
import { NameIndex } from './reference/names.mjs';
import { relationsOf } from './reference/relations.mjs';
import { subjectsOf } from './reference/subjects.mjs';
import { searchRecords } from './search-records.mjs';

/** Maps the path of each file in the site's `docs/` and `api/` to a function that makes its contents. */
export function manualFiles(pages, declarations) {
  const names = new NameIndex(declarations);
  const site = {
    pages,
    declarations,
    names,
    exampleIds: readExampleIds(),
    groups: groupsOf(pages),
    subjects: subjectsOf(pages, declarations, names),
    relations: relationsOf(declarations, names),
    mentions: mentionsOf(pages, names),
  };
  const files = new Map();
  for (const page of pages) {
    const links = linksOf(page, site);
    files.set(`docs/${page.name}.html`, () => manualPage(page, links, site));
    for (const [path, source] of links.files) files.set(path, () => readFileSync(source));
  }
  files.set('docs/search.json', () => JSON.stringify(searchRecords(site)));
  files.set('api/index.html', () => indexPage(site));
  for (const each of declarations) files.set(`api/${each.id}.html`, () => declarationPage(each, site));
  return files;
}
