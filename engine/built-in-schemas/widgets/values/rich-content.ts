import { describe } from '../../../checks/checks.js';
import { parseLiteralMarkup } from '../../../rich-text/markup.js';
import { Markup, type RichContent, type TextSpan } from '../../../rich-text/spans.js';
import { property } from '../../../schema/property.js';
import { ValueError } from '../../../schema/value-error.js';

const stored = property.oneOf(
  { markup: property.text('', { multiline: true }), spans: property.json<unknown>([]) },
  { description: 'BBCode, such as [b]bold[/b]. Write [lb] for a bracket.' },
);

/** A rich text's content. It is stored as BBCode, or as a list of spans if it had no such source. */
export const richContent = property.converted<unknown, RichContent>(stored, {
  fromStored: (text) =>
    typeof text === 'string' && text.includes('[') ? parseLiteralMarkup(text) : (text as RichContent),
  toStored(content) {
    if (typeof content === 'string') return content.replaceAll('[', '[lb]');
    if (content instanceof Markup && content._bbCode !== undefined) return content._bbCode;
    return typeof content === 'number' ? String(content) : toSpans(content);
  },
});

/** A flat list in which all markup, at any depth, is replaced by its spans. */
function toSpans(content: RichContent): RichContent[] {
  if (content instanceof Markup) return toSpans(content.spans);
  if (Array.isArray(content)) return content.flatMap(toSpans);
  if (typeof content !== 'object') return [content];
  const span = content as TextSpan;
  const { text, font, image, effect } = span;
  const unnamed = [font, image, effect].find((value) => value !== undefined && typeof value !== 'string');
  if (unnamed)
    throw new ValueError(`has a span with ${describe(unnamed)}. Put that in styles or images, and use its name.`);
  return [typeof text === 'object' ? { ...span, text: toSpans(text) } : span];
}
