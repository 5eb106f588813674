// The frame that the pages of the manual and of the reference share.
import { siteHeader, siteIcon } from '../site/header.mjs';
import { escapeHtml, link, list } from './html.mjs';

const icon = (path) => `<svg viewBox="0 0 20 20" aria-hidden="true"><path d="${path}"/></svg>`;
const MENU_ICON = icon('M3 5h14M3 10h14M3 15h14');
const SEARCH_ICON = icon('M13 13l4.5 4.5M14.5 8.5a6 6 0 1 1-12 0a6 6 0 1 1 12 0');
const CLOSE_ICON = icon('M5 5l10 10M15 5L5 15');

/** A link of the sidebar. `title` is plain text. */
export const sidebarLink = (url, title, isCurrent) =>
  link(url, escapeHtml(title), isCurrent ? ' aria-current="page"' : '');

/** A group of the sidebar that folds. `items` are HTML. */
export const sidebarGroup = (title, items, isOpen) =>
  `<details${isOpen ? ' open' : ''}><summary>${escapeHtml(title)}</summary>${list(items)}</details>`;

/**
 * A whole page. `section` is the header's name for its part of the site, `sidebar` and `content` are HTML, and
 * `outline` lists its headings as `{ depth, anchor, title }`. The drawer is a popover, so it needs no script.
 */
export function layOutPage({ section, title, description, sidebar, content, outline }) {
  const entry = ({ depth, anchor, title: text }) =>
    link(`#${anchor}`, escapeHtml(text), depth > 2 ? ' class="inner"' : '');
  const entries = outline.length > 1 ? list(outline.map(entry)) : '';
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)} · hazel-web</title>
<meta name="description" content="${escapeHtml(description)}">
${siteIcon()}
<link rel="stylesheet" href="../site/manual/manual.css">
<script type="module" src="../site/manual/manual.js"></script>
</head>
<body>
${siteHeader('../', section)}
<nav class="toolbar" aria-label="Tools">
<button class="menu" type="button" popovertarget="site_sidebar">${MENU_ICON}Menu</button>
<button class="open-search" type="button" aria-keyshortcuts="/ Control+K Meta+K">${SEARCH_ICON}Search<kbd aria-hidden="true">/</kbd></button>
</nav>
<div class="columns">
<nav class="sidebar" id="site_sidebar" aria-label="${section}" popover>
<div class="pages">${sidebar}</div>
<button class="close" type="button" popovertarget="site_sidebar" popovertargetaction="hide" aria-label="Close the menu">${CLOSE_ICON}</button>
</nav>
<main id="main" tabindex="-1">
${entries && `<details class="folded-outline"><summary>On this page</summary>${entries}</details>`}
${content}
</main>
${entries && `<nav class="outline" aria-label="On this page"><p>On this page</p>${entries}</nav>`}
</div>
</body>
</html>
`;
}
