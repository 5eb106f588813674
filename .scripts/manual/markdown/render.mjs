import { Parser, Renderer } from 'marked';
import { escapeHtml, heading, link, table } from '../html.mjs';
import { diagram } from './diagram.mjs';
import { codeBlock } from './highlight.mjs';
import { plainText } from './tokens.mjs';

/** A span of code that is longer than this may break, at a space or after a dot, a slash or a bracket. */
const MAX_UNBROKEN_LENGTH = 18;

/**
 * Turns the tokens of `marked` into HTML. `links` has `urlOfCode(token)` and `urlOfLink(href)`, which may return
 * undefined for no link, and `imageOf(href)`, which returns `{ url, width, height }`. If it has `escapesHtml`, tags
 * show as text.
 */
export function renderMarkdown(tokens, links, { isInline = false } = {}) {
  const parser = new Parser({ gfm: true, renderer: new SiteRenderer(links) });
  return isInline ? parser.parseInline(tokens) : parser.parse(tokens);
}

class SiteRenderer extends Renderer {
  #links;
  #linksCode = true;

  constructor(links) {
    super();
    this.#links = links;
  }

  heading({ depth, anchor, tokens }) {
    const content = this.#withoutCodeLinks(tokens);
    return anchor === undefined ? `<p><strong>${content}</strong></p>` : heading(depth, anchor, content);
  }

  code({ text, lang }) {
    const [language] = (lang ?? '').split(' ');
    return language === 'mermaid' ? diagram(text) : codeBlock(text, language);
  }

  codespan(token) {
    const text = escapeHtml(token.text);
    const isLong = token.text.length > MAX_UNBROKEN_LENGTH;
    const code = isLong
      ? `<code class="long">${text.replace(/[./(](?=[a-z])/gi, '$&<wbr>')}</code>`
      : `<code>${text}</code>`;
    return this.#linksCode ? link(this.#links.urlOfCode(token), code) : code;
  }

  link({ href, title, tokens }) {
    const attributes = title ? ` title="${escapeHtml(title)}"` : '';
    return link(this.#links.urlOfLink(href), this.#withoutCodeLinks(tokens), attributes);
  }

  image({ href, text }) {
    const { url, width, height } = this.#links.imageOf(href);
    const size = width ? ` width="${width}" height="${height}"` : '';
    return `<img src="${escapeHtml(url)}" alt="${escapeHtml(text)}"${size}>`;
  }

  html({ text }) {
    return this.#links.escapesHtml ? escapeHtml(text) : text.replace(/<!--[^]*?-->/g, '');
  }

  table({ header, rows }) {
    const cell = (tag, { tokens, align }) => {
      // A cell of sentences gets a least width, or a phone would set it one word to a line.
      const classes = [align && `align-${align}`, plainText(tokens).length > 40 && 'prose'].filter(Boolean).join(' ');
      return `<${tag}${classes && ` class="${classes}"`}>${this.parser.parseInline(tokens)}</${tag}>`;
    };
    return table(
      header.map((each) => cell(each.text ? 'th' : 'td', each)),
      rows.map((cells) => cells.map((each) => cell('td', each))),
    );
  }

  #withoutCodeLinks(tokens) {
    const before = this.#linksCode;
    this.#linksCode = false;
    const html = this.parser.parseInline(tokens);
    this.#linksCode = before;
    return html;
  }
}
