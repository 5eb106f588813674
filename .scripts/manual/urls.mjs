// Every page lies one folder below the site's root, so these relative URLs work from all of them.

export const MANUAL_URL = '../docs/';
export const REFERENCE_URL = '../api/';

const withAnchor = (url, anchor) => (anchor ? `${url}#${anchor}` : url);

/** `name` is that of a page's file without `.md`, or `index` for the README. */
export const pageUrl = (name, anchor) =>
  withAnchor(name === 'index' ? MANUAL_URL : `${MANUAL_URL}${name}.html`, anchor);

export const declarationUrl = (id, anchor) => withAnchor(`${REFERENCE_URL}${id}.html`, anchor);

export const exampleUrl = (id) => `../examples.html?example=${id}`;

/** A member's anchor is its name. A static member has a prefix only where an instance member has the same name. */
export function anchorOf({ members }, { name, isStatic }) {
  const anchor = name.replace(/[^\w$.-]/g, '');
  if (isStatic && members.some((each) => each.name === name && !each.isStatic)) return `static-${anchor}`;
  // The header's skip link leads to `#main`.
  return anchor === 'main' ? 'main-member' : anchor;
}
