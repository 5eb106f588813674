// Renders signatures with their comments, and the options that they take.
import { escapeHtml, link, list, table } from '../html.mjs';
import { highlight } from '../markdown/highlight.mjs';
import { anchorOf, declarationUrl } from '../urls.mjs';
import { CommentRenderer } from './comments.mjs';

/** A base with more options than this, such as those of every node, gets a link and no rows. */
const MAX_INHERITED_ROWS = 16;

export const chips = (items) => list(items, ' class="chips"');

export const linkToDeclaration = ({ id, name }) => link(declarationUrl(id), `<code>${name}</code>`);

/** Code in which each named type leads to its page, except the type of the page itself. */
function linkedCode(code, links, declaration) {
  const urlOf = (name) =>
    Object.hasOwn(links, name) && links[name] !== declaration.id ? declarationUrl(links[name]) : undefined;
  return highlight(code, 'ts', urlOf);
}

export const signatureBlock = ({ code, links }, declaration) =>
  `<pre class="signature"><code>${linkedCode(code, links, declaration)}</code></pre>\n`;

/** The options that a function or a constructor takes, so that the reader need not leave the page for them. */
export function optionsTable({ parameters }, site) {
  const { names } = site;
  const options = names.byId.get(parameters.findLast(({ type }) => /Options$/.test(type))?.type);
  if (!options) return '';
  const isCommon = ({ from }) => names.byId.get(from).members.length > MAX_INHERITED_ROWS;
  const inheritedRow = ({ name, from, isOptional }) => {
    const owner = names.byId.get(from);
    const member = owner.members.find((each) => each.name === name);
    return optionRow(owner, member, site, isOptional);
  };
  const rows = [
    ...options.members.map((member) => optionRow(options, member, site)),
    ...options.inherited.filter((each) => !isCommon(each)).map(inheritedRow),
  ];
  const common = new Set(options.inherited.filter(isCommon).map(({ from }) => linkToDeclaration(names.byId.get(from))));
  const note = `<p class="note">${rows.length > 0 ? 'More' : 'Its'} options are in ${[...common].join(' and ')}.</p>`;
  const headers = ['Option', 'Type', 'Description'].map((title) => `<th>${title}</th>`);
  return (rows.length > 0 ? table(headers, rows, 'options') : '') + (common.size > 0 ? note : '');
}

/** `isOptional` is for an option that is inherited through `Partial`. */
function optionRow(owner, member, site, isOptional = false) {
  const [signature] = member.signatures;
  const afterName = signature.code.replace(/^readonly /, '').slice(member.name.length);
  const name = link(declarationUrl(owner.id, anchorOf(owner, member)), `<code>${escapeHtml(member.name)}</code>`);
  return [
    `<td>${name}${isOptional || afterName.startsWith('?') ? '' : ' <small>required</small>'}</td>`,
    `<td><code class="type">${linkedCode(afterName.replace(/^\??:? ?/, ''), signature.links, owner)}</code></td>`,
    `<td class="prose">${new CommentRenderer(owner, site).renderInline(signature, signature.doc?.text ?? '')}</td>`,
  ];
}
