// Runs the test bundles that its arguments name, and exits whatever timers are alive. A bundle that fails exits by itself.
import { pathToFileURL } from 'node:url';

for (const bundle of process.argv.splice(2)) await import(pathToFileURL(bundle).href);
process.exit(0);
