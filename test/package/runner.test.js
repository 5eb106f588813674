import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

function runTests(source, env, target) {
  const folder = resolve('out/runner-case');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  if (source !== undefined)
    writeFileSync(
      `${folder}/case.test.js`,
      `import { test } from 'uvu'; import * as assert from 'uvu/assert'; ${source}`,
    );
  const options = { encoding: 'utf8', env: { ...process.env, TEST_TIMEOUT_MS: '200', ...env } };
  const { status, stdout, stderr } = spawnSync(process.execPath, ['test/run.mjs', target ?? folder], options);
  return { status, stderr, lastLine: stdout.trim().split('\n').at(-1) };
}

const GOOD = "test('good', () => assert.ok(true));";

test('a good file passes', () => {
  const { status, lastLine } = runTests(`${GOOD} test.run();`);
  assert.equal([status, lastLine], [0, '1 passed, 0 failed']);
});

const FALSE_PASSES = {
  'no files': undefined,
  'no tests': 'test.run();',
  'a forgotten run()': GOOD,
  'a test after run()': `${GOOD} test.run(); ${GOOD}`,
  'a stray only': `${GOOD} test['only']('alone', () => {}); test.run();`,
  'a skip': `${GOOD} test['skip']('later', () => {}); test.run();`,
  'a before hook that throws': `test.before(() => { throw new Error('no browser'); }); ${GOOD} test.run();`,
  'an after hook that throws': `test.after(() => { throw new Error('leak'); }); ${GOOD} test.run();`,
  'throw undefined': "test('bad', () => { throw undefined; }); test.run();",
  'a test that never settles': "test('bad', () => new Promise(() => setInterval(() => {}, 10))); test.run();",
  'a string given to assert.throws':
    "test('bad', () => assert.throws(() => { throw new Error('a'); }, 'b')); test.run();",
  'an early exit': "test('bad', () => process.exit(0)); test.run();",
  'an unhandled rejection': "test('bad', () => { Promise.reject(new Error('late')); }); test.run();",
};
for (const [name, source] of Object.entries(FALSE_PASSES)) {
  test(`${name} fails`, () => {
    const { status, lastLine } = runTests(source);
    assert.is(status, 1);
    assert.match(lastLine, /^\d+ passed, [1-9]\d* failed$/);
  });
}

test('a browser that is not there fails, with the remedy', () => {
  const { status, stderr } = runTests(undefined, { CHROMIUM: resolve('out/no-such-browser') }, 'browser');
  assert.is(status, 1);
  assert.match(stderr, /does not exist. Correct it/);
});

test.run();
