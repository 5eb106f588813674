import { escapeHtml, heading, link, list } from '../html.mjs';
import { layOutPage } from '../layout.mjs';
import { declarationUrl, MANUAL_URL } from '../urls.mjs';
import { CommentRenderer, summaryOf } from './comments.mjs';
import { referenceSidebar } from './sidebar.mjs';

const MARKS = { class: 'C', function: 'F', constant: 'V', enum: 'E', interface: 'I', type: 'T' };

const code = (text) => `<code>${text}</code>`;

/** The page that lists every export, by subject. */
export function indexPage(site) {
  const { subjects, declarations } = site;
  const entries = [...new Set(declarations.map(({ entry }) => entry).filter(Boolean))];
  const row = (declaration) => {
    const { id, name, kind, signatures } = declaration;
    const summary = new CommentRenderer(declaration, site).renderInline(signatures[0], summaryOf(signatures[0].doc));
    const mark = `<span class="mark ${kind}" role="img" aria-label="${kind}" title="${kind}">${MARKS[kind]}</span>`;
    return `<div><dt>${mark}${link(declarationUrl(id), name)}</dt><dd>${summary}</dd></div>`;
  };
  const topicPart = ({ title, anchor, declarations: listed }) => {
    const from = [...new Set(listed.map(({ entry }) => entry))].filter((entry) => entry !== entries[0]);
    const note = from.length > 0 ? `<p class="note">From ${from.map(code).join(' and ')}.</p>` : '';
    return `${heading(3, anchor, escapeHtml(title))}${note}<dl class="exports">${listed.map(row).join('\n')}</dl>`;
  };
  const subjectPart = ({ title, anchor, topics }) =>
    heading(2, anchor, escapeHtml(title)) + topics.map(topicPart).join('\n');
  const description = 'Every export of hazel-web, by subject.';
  return layOutPage({
    section: 'API',
    title: 'API reference',
    description,
    sidebar: referenceSidebar(subjects),
    content: `<p class="breadcrumb">All exports</p>
<h1>API reference</h1>
<p>${description} The ${link(MANUAL_URL, 'manual')} shows how they work together. The package has these entry points:</p>
${list(entries.map(code), ' class="chips"')}
${subjects.map(subjectPart).join('\n')}`,
    outline: subjects.map((subject) => ({ ...subject, depth: 2 })),
  });
}
