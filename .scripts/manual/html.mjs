const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export const escapeHtml = (text) => text.replace(/[&<>"]/g, (character) => ENTITIES[character]);

/** `content` is HTML. Without a URL it is returned as it is. */
export const link = (url, content, attributes = '') =>
  url === undefined ? content : `<a href="${escapeHtml(url)}"${attributes}>${content}</a>`;

export const list = (items, attributes = '') =>
  `<ul${attributes}>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;

/** A heading with a link to itself. The outline already offers that link to keyboards and screen readers. */
export const heading = (level, id, content) =>
  `<h${level} id="${escapeHtml(id)}">${content}${link(`#${id}`, '', ' class="anchor" tabindex="-1" aria-hidden="true"')}</h${level}>\n`;

/** A table that is wider than the page scrolls by itself, and takes the focus so that keys can scroll it. */
export const table = (headers, rows, className) =>
  `<div class="table${className ? ` ${className}` : ''}" tabindex="0"><table><thead><tr>${headers.join('')}</tr></thead><tbody>${rows
    .map((cells) => `<tr>${cells.join('')}</tr>`)
    .join('\n')}</tbody></table></div>\n`;
