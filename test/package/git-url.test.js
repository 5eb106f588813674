import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as assert from 'uvu/assert';
import { root } from '../../.scripts/install.mjs';
import { browserSuite } from '../support/browser.js';
import { proveConsumer } from './proofs/consumer.js';
import { makeScratch, readJson, run } from './support/commands.js';
import { pinVersions } from './support/pins.js';

const scratch = makeScratch();
const [repository, project] = [join(scratch, 'repository'), join(scratch, 'project')];
const url = `git+${pathToFileURL(repository)}`;

// A repository of the files as they are now, committed or not.
const filter = (path) => !/(^|[\\/])(\.git|node_modules|dist|out)$/.test(relative(root, path));
cpSync(root, repository, { recursive: true, filter });
const author = '-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
await run(`git init -q && git add -A && git ${author} commit -qm copy`, repository);

mkdirSync(project);
writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
pinVersions(project);
await run(`npm install "${url}"`, project);

const test = browserSuite();
proveConsumer(test, project);

test('its command makes a game that takes the package from the same commit', async () => {
  await run('npx --no -- hazel-web create game', project);
  const commit = await run('git rev-parse HEAD', repository);
  assert.is(readJson(project, 'game/package.json').dependencies['hazel-web'], `${url}#${commit}`);
});

test.run();
