// Writes the public declarations as a page of the manual, and turns such a page back into modules that compile.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const REPORT_FILE = 'docs/api-report.md';

const DECLARATION = /^(?=(?:abstract |const )?(?:class|function|const|enum|interface|type|namespace) ([\w$]+))/gm;
const EXPORT_STATEMENT = /^(export (?:type )?\{ ([\w$]+).*\});\n/gm;

/** The declarations without comments or private members, so that it changes only when the API does. */
export function formatReport({ entries, unexported }) {
  const section = (title, declarations) =>
    `## ${title}\n\n\`\`\`text\n${declarations.map(({ code }) => code).join('')}\`\`\`\n`;
  return [
    '# API report\n\nEvery public declaration. `npm run api` writes this page, and a test fails when it is out of date.\n',
    ...Object.entries(entries).map(([entry, declarations]) => section(`\`${entry}\``, declarations)),
    section('Named by the above, but not exported', unexported),
  ].join('\n');
}

/** Writes a report's declarations into a folder, and returns the file of each entry point. */
export function writeReportModules(report, folder) {
  const sections = [...report.matchAll(/^## (?:`(.*)`|.*)\n\n```text\n([^]*?)^```$/gm)];
  const write = (name, text) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  mkdirSync(folder, { recursive: true });
  const code = sections.map(([, , text]) => text).join('');
  write('all.d.ts', code.replace(EXPORT_STATEMENT, '').replace(DECLARATION, 'export declare '));

  const entryFiles = {};
  for (const [index, [, entry, text]] of sections.entries()) {
    if (!entry) continue;
    // A declaration is exported by its own name, unless a statement in its section says how.
    const names = new Set(Array.from(text.matchAll(DECLARATION), ([, name]) => name));
    const statements = [...text.matchAll(EXPORT_STATEMENT)];
    for (const [, statement, name] of statements)
      if (!statement.includes(' as ') || /_\d+$/.test(name)) names.delete(name);
    const lines = [`export { ${[...names].join(', ')} }`, ...statements.map(([, statement]) => statement)];
    entryFiles[entry] = write(`entry-${index}.d.ts`, lines.map((line) => `${line} from './all.js';\n`).join(''));
  }
  return entryFiles;
}
