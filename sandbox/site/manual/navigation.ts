/** Scrolls a list, and not the page, until it shows one of its links. */
function reveal(link: Element | null | undefined, list: Element | null): void {
  if (!link || !list) return;
  const [inner, outer] = [link.getBoundingClientRect(), list.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) list.scrollTop += inner.top - outer.top - outer.height / 2;
}

/** Keeps the current page's link in view in the sidebar, and closes the drawer when a link leads within the page. */
export function revealCurrentPage(): void {
  const sidebar = document.querySelector('.sidebar') as HTMLElement;
  const revealLink = (): void => reveal(sidebar.querySelector('[aria-current]'), sidebar.querySelector('.pages'));
  revealLink();
  sidebar.addEventListener('toggle', revealLink);
  const close = (): void => sidebar.querySelector<HTMLElement>('.close')?.click();
  sidebar.addEventListener('click', ({ target }) => {
    if ((target as Element).closest('a')) close();
  });
  // The drawer hides the page, so it closes when the Tab key moves on to the page.
  document.querySelector('main')?.addEventListener('focusin', close);
  // A tablet that is turned may gain the room for a sidebar.
  matchMedia('(min-width: 900px)').addEventListener('change', close);
}

/** Marks the section that is being read, in the outline. */
export function followScrolling(): void {
  const outline = document.querySelector('.outline');
  const links = [...(outline?.querySelectorAll('a') ?? [])];
  const headings = links.map(({ hash }) => document.getElementById(decodeURIComponent(hash.slice(1))));
  const update = (): void => {
    const line = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) + 16;
    const tops = headings.map((heading) => heading?.getBoundingClientRect().top ?? Number.POSITIVE_INFINITY);
    // The last headings of a page cannot reach the top of the window.
    const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    const target = links.findIndex(({ hash }, index) => hash === location.hash && tops[index] > 0);
    const passed = tops.findLastIndex((top) => top <= line);
    const current = isAtEnd ? links.at(target) : links[passed];
    for (const link of links) link.ariaCurrent = link === current ? 'location' : null;
    reveal(current, outline);
  };
  addEventListener('scroll', update, { passive: true });
  addEventListener('hashchange', update);
  update();
}
