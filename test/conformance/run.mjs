// npm run conformance -- <folder or file>...
// Checks recorded results through the public API. docs/contributing.md describes the data.
import { pathToFileURL } from 'node:url';
import { installPackages, root } from '../../.scripts/install.mjs';

installPackages();
const { bundleForNode } = await import('../support/bundle.mjs');
await import(pathToFileURL(await bundleForNode(`${root}test/conformance/check-files.js`)));
