import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { ElementFields } from './element-fields.js';
import { FormatError } from './format-error.js';
import { FORMAT_LIMITS } from './limits.js';
import { LineCounter } from './text.js';

// The class has a file of its own, so that a reader of JSON can test for it without bundling the XML parser.
export { ElementFields };

/**
 * Parses XML and returns the root element. A DOCTYPE is skipped: nothing is fetched, and its entities are not expanded.
 */
export function readXml(text: string, address: string): ElementFields {
  checkLimits(text, address);
  // Blank lines before the declaration are not valid XML, but editors leave them.
  const skipped = text.search(/\S/);
  const lines = new LineCounter(text);
  const convert = (element: XmlElement): ElementFields => {
    const tag = new ElementFields(element.name, address, lines.lineAt(skipped + element.start));
    for (const key in element.attributes) tag.set(key, element.attributes[key]);
    for (const child of element.children) {
      if (child instanceof XmlElement) tag.children.push(convert(child));
      else if (child instanceof XmlText) tag.text += child.text;
    }
    return tag;
  };
  try {
    return convert(parseXml(text.slice(skipped), { includeOffsets: true }).root as XmlElement);
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const at = skipped + error.pos;
    const problem = error.message.split(' (line ')[0].slice(0, 200);
    const hint = text.includes('>', at) ? '' : ' It seems to be cut off.';
    throw new FormatError(address, `Invalid XML: ${problem}.${hint}`, lines.lineAt(at));
  }
}

/** Checks the depth and size limits before parsing, because the library recurses and builds a whole tree. */
function checkLimits(text: string, address: string): void {
  const marks = /<!--|<!\[CDATA\[|<\?|<!|<\/|<|\/>/g;
  const closers: Readonly<Record<string, string>> = { '<!--': '-->', '<![CDATA[': ']]>', '<?': '?>' };
  let depth = 0;
  let elements = 0;
  let previous = '';
  for (let match = marks.exec(text); match; match = marks.exec(text)) {
    const [mark] = match;
    if (mark === '<') {
      depth++;
      elements++;
    } else if (mark === '</' || (mark === '/>' && previous === '<')) depth = Math.max(0, depth - 1);
    else if (closers[mark]) marks.lastIndex = text.indexOf(closers[mark], marks.lastIndex) + 1 || text.length;
    previous = mark;
    if (depth <= FORMAT_LIMITS.nesting && elements <= FORMAT_LIMITS.items) continue;
    const reason =
      elements > FORMAT_LIMITS.items
        ? `It has more elements than the limit of ${FORMAT_LIMITS.items}. For a map, choose the CSV or Base64 layer format.`
        : `It is nested deeper than the limit of ${FORMAT_LIMITS.nesting}.`;
    throw new FormatError(address, reason, new LineCounter(text).lineAt(match.index));
  }
}
