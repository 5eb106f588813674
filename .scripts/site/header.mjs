import { readFileSync } from 'node:fs';

const SECTIONS = { Examples: 'examples.html', Manual: 'docs/', API: 'api/', Editor: 'editor.html' };

/** The bar at the top of each page. `root` is the relative URL of the site's root, and `current` names a section. */
export function siteHeader(root, current) {
  const link = ([name, url]) => `<a href="${root}${url}"${name === current ? ' aria-current="true"' : ''}>${name}</a>`;
  return `<header class="site-header">
    <a class="skip" href="#main">Skip to the content</a>
    <a class="brand" href="${root}">hazel<span>-web</span></a>
    <nav aria-label="Site">${Object.entries(SECTIONS).map(link).join('')}</nav>
  </header>`;
}

/** Puts the header in place of `<!-- header -->` or `<!-- header: Section -->`, in the pages at the site's root. */
export const pageHeaders = {
  name: 'page-headers',
  setup(build) {
    build.onLoad({ filter: /sandbox[\\/][^\\/]+\.html$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/<!-- header(?:: (\w+))? -->/, (_, name) => siteHeader('./', name)),
      loader: 'copy',
    }));
  },
};
