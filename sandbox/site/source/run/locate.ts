import type { Place, Problem } from '../problem.js';
import type { Sources } from '../source-file.js';
import type { ModuleUrls } from './module-urls.js';

const STACK_FRAME = /(blob:\S+?):(\d+):\d+/g;
/** A line of the excerpt in the error of a shader. `>` marks the line at fault. */
const EXCERPT_LINE = /^([> ]) +(\d+) \| ?(.*)$/gm;

/** The message and the place of whatever was thrown. Undefined if it came from the code of an earlier run. */
export function problemOf(thrown: unknown, urls: ModuleUrls, sources: Sources, pageFrame = ''): Problem | undefined {
  const stack = thrown instanceof Error ? (thrown.stack ?? '') : '';
  const frames = [...`${stack}\n${pageFrame}`.matchAll(STACK_FRAME)];
  const places = frames.map(([, url, line]) => ({ path: urls.names.get(url) ?? '', line: Number(line) }));
  const inCode = places.find(({ path }) => path in sources);
  if (frames.length > 0 && !inCode) return undefined;
  const message = urls.describe(textOf(thrown));
  const inShader = findShaderLine(message, sources);
  return inShader ? { message: message.replace(EXCERPT_LINE, '').trim(), place: inShader } : { message, place: inCode };
}

function textOf(thrown: unknown): string {
  if (thrown instanceof Error || typeof thrown === 'string') return String(thrown);
  try {
    return `Thrown: ${JSON.stringify(thrown)}`;
  } catch {
    return 'Thrown: a value that is not an Error.';
  }
}

/** GLSL may be a file or a string inside one, so this looks for the lines that match most of the error's excerpt. */
function findShaderLine(message: string, sources: Sources): Place | undefined {
  const excerpt = [...message.matchAll(EXCERPT_LINE)].map(([, mark, line, text]) => ({
    isBlamed: mark === '>',
    line: Number(line),
    text: text.trim(),
  }));
  const blamed = excerpt.find(({ isBlamed }) => isBlamed);
  if (!blamed) return undefined;
  const clues = excerpt.filter(({ text }) => text !== '');
  let best: Place | undefined;
  let bestScore = clues.length / 2;
  for (const [path, source] of Object.entries(sources)) {
    const lines = source.split('\n');
    for (let line = 1; line <= lines.length; line++) {
      const matches = clues.filter((clue) => lines[line - 1 + clue.line - blamed.line]?.includes(clue.text));
      // Among equal matches, the compiler's own line number decides.
      const score = matches.length + (line === blamed.line && path.endsWith('.glsl') ? 0.25 : 0);
      if (score > bestScore) [best, bestScore] = [{ path, line }, score];
    }
  }
  return best;
}
