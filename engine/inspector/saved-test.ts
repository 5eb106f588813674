import type { Application } from '../core/application.js';
import { snapshot } from '../diagnostics/common/snapshot.js';
import type { Recorder } from '../diagnostics/replay/recorder.js';
import { hasEdits } from '../diagnostics/replay/recording.js';

/** A recording of the run so far, and a Node test that replays it, by file name. Both belong in a project's `test` folder. */
export function testFilesOf(app: Application, recorder: Recorder, config = 'hazel-web.config.js'): Map<string, string> {
  if (!recorder.isRecording) throw new Error('The recording has stopped, so it does not lead to this frame.');
  const { recording } = recorder;
  const name = `run-${new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-')}`;
  const needsSchemas = hasEdits(recording);
  const source = `import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ${needsSchemas ? 'builtInSchemas, ' : ''}replay } from 'hazel-web';
import type { EditorProject } from 'hazel-web/editor';
import { snapshot } from 'hazel-web/testing';
import config from ${JSON.stringify(`../${config.replace(/\.ts$/, '.js')}`)};

const { create, events, schemas = [] }: EditorProject = config;

const expected = \`
${snapshot(app)
  .replace(/[\\`]|\$(?=\{)/g, '\\$&')
  .replaceAll('\r', '\\r')}
\`;

await test('${name} reaches the same state at frame ${app.frameCount}', async () => {
  assert.ok(create, 'The config needs a create function, such as (window) => new Game(window).');
  const recording = readFileSync('test/${name}.recording.json', 'utf8');
  // Every frame is checked against the recording. With verify: false, only the assertions below count.
  const game = await replay(recording, create, { events, schemas${needsSchemas ? ': [...builtInSchemas, ...schemas]' : ''} });
  assert.equal(snapshot(game), expected.slice(1, -1));
});
`;
  return new Map([
    [`${name}.recording.json`, JSON.stringify(recording)],
    [`${name}.test.ts`, source],
  ]);
}
