import { escapeHtml, link, list } from '../html.mjs';
import { sidebarGroup, sidebarLink } from '../layout.mjs';
import { declarationUrl, REFERENCE_URL } from '../urls.mjs';

/** Where a declaration is listed, as `{ subject, topic }`. Both are undefined if it is not exported. */
export function placeOf(declaration, subjects) {
  const topicIn = ({ topics }) => topics.find(({ declarations }) => declarations.includes(declaration));
  const subject = subjects.find(topicIn);
  return { subject, topic: subject && topicIn(subject) };
}

export const groupUrl = ({ anchor }) => `${REFERENCE_URL}#${anchor}`;

/**
 * The subjects and their topics. Only the topic of the `current` declaration lists its names: a thousand pages that
 * each listed a thousand names would make the site ten times as large. Without `current`, it is the index's sidebar.
 */
export function referenceSidebar(subjects, current) {
  const place = placeOf(current, subjects);
  const linkTo = (each) => sidebarLink(declarationUrl(each.id), each.name, each === current);
  const topicItem = (topic) =>
    link(groupUrl(topic), escapeHtml(topic.title)) +
    (topic === place.topic ? list(topic.declarations.map(linkTo), ' class="names"') : '');
  return [
    list([sidebarLink(REFERENCE_URL, 'All exports', !current)], ' class="top"'),
    ...subjects.map((subject) =>
      sidebarGroup(subject.title, subject.topics.map(topicItem), subject === (current ? place.subject : subjects[0])),
    ),
  ].join('\n');
}
