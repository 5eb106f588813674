import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { PNG } from 'pngjs';
import * as assert from 'uvu/assert';
import { root } from '../../../.scripts/install.mjs';
import { run } from '../support/commands.js';

const GAME = ['--config', 'replayed.config.ts'];
/** The box moves 10 units in each of 30 frames, and jumps after the tenth. */
const RECORD = `import { writeFileSync } from 'node:fs';
  import { HeadlessWindow, loaderOf, Recorder } from 'hazel-web';
  import config, { JumpEvent } from './replayed.config.ts';
  const window = new HeadlessWindow({ width: 400, height: 100 });
  const recorder = new Recorder(window);
  const app = config.create(window);
  await loaderOf(app).idle();
  for (let frame = 1; frame <= 30; frame++) {
    app.step(1 / 60);
    if (frame === 10) window.send(new JumpEvent());
    await null;
  }
  writeFileSync('../out/run.json', JSON.stringify(recorder.recording));
  process.exit();`;

/** Runs after the starter's other proofs have installed its packages. */
export function proveReplayCommand(test, project) {
  const path = (file) => join(project, file);
  const replay = (args, env = {}, cwd = project) =>
    spawnSync(process.execPath, [path('node_modules/hazel-web/dist/engine/cli/main.js'), 'replay', ...args], {
      cwd,
      env: { ...process.env, ...env },
      encoding: 'utf8',
      timeout: 60_000,
    });
  const play = (args = [], env = {}) => replay(['out/run.json', ...GAME, ...args], env);

  function ends({ status, stdout, stderr }, code, snapshot, message) {
    assert.is(status, code, stderr);
    assert.match(stdout, snapshot, stdout);
    assert.match(stderr, message, stderr);
  }

  function refuses(result, message) {
    ends(result, 1, /^$/, message);
    assert.not.match(result.stderr, /^\s+at /m);
  }

  test('replay prints the snapshot at the end or at a frame, and ends although the game has a timer', async () => {
    cpSync(join(root, 'test/package/apps/replayed.config.ts'), path('replayed.config.ts'));
    mkdirSync(path('out'), { recursive: true });
    const stdin = { contents: RECORD, resolveDir: project };
    buildSync({ stdin, bundle: true, format: 'esm', packages: 'external', outfile: path('record.mjs') });
    await run('node ../record.mjs', path('public'));
    rmSync(path('record.mjs'));

    const whole = play();
    ends(
      whole,
      0,
      /^layer "Track"\n {2}ColorNode "box" at \(290, 50\).*\n$/,
      /logs this\.\nPlayed 30 of 30 frames, the same/,
    );
    ends(play(['--frame', '10'], { STAR: '/assets/star.svg' }), 0, /at \(90, 20\)/, /Played 10 of 30/);
  });

  test('replay exits with 2 at the first difference, which --no-verify plays past', () => {
    ends(play([], { SPEED: '2' }), 2, /at \(210, 50\)/, /at frame 21\. It differs in ColorNode "box"/);
    ends(play(['--no-verify'], { SPEED: '2' }), 0, /at \(390, 50\)/, /unchecked/);
  });

  test('replay exits with 3 for a throw, and gives the frame and the line of the source', () => {
    const line = readFileSync(path('replayed.config.ts'), 'utf8').split('planted in a frame')[0].split('\n').length;
    const stack = new RegExp(`threw at frame 25:\nError: planted in a frame\n.*replayed\\.config\\.ts:${line}:`);
    ends(play([], { FAULT: 'frame' }), 3, /at \(240, 50\)/, stack);
    ends(play([], { FAULT: 'promise' }), 3, /at \(240, 50\)/, /after frame 25.*\nError: planted in a promise/);
  });

  test('replay names the files that it cannot find', () => {
    ends(play([], { STAR: 'art/star.svg' }), 2, /Loading/, /these files:\n {2}art\/star\.svg\n[^]+--project/);
  });

  test('replay reads a pretty-printed recording in UTF-16 with CRLF, from another folder', () => {
    const text = JSON.stringify(JSON.parse(readFileSync(path('out/run.json'))), null, 2).replaceAll('\n', '\r\n');
    writeFileSync(path('out/windows.json'), `\ufeff${text}`, 'utf16le');
    const args = ['windows.json', '--project', '..', '--config', '../replayed.config.ts'];
    ends(replay(args, {}, path('out')), 0, /at \(290, 50\)/, /the same/);
  });

  test('replay writes the frame that differs as a picture', () => {
    const recording = JSON.parse(readFileSync(path('out/run.json')));
    recording.checksums[14] = recording.checksums[13];
    writeFileSync(path('out/other.json'), JSON.stringify(recording));
    const result = replay(['out/other.json', ...GAME, '--picture', 'out/new/frame.png']);
    ends(result, 2, /at \(140, 50\)/, /Wrote frame 15 to/);
    const { width, height, data } = PNG.sync.read(readFileSync(path('out/new/frame.png')));
    const colorAt = (x) => data.toString('hex', (50 * width + x) * 4, (50 * width + x) * 4 + 3);
    assert.equal([width, height, ...[130, 140, 150].map(colorAt)], [400, 100, '000000', 'ff0000', '000000']);
  });

  test('replay exits with 1 for a mistake in the command, the recording or the config', () => {
    writeFileSync(path('out/cut.json'), readFileSync(path('out/run.json')).subarray(0, 200));
    writeFileSync(path('out/empty.config.js'), 'export default {};');
    writeFileSync(path('out/broken.config.js'), 'export default {');
    refuses(replay([]), /needs the file of a recording/);
    refuses(replay(['a.json', 'b.json']), /takes one file/);
    refuses(play(['--frame', '1.5']), /--frame needs a whole number from 1.*"1\.5"/);
    refuses(play(['--frame', '31']), /past the end .* 30 frames/);
    refuses(play(['--picture', 'out/run.json']), /ends in \.png/);
    refuses(replay(['missing.json']), /missing\.json: There is no such file/);
    refuses(replay(['out/cut.json']), /cut\.json: This recording is damaged/);
    refuses(replay(['out/run.json', '--project', 'src']), /src has no hazel-web\.config\.ts/);
    refuses(replay(['out/run.json', '--config', 'out/empty.config.js']), /has no "create"/);
    refuses(replay(['out/run.json', '--config', 'out/broken.config.js']), /does not build: .*broken\.config\.js:1/);
    rmSync(path('replayed.config.ts'));
  });
}
