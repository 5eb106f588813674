// Renders TSDoc comments, whose text is Markdown.
import { Lexer } from 'marked';
import { escapeHtml } from '../html.mjs';
import { codeBlock } from '../markdown/highlight.mjs';
import { renderMarkdown } from '../markdown/render.mjs';
import { plainText } from '../markdown/tokens.mjs';
import { pageUrl } from '../urls.mjs';

const LINK_TAG = /\{@link(?:code|plain)?\s+([^\s|}]+)\s*\|?\s*([^}]*)\}/g;
const LINK_SCHEME = 'tsdoc:';
const LABELS = { returns: 'Returns', defaultValue: 'Default', see: 'See also' };

/** `{@link Rect.from | a label}` becomes a Markdown link. */
function lex(text) {
  const asLink = (_, target, label) =>
    `[${label.trim() || (target.includes('://') ? target : `\`${target}\``)}](<${target.includes('://') ? '' : LINK_SCHEME}${target}>)`;
  return Lexer.lex(text.replace(LINK_TAG, asLink));
}

/** The first sentence of a comment, as Markdown. */
export function summaryOf(doc) {
  const [paragraph] = (doc?.text ?? '').split(/\n\s*\n|\n```/);
  return /^(?:`[^`]*`|\{[^}]*\}|[^`])*?[.!?](?=\s+[^a-z\s]|$)/.exec(paragraph)?.[0] ?? paragraph;
}

export const plainComment = (text = '') =>
  plainText(lex(text.replace(/`[^`]*`|</g, (found) => (found === '<' ? '\\<' : found))));

/** Renders the comments on the page of one declaration. */
export class CommentRenderer {
  #declaration;
  #site;

  constructor(declaration, site) {
    this.#declaration = declaration;
    this.#site = site;
  }

  /** A signature's comment, with its tags. */
  render({ doc, parameters }) {
    if (!doc) return '';
    const block = (text) => this.#toHtml(text, parameters, false);
    const named = doc.tags.filter(({ name }) => name);
    const terms = named.map(({ name, text }) => `<dt><code>${escapeHtml(name)}</code></dt><dd>${block(text)}</dd>`);
    const renderTag = ({ tag, text }) => {
      if (tag === 'remarks') return block(text);
      const label = LABELS[tag] ?? tag[0].toUpperCase() + tag.slice(1);
      const content = tag === 'example' && !text.includes('```') ? codeBlock(text, 'ts') : block(text);
      return `<p class="label">${label}</p>${content}`;
    };
    return [
      block(doc.text),
      terms.length > 0 ? `<p class="label">Parameters</p><dl>${terms.join('')}</dl>` : '',
      ...doc.tags.filter(({ name }) => !name).map(renderTag),
    ].join('');
  }

  /** A signature's first paragraph, or another part of its comment, with no `<p>` around it. */
  renderInline({ parameters }, text) {
    return this.#toHtml(text, parameters, true);
  }

  #toHtml(text, parameters, isInline) {
    const { names, pages } = this.#site;
    const urlOfName = (code, context) => {
      const found = names.find(code, context);
      const ownMember = names.urlOfMember(this.#declaration, code.replace(/^this\.|\(.*\)$/g, ''));
      return ownMember ?? (found?.declaration === this.#declaration && !code.includes('.') ? undefined : found?.url);
    };
    const links = {
      escapesHtml: true,
      imageOf: (url) => ({ url }),
      urlOfCode: ({ text: code }) => (parameters.some(({ name }) => name === code) ? undefined : urlOfName(code, text)),
      urlOfLink(href) {
        if (href.startsWith(LINK_SCHEME)) return urlOfName(href.slice(LINK_SCHEME.length).replace('#', '.'));
        const page = pages.find(({ file }) => href.split('#')[0].endsWith(file));
        if (/^https?:/.test(href)) return href;
        return page && pageUrl(page.name, href.split('#')[1]);
      },
    };
    const tokens = lex(text);
    return renderMarkdown(isInline ? (tokens[0]?.tokens ?? []) : tokens, links, { isInline });
  }
}
