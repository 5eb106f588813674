// Writes the report of the public declarations.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPublicApi } from './api-declarations.mjs';
import { formatReport, REPORT_FILE } from './api-report.mjs';
import { installPackages, root } from './install.mjs';

installPackages();
writeFileSync(join(root, REPORT_FILE), formatReport(readPublicApi()));
console.log(`Wrote ${REPORT_FILE}.`);
