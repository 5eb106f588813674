import { SugarHigh, tokenize } from 'sugar-high/core';
import { lang, languages } from 'sugar-high/lang';
import { escapeHtml, link } from '../html.mjs';

const COLORED_TOKENS = new Set(['keyword', 'string', 'class', 'property', 'entity', 'comment']);

/** Highlighted HTML. An unknown language stays plain. `urlOf` may give a URL for a name in the code. */
export function highlight(code, language, urlOf = () => undefined) {
  const name = lang(language ?? '');
  const config = name !== 'plaintext' && languages.find(({ id }) => id === name)?.config;
  if (!config) return escapeHtml(code);
  const toHtml = ([number, text], index, all) => {
    const isCalled = SugarHigh.TokenTypes[number] === 'identifier' && all[index + 1]?.[1] === '(';
    const type = isCalled ? 'entity' : SugarHigh.TokenTypes[number];
    const url = type === 'comment' || type === 'string' ? undefined : urlOf(text);
    if (url) return link(url, escapeHtml(text));
    return COLORED_TOKENS.has(type) ? `<span class="sh-${type}">${escapeHtml(text)}</span>` : escapeHtml(text);
  };
  return tokenize(code, config).map(toHtml).join('');
}

/** A sample, to which the page's script adds a copy button. */
export const codeBlock = (code, language) =>
  `<div class="sample"><pre tabindex="0"><code>${highlight(code, language)}</code></pre></div>\n`;
