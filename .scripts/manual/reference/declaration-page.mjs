import { escapeHtml, heading, link, list } from '../html.mjs';
import { layOutPage } from '../layout.mjs';
import { codeBlock } from '../markdown/highlight.mjs';
import { anchorOf, declarationUrl, pageUrl } from '../urls.mjs';
import { CommentRenderer, plainComment, summaryOf } from './comments.mjs';
import { relationList } from './relations.mjs';
import { groupUrl, placeOf, referenceSidebar } from './sidebar.mjs';
import { chips, linkToDeclaration, optionsTable, signatureBlock } from './signatures.mjs';

const MEMBER_SECTIONS = {
  Properties: ({ kind, isStatic }) => kind === 'property' && !isStatic,
  Methods: ({ kind, isStatic }) => kind === 'method' && !isStatic,
  'Static members': ({ isStatic }) => isStatic,
};

/** The page of one declaration. */
export function declarationPage(declaration, site) {
  const { name, kind, entry, isValue, signatures, members, values } = declaration;
  const comments = new CommentRenderer(declaration, site);
  const outline = [];
  /** A section's anchor has a hyphen, which no member's name has. */
  const section = (title, render, anchor = `section-${title.toLowerCase().replaceAll(' ', '-')}`) => {
    const place = outline.length;
    const content = render();
    if (content) outline.splice(place, 0, { depth: 2, anchor, title });
    return content && heading(2, anchor, title) + content;
  };
  const describe = (signature) => signatureBlock(signature, declaration) + comments.render(signature);
  const withOptions = (each, index, all) => describe(each) + (index === all.length - 1 ? optionsTable(each, site) : '');
  const memberPart = (member) => {
    const anchor = anchorOf(declaration, member);
    outline.push({ depth: 3, anchor, title: member.name });
    return `<section class="member">${heading(3, anchor, escapeHtml(member.name))}${member.signatures.map(describe).join('')}</section>\n`;
  };
  // Users cannot construct a class that is exported only as a type.
  const constructors = (kind !== 'class' || isValue) && members.find((each) => each.kind === 'constructor')?.signatures;

  const { subject, topic } = placeOf(declaration, site.subjects);
  const crumbs = topic
    ? [subject, topic].map((each) => link(groupUrl(each), escapeHtml(each.title)))
    : ['Not exported'];
  const [first] = signatures;
  const content = [
    `<p class="breadcrumb">${crumbs.join('<span aria-hidden="true"> / </span>')}</p>`,
    `<div class="title"><h1>${name}</h1><span class="kind ${kind}">${kind}</span></div>`,
    entry
      ? codeBlock(`import ${isValue ? '' : 'type '}{ ${name} } from '${entry}';`, 'ts')
      : '<p class="note">The signatures of exports name this declaration, but it cannot be imported.</p>',
    ...signatures.map(withOptions),
    section('Values', () =>
      values.length > 0 ? chips(values.map((value) => `<code>${escapeHtml(value)}</code>`)) : '',
    ),
    section('Constructor', () => (constructors || []).map(withOptions).join(''), 'constructor'),
    ...Object.entries(MEMBER_SECTIONS).map(([title, test]) =>
      section(title, () => members.filter(test).map(memberPart).join('')),
    ),
    section('Inherited members', () => inheritedMembers(declaration, site)),
    section('Related', () => relationList(declaration, site.relations)),
    section('In the manual', () => mentionList(site.mentions.get(declaration))),
  ];
  return layOutPage({
    section: 'API',
    title: `${name} · API`,
    description: plainComment(summaryOf(first.doc)) || `The ${kind} ${name}.`,
    sidebar: referenceSidebar(site.subjects, declaration),
    content: content.filter(Boolean).join('\n'),
    outline,
  });
}

/** Each name has an anchor here too, so `Sprite.html#x` leads somewhere. */
function inheritedMembers(declaration, { names }) {
  const part = (id) => {
    const own = declaration.inherited
      .filter(({ from }) => from === id)
      .sort((first, second) => first.name.localeCompare(second.name, 'en'));
    const item = (member) => {
      const anchor = anchorOf(declaration, member);
      const isTaken = declaration.members.some((each) => anchorOf(declaration, each) === anchor);
      return link(
        declarationUrl(id, anchor),
        `<code>${escapeHtml(member.name)}</code>`,
        isTaken ? '' : ` id="${anchor}"`,
      );
    };
    return `<p class="label">From ${linkToDeclaration(names.byId.get(id))}</p>${chips(own.map(item))}`;
  };
  return [...new Set(declaration.inherited.map(({ from }) => from))].map(part).join('');
}

function mentionList(mentions = []) {
  const item = ({ page, section }) =>
    link(
      pageUrl(page.name, section.anchor),
      `${escapeHtml(page.title)}${section.anchor && ` <small>${escapeHtml(section.title)}</small>`}`,
    );
  return mentions.length > 0 ? list(mentions.map(item), ' class="mentions"') : '';
}
