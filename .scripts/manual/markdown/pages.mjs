// Reads the Markdown of the manual, and splits it into sections.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import Slugger from 'github-slugger';
import { Lexer } from 'marked';
import { REPORT_FILE } from '../../api-report.mjs';
import { root } from '../../install.mjs';
import { flatten, plainText } from './tokens.mjs';

const README = 'README.md';
/** A column with such a title holds another library's names, which must not lead to ours. */
const FOREIGN_COLUMN = /^(in )?(hazel|cocos2d(-x)?|phaser|pixi(js)?)(?![\w-])/i;

/** The paths from the root of the files that become pages. The API report is a guard, and the reference takes its place. */
function pageFiles() {
  const files = readdirSync(join(root, 'docs')).map((name) => `docs/${name}`);
  return [README, ...files.filter((file) => file.endsWith('.md') && file !== REPORT_FILE).sort()];
}

export const readPages = () => pageFiles().map((file) => parsePage(file, readFileSync(join(root, file), 'utf8')));

/** A page has a section for each heading, as `{ depth, anchor, title, tokens }`. The first is the top of the page. */
export function parsePage(file, text) {
  const name = file === README ? 'index' : basename(file, '.md');
  const tokens = Lexer.lex(text);
  const slugger = new Slugger();
  for (const token of flatten(tokens)) {
    if (token.type === 'heading') token.anchor = slugger.slug(plainText(token.tokens));
    if (token.type === 'table') markForeignNames(token);
  }

  const top = tokens.find(({ type, depth }) => type === 'heading' && depth === 1);
  const title = top ? plainText(top.tokens) : name;
  const sections = [{ depth: 1, anchor: '', title, tokens: [] }];
  for (const token of tokens.filter((each) => each !== top)) {
    if (token.type !== 'heading') sections.at(-1).tokens.push(token);
    else sections.push({ depth: token.depth, anchor: token.anchor, title: plainText(token.tokens), tokens: [] });
  }
  return { file, name, title, text, tokens, sections };
}

function markForeignNames({ header, rows }) {
  const isForeign = header.map(({ tokens }) => FOREIGN_COLUMN.test(plainText(tokens)));
  const cells = rows.flatMap((row) => row.filter((_, column) => isForeign[column]));
  for (const token of flatten(cells)) token.isForeign = true;
}

/**
 * The sidebar's groups, as `{ title, entries }`, from the README's table of pages. Each entry is `{ title, page }`.
 * Pages that the table lacks come last.
 */
export function groupsOf(pages) {
  const readme = pages.find(({ file }) => file === README);
  const byFile = new Map(pages.map((page) => [page.file, page]));
  const entriesIn = (cells) =>
    flatten(cells)
      .filter(({ type, href }) => type === 'link' && byFile.has(href))
      .map(({ href, tokens }) => ({ title: plainText(tokens), page: byFile.get(href) }));
  const groupsIn = ({ rows }) =>
    rows
      .map(([first, ...rest]) => ({ title: plainText(first.tokens), entries: entriesIn(rest) }))
      .filter(({ entries }) => entries.length > 0);
  const countOf = (groups) => groups.flatMap(({ entries }) => entries).length;
  const tables = readme.tokens.filter(({ type }) => type === 'table').map(groupsIn);
  const [groups = []] = tables.sort((first, second) => countOf(second) - countOf(first));

  const listed = new Set(groups.flatMap(({ entries }) => entries.map(({ page }) => page)));
  const rest = pages
    .filter((page) => page !== readme && !listed.has(page))
    .map((page) => ({ title: page.title, page }));
  return rest.length > 0 ? [...groups, { title: 'Other pages', entries: rest }] : groups;
}
