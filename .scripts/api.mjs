// node .scripts/api.mjs [folder of a built package] [file to write]
// Writes the report of the public declarations. By default they are the engine's, and the report is the manual's.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { installPackages, root } from './install.mjs';

installPackages();
const { readPublicApi } = await import('./api-declarations.mjs');
const { entryFilesOf } = await import('./api-program.mjs');
const { formatReport, REPORT_FILE } = await import('./api-report.mjs');

const [folder, file = resolve(root, REPORT_FILE)] = process.argv.slice(2);
writeFileSync(file, formatReport(readPublicApi(folder && entryFilesOf(resolve(folder)))));
console.log(`Wrote ${file}.`);
