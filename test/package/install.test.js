// One tarball and one install serve all of the proofs, so they run in one process.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../.scripts/install.mjs';
import { browserSuite } from '../support/browser.js';
import { proveApps } from './proofs/apps.js';
import { proveCommandLine } from './proofs/command-line.js';
import { proveConsumer } from './proofs/consumer.js';
import { proveEditPage } from './proofs/edit-page.js';
import { proveEditServer } from './proofs/edit-server.js';
import { proveEditor } from './proofs/editor.js';
import { proveKeepPlace } from './proofs/keep-place.js';
import { proveManifest } from './proofs/manifest.js';
import { provePhysicsApps, provePhysicsStarter } from './proofs/physics.js';
import { provePixels } from './proofs/pixels.js';
import { proveReplayCommand } from './proofs/replay-command.js';
import { createStarter, proveStarter } from './proofs/starter.js';
import { proveTutorial } from './proofs/tutorial.js';
import { proveVitePlugin } from './proofs/vite-plugin.js';
import { makeScratch, readJson, run } from './support/commands.js';
import { pinVersions } from './support/pins.js';

const scratch = makeScratch();
await run(`npm pack --pack-destination "${scratch}"`, root);
const tarball = join(scratch, `hazel-web-${readJson(root, 'package.json').version}.tgz`);

const apps = join(scratch, 'apps');
cpSync(join(root, 'test/package/apps'), apps, { recursive: true });
pinVersions(apps, readJson(apps, 'package-lock.json'));
await run(`npm install --include=dev --ignore-scripts "${tarball}"`, apps);

const test = browserSuite();
proveManifest(test, apps, tarball);
proveConsumer(test, apps);
proveApps(test, apps);
proveVitePlugin(test, apps);
provePhysicsApps(test, apps);
proveCommandLine(test, apps, tarball);
proveEditServer(test, join(apps, 'node_modules/hazel-web'), scratch);
proveEditPage(test, join(apps, 'node_modules/hazel-web'), scratch);
const project = await createStarter(apps, tarball);
proveStarter(test, project);
proveKeepPlace(test, project);
proveReplayCommand(test, project);
provePixels(test, apps, project);
proveEditor(test, project);
proveTutorial(test, project);
provePhysicsStarter(test, apps, project);
test.run();
