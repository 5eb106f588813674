import { setTimeout as sleep } from 'node:timers/promises';
import { Application, HeadlessWindow, Random, WindowHiddenEvent, WindowShownEvent } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { appWith, layerWith } from '../support/spy.js';

async function until(condition) {
  while (!condition()) await sleep(5);
}

test('10 s gives 600 fixed steps and the same state, at any frame rate', () => {
  const runs = [30, 60, 120, 144].map((hertz) => {
    const states = [1];
    const app = appWith(layerWith({ onFixedUpdate: (dt) => states.push(states.at(-1) * (1 + dt)) }));
    for (let frame = 0; frame < 10 * hertz; frame++) app.step(1 / hertz);
    return [states.length - 1, states[500]];
  });
  for (const run of runs) assert.equal(run, [600, runs[0][1]]);
});

test('step takes dt as given, caps the fixed steps and tells the fraction left', () => {
  const calls = [];
  const app = new Application(new HeadlessWindow(), { fixedRate: 10, maxFixedSteps: 2 });
  app.pushLayer(
    layerWith({ onFixedUpdate: (dt) => calls.push(dt), onUpdate: (dt) => calls.push(dt, app.interpolation) }),
  );
  app.step(5.025);
  app.step(0.05);
  near(calls, [0.1, 0.1, 5.025, 0.25, 0.05, 0.75]);
  near([app.time, app.frameCount], [5.075, 2]);
});

test('run starts at dt 0, caps a stall, and makes no frames while hidden or once closed', async () => {
  const dts = [];
  const app = appWith(layerWith({ onUpdate: (dt) => dts.push(dt) }));
  app.run();
  app.run();
  await until(() => dts.length > 0);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 150);
  await until(() => dts.length > 1);
  assert.equal(dts.slice(0, 2), [0, 0.1]);

  app.window.send(new WindowHiddenEvent());
  dts.length = 0;
  await sleep(60);
  assert.equal(dts, []);
  app.window.send(new WindowShownEvent());
  await until(() => dts.length > 0);
  app.close();
  assert.is(dts.splice(0)[0], 0);
  await sleep(40);
  assert.equal(dts, []);
});

test('under run, each distinct error is reported once with the layer, and frames go on', async () => {
  const reports = [];
  const app = appWith(
    layerWith({ onUpdate: () => assert.unreachable(app.frameCount > 2 ? 'late' : 'early') }, { name: 'Game' }),
  );
  app.engineLog.output = ({ parts }) => reports.push(`${parts[0]} ${parts[1].message}`);
  app.run();
  await until(() => app.frameCount > 4);
  app.close();
  assert.equal(reports, ['Layer "Game" threw: early', 'Layer "Game" threw: late']);
});

test('headless apps draw the same random numbers unless seeded otherwise', () => {
  const draw = (options) => new Application(new HeadlessWindow(), options).random.next();
  assert.is(draw(), draw());
  assert.is(draw({ seed: 7 }), new Random(7).next());
  assert.is.not(draw({ seed: 7 }), draw({ seed: 7 + 2 ** 32 }));
});

test.run();
