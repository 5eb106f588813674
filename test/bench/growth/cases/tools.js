import * as hz from 'hazel-web';
import { Driver, snapshot } from 'hazel-web/testing';
import { addNodes, counter, placeOf, pressKey, repeated, times, worldOf } from '../kit.js';

const SIZE = { size: 200 };

function createApp(window, nodes) {
  const world = worldOf(new hz.Application(window));
  addNodes(world.root, nodes);
  return world;
}

/** A case that records and replays a run. `shapeOf(n)` gives its numbers of nodes and frames. */
const recording = (name, shapeOf) =>
  repeated(
    `tools: record and replay ${name}`,
    (n) => {
      const { nodes, frames } = shapeOf(n);
      let replayed;
      const run = async () => {
        const window = new hz.HeadlessWindow();
        const recorder = new hz.Recorder(window);
        const world = createApp(window, nodes);
        times(
          frames,
          (index) => (pressKey(world, 'KeyA'), hz.recordedValue(world.app, `key${index}`, () => 1), world.step()),
        );
        replayed = await hz.replay(JSON.stringify(recorder.stop()), (other) => createApp(other, nodes).app);
      };
      return { run, check: () => replayed.frameCount === frames };
    },
    { size: 100 },
  );

export const cases = [
  recording('N frames', (n) => ({ nodes: 1, frames: n })),
  recording('N nodes', (n) => ({ nodes: n, frames: 3 })),
  repeated(
    'tools: a snapshot of N nodes',
    (n, { app, root }) => {
      addNodes(root, n);
      let text;
      return { run: () => (text = snapshot(app)), check: () => text.split('\n').length === n + 1 };
    },
    SIZE,
  ),
  repeated(
    'tools: trace and profile N frames with a key each',
    (n, world) => {
      const trace = new hz.EventTrace(world.app, { limit: n });
      const profiler = new hz.Profiler(world.app, { frames: n / 2 });
      const run = () => times(n, () => (pressKey(world, 'KeyA'), hz.profile(world.app, 'work', () => world.step())));
      return { run, check: () => trace.events.length === n && profiler.spans.length >= n / 2 };
    },
    SIZE,
  ),
  repeated(
    'tools: a Driver taps 10 of N nodes',
    (n, { app, root }) => {
      const [driver, nodes, calls] = [new Driver(app), addNodes(root, n), counter()];
      for (const node of nodes)
        node.addListener(new hz.TouchOneByOneListener({ hitTest: true, onBegan: () => true, onEnded: calls.add }));
      return { run: () => times(10, (index) => driver.tap(nodes[index])), check: () => calls.count === 10 };
    },
    SIZE,
  ),
  repeated(
    'tools: a Driver taps N times',
    (n, { app, scene }) => {
      const [driver, calls] = [new Driver(app), counter()];
      scene.addListener(new hz.TouchAllAtOnceListener({ onEnded: calls.add }), 1);
      return { run: () => times(n, () => driver.tap(placeOf(0))), check: () => calls.count === n };
    },
    SIZE,
  ),
];
