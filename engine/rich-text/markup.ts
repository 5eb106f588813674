import { describe } from '../checks/checks.js';
import { DIRECTIONAL } from './isolates.js';
import { MarkupScanner, type Placeholder, type Tag } from './markup-scanner.js';
import { ESCAPES, isEmptyTag, spanOf } from './markup-tags.js';
import { Markup, type RichContent, spanOrigins, type TextSpan } from './spans.js';

/** What shows in an error in place of a template's value. */
// biome-ignore lint/suspicious/noTemplateCurlyInString: It stands for a template's placeholder.
const TEMPLATE_PLACEHOLDER = '${…}';
const NAMED_PLACEHOLDER = /\{\{|\}\}|\{([\p{L}\p{N}_.-]+)\}/gu;

/**
 * A template tag that reads BBCode: markup`[b]${name}[/b] found [img=coin]`. An interpolated string stays text, even
 * inside a tag. Only other markup nests.
 */
export function markup(template: TemplateStringsArray, ...values: unknown[]): Markup {
  if (!Array.isArray(template?.raw))
    throw new TypeError(
      `markup: expected a template, as in markup\`[b]Hi[/b]\`, but got ${describe(template)}. For a string that you trust, call parseMarkup.`,
    );
  const placeholders = new Map<number, Placeholder>();
  // A part with a bad backslash escape has only its raw form.
  const [first, ...parts] = template.map((part, index) => part ?? template.raw[index]);
  let source = first;
  for (const [index, part] of parts.entries()) {
    placeholders.set(source.length, { end: source.length + TEMPLATE_PLACEHOLDER.length, value: values[index] });
    source += TEMPLATE_PLACEHOLDER + part;
  }
  return parse('markup', source, placeholders);
}

/**
 * Reads BBCode from a string that you trust, such as a line of a dialogue file. Each `{name}` is replaced by that one of
 * `values`, which stays text. `{{` and `}}` are single braces.
 */
export function parseMarkup(source: string, values: object = {}): Markup {
  if (typeof source !== 'string') throw new TypeError(`parseMarkup: expected a string, but got ${describe(source)}.`);
  if (typeof values !== 'object' || values === null)
    throw new TypeError(`parseMarkup: expected an object of values, but got ${describe(values)}.`);
  const placeholders = new Map<number, Placeholder>();
  const scanner = new MarkupScanner('parseMarkup', source, placeholders);
  for (const { 0: whole, 1: name, index } of source.matchAll(NAMED_PLACEHOLDER)) {
    const value: unknown = name === undefined ? whole[0] : Reflect.get(values, name);
    if (value === undefined) scanner.fail(index, `no value was given for ${whole}. Write {{ for a brace that is text.`);
    placeholders.set(index, { end: index + whole.length, value });
  }
  return parse('parseMarkup', source, placeholders);
}

/** Reads BBCode that has no placeholders, so its braces are text. */
export const parseLiteralMarkup = (source: string): Markup => parse('Markup', source, new Map());

function parse(call: string, source: string, placeholders: ReadonlyMap<number, Placeholder>): Markup {
  const scanner = new MarkupScanner(call, source, placeholders);
  const top: RichContent[] = [];
  const open: { readonly tag: Tag; readonly content: RichContent[] }[] = [];
  while (!scanner.isDone) {
    const content = open.at(-1)?.content ?? top;
    const start = scanner.at;
    const placeholder = scanner.readPlaceholder();
    const tag = placeholder ? undefined : scanner.readTag();
    if (placeholder) content.push(checkInserted(scanner, start, placeholder.value));
    else if (!tag) content.push(scanner.readText('['));
    else if (tag.isClosing) checkClosing(scanner, tag, open.pop()?.tag);
    else if (Object.hasOwn(ESCAPES, tag.name)) content.push(ESCAPES[checkBare(scanner, tag).name]);
    else if (isEmptyTag(tag.name)) content.push(spanAt(scanner, tag));
    else {
      const text: RichContent[] = [];
      content.push(Object.assign(spanAt(scanner, tag), { text }));
      open.push({ tag, content: text });
    }
  }
  const unclosed = open.at(-1)?.tag;
  if (unclosed)
    scanner.fail(
      unclosed.start,
      `[${unclosed.name}] is never closed. Add [/${unclosed.name}], or write [lb] for a bracket that is text.`,
    );
  return new Markup(top, placeholders.size === 0 ? source : undefined);
}

function spanAt(scanner: MarkupScanner, tag: Tag): TextSpan {
  try {
    const span = spanOf(tag);
    spanOrigins.set(span, () => scanner.describePlace(tag.start));
    return span;
  } catch (error) {
    return scanner.fail(tag.start, (error as Error).message);
  }
}

/** Refuses spans, because an object from a player's JSON could pass for one. */
function checkInserted(scanner: MarkupScanner, index: number, value: unknown): RichContent {
  if (typeof value === 'string') return DIRECTIONAL.test(value) ? { text: value, isolate: true } : value;
  if (typeof value === 'number' || value instanceof Markup) return value;
  if (Array.isArray(value)) return value.map((item) => checkInserted(scanner, index, item));
  return scanner.fail(
    index,
    `a value must be a string, a number, markup or a list of them, but got ${describe(value)}.`,
  );
}

function checkClosing(scanner: MarkupScanner, tag: Tag, opening: Tag | undefined): void {
  const { name, start } = checkBare(scanner, tag);
  if (isEmptyTag(name)) scanner.fail(start, `[${name}] has no closing tag.`);
  if (!opening) scanner.fail(start, `[/${name}] closes nothing.`);
  if (opening.name !== name) scanner.fail(start, `expected [/${opening.name}], but found [/${name}].`);
}

function checkBare(scanner: MarkupScanner, tag: Tag): Tag {
  if (tag.argument !== undefined || tag.attributes.size > 0) scanner.fail(tag.start, 'this tag takes no values.');
  return tag;
}
