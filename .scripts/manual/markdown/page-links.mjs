// Turns the links of a Markdown file, which work in the repository, into links that work on the site.
import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { unescape } from 'node:querystring';
import { REPORT_FILE } from '../../api-report.mjs';
import { root } from '../../install.mjs';
import { exampleUrl, pageUrl, REFERENCE_URL } from '../urls.mjs';
import { flatten } from './tokens.mjs';

const IMAGE = /\.(png|jpe?g|gif|webp|svg)$/i;
const EXTERNAL = /^([a-z][\w+.-]*:|\/\/)/i;

/** The `links` of `renderMarkdown` for a page. Its `files` are those that the page needs, by their paths on the site. */
export function linksOf(page, { pages, exampleIds, names }) {
  const files = new Map();
  const exampleAt = (path) => {
    const [, id] = /^sandbox\/examples\/([\w-]+)(?:$|\/|\.ts$)/.exec(path) ?? [];
    return exampleIds.includes(id) ? exampleUrl(id) : undefined;
  };
  /** The site has no repository to point at, so it holds a copy. A browser shows `.txt`, where it would download `.ts`. */
  const publish = (path) => {
    const name = (path.startsWith('docs/') ? path : `docs/files/${path}`) + (IMAGE.test(path) ? '' : '.txt');
    files.set(name, join(root, path));
    return `../${encodeURI(name)}`;
  };
  const pathOf = (href) => posix.join(posix.dirname(page.file), unescape(href.replace(/[#?].*/, '')));
  const statOf = (path) => (path.startsWith('../') ? undefined : statSync(join(root, path), { throwIfNoEntry: false }));

  const urlOfLink = (href) => {
    if (EXTERNAL.test(href) || href.startsWith('#')) return href;
    const path = pathOf(href);
    const target = pages.find(({ file }) => file === path);
    if (target) return pageUrl(target.name, href.split('#')[1]);
    if (path === REPORT_FILE) return REFERENCE_URL;
    if (/^sandbox\/examples\/?$/.test(path)) return '../examples.html';
    if (exampleAt(path) && !IMAGE.test(path)) return exampleAt(path);
    if (statOf(path)?.isDirectory()) return undefined;
    // A link to nothing stays as it is, for the tests to report.
    return statOf(path) ? publish(path) : href;
  };
  const imageOf = (href) => {
    const isLocal = !EXTERNAL.test(href) && statOf(pathOf(href))?.isFile();
    return isLocal ? { url: publish(pathOf(href)), ...sizeOf(pathOf(href)) } : { url: href };
  };

  const all = flatten(page.tokens);
  // The files are known before the page is rendered, since they may be asked for first.
  for (const { href } of all.filter(({ type }) => type === 'link' || type === 'image')) urlOfLink(href);
  const isCalledExample = (token, index) =>
    /(sandbox's|\bexample)\s+$/.test(all[index - 1].raw) ||
    /^\s+(is a whole\s+)?example\b/.test(all[index + 1]?.raw ?? '');
  const namedExamples = all.filter(
    (token, index) => token.type === 'codespan' && exampleIds.includes(token.text) && isCalledExample(token, index),
  );
  const urlOfCode = (token) => {
    if (namedExamples.includes(token)) return exampleUrl(token.text);
    return token.isForeign ? undefined : (exampleAt(token.text) ?? names.findIn(page, token.text)?.url);
  };
  return { urlOfLink, imageOf, urlOfCode, files };
}

/** A PNG's size keeps the text from moving as it loads. */
function sizeOf(path) {
  const bytes = path.endsWith('.png') ? readFileSync(join(root, path)) : [];
  return bytes.length > 24 ? { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) } : {};
}
