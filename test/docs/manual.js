import { readdirSync, readFileSync } from 'node:fs';

/** The README and the pages of docs/, as `{ file, text }`. */
export const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
].map((file) => ({ file, text: readFileSync(file, 'utf8') }));

/** A page's code samples. `given` is what a `<!-- given: … -->` line just before one declares for it. */
export function samplesOf({ text }) {
  return [...text.matchAll(/^(?:<!-- given: (.*) -->\n+)?```(ts|tsx|js|jsx)\n([^]*?)^```/gm)].map(
    ({ 1: given = '', 2: language, 3: code, index, 0: whole }) => ({
      given,
      language,
      code,
      line: text.slice(0, index + whole.indexOf('```')).split('\n').length + 1,
      /** For a sample whose first line is a comment that names its file. */
      path: /^\/\/ ([\w/.-]+\.[jt]sx?)\n/.exec(code)?.[1],
    }),
  );
}
