import { readFileSync } from 'node:fs';
import { frontPageParts } from './front-page.mjs';

const SECTIONS = { Examples: 'examples.html', Manual: 'docs/', API: 'api/', Editor: 'editor.html' };

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#0d1017"/><path d="M10 7v18m0-7a6 6 0 0 1 12 0v7" fill="none" stroke="#ffb454" stroke-width="4" stroke-linecap="round"/></svg>`;

/** The icon of each page's tab. */
export const siteIcon = () => `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">`;

/** The bar at the top of each page. `root` is the relative URL of the site's root, and `current` names a section. */
export function siteHeader(root, current) {
  const link = ([name, url]) => `<a href="${root}${url}"${name === current ? ' aria-current="true"' : ''}>${name}</a>`;
  return `<header class="site-header">
    <a class="skip" href="#main">Skip to the content</a>
    <a class="brand" href="${root}">hazel<span>-web</span></a>
    <nav aria-label="Site">${Object.entries(SECTIONS).map(link).join('')}</nav>
  </header>`;
}

const PARTS = { header: (section) => siteHeader('./', section), icon: siteIcon, ...frontPageParts };

/** Fills in comments such as `<!-- header -->` and `<!-- header: Examples -->`, in the pages at the site's root. */
export const pageHeaders = {
  name: 'page-parts',
  setup(build) {
    const fill = (comment, name, argument) => PARTS[name]?.(argument) ?? comment;
    build.onLoad({ filter: /sandbox[\\/][^\\/]+\.html$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/<!-- (\w+)(?:: (\w+))? -->/g, fill),
      loader: 'copy',
    }));
  },
};
