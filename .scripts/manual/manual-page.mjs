import { escapeHtml, link, list } from './html.mjs';
import { layOutPage, sidebarGroup, sidebarLink } from './layout.mjs';
import { renderMarkdown } from './markdown/render.mjs';
import { plainText } from './markdown/tokens.mjs';
import { pageUrl } from './urls.mjs';

const OVERVIEW = 'Overview';

/** The HTML of one page of the manual. */
export function manualPage(page, links, { pages, groups }) {
  const readme = pages.find(({ name }) => name === 'index');
  const isReadme = page === readme;
  const group = groups.find(({ entries }) => entries.some((entry) => entry.page === page));
  const linkTo = ({ title, page: target }) => sidebarLink(pageUrl(target.name), title, target === page);
  const overview = { title: OVERVIEW, page: readme };
  const sidebar = [
    list([linkTo(overview)], ' class="top"'),
    ...groups.map((each) => sidebarGroup(each.title, each.entries.map(linkTo), each === (group ?? groups[0]))),
  ];
  const order = [overview, ...groups.flatMap(({ entries }) => entries)];
  const index = order.findIndex((entry) => entry.page === page);
  return layOutPage({
    section: 'Manual',
    title: isReadme ? 'Manual' : page.title,
    description: plainText(page.tokens.filter(({ type }) => type === 'paragraph').slice(0, 1)),
    sidebar: sidebar.join('\n'),
    content: `<p class="breadcrumb">${escapeHtml(group?.title ?? OVERVIEW)}</p>
${renderMarkdown(page.tokens, links)}
<nav class="pager" aria-label="Previous and next">${pagerLink(order[index - 1], 'prev', 'Previous')}${pagerLink(order[index + 1], 'next', 'Next')}</nav>`,
    outline: page.sections.filter(({ depth }) => depth === 2 || depth === 3),
  });
}

const pagerLink = (entry, rel, label) =>
  entry ? link(pageUrl(entry.page.name), `<small>${label}</small> ${escapeHtml(entry.title)}`, ` rel="${rel}"`) : '';
