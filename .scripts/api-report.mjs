import { withoutComments } from './api-declarations.mjs';

export const REPORT_FILE = 'docs/api-report.md';

/** The declarations without comments or private members, so that it changes only when the API does. */
export function formatReport({ entries, unexported }) {
  const section = (title, declarations) => {
    const code = declarations.map((each) => withoutComments(each.code)).join('');
    const tidy = code
      .replace(/^ +(#private|private (?!constructor).*);\n/gm, '')
      .replace(/import\(.*?\)\./g, '')
      .replaceAll('    ', '  ');
    return `## ${title}\n\n\`\`\`text\n${tidy}\`\`\`\n`;
  };
  return [
    '# API report\n\nEvery public declaration. `npm run api` writes this page, and a test fails when it is out of date.\n',
    ...Object.entries(entries).map(([entry, declarations]) => section(`\`${entry}\``, declarations)),
    section('Named by the above, but not exported', unexported),
  ].join('\n');
}
