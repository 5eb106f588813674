import { addNodes, counter, idle, inEachOrder, linearIdle, listOf, ONE_TABLE, repeated, times } from '../kit.js';

const OWNERS = {
  'on the scene': (n, { scene }) => listOf(n, () => scene),
  'one on each node': (n, { root }) => addNodes(root, n),
};

export const cases = Object.entries(OWNERS).flatMap(([where, ownersOf]) => [
  repeated(
    `timers ${where}: scheduleOnce, and all fire together`,
    (n, world) => {
      const [owners, calls] = [ownersOf(n, world), counter()];
      const run = () => {
        for (const owner of owners) owner.scheduleOnce(calls.add, 0.02);
        world.step(3);
      };
      return { run, check: () => calls.count === n };
    },
    { ...ONE_TABLE, size: 2000 },
  ),
  repeated(`timers ${where}: schedule for 10 frames`, (n, world) => {
    const calls = counter();
    for (const owner of ownersOf(n, world)) owner.schedule(calls.add);
    return { run: () => world.step(10), check: () => calls.count === 10 * n };
  }),
  repeated(
    `timers ${where}: each schedules the next, for 5 frames`,
    (n, world) => {
      const calls = counter();
      const again = (owner) => owner.scheduleOnce(() => (calls.add(), again(owner)), 0);
      ownersOf(n, world).forEach(again);
      return { run: () => world.step(5), check: () => calls.count === 5 * n };
    },
    ONE_TABLE,
  ),
  ...inEachOrder(
    `timers ${where}: stop`,
    (n, world, inOrder) => {
      const timers = inOrder(ownersOf(n, world).map((owner) => owner.schedule(() => {}, 10)));
      world.step();
      const run = () => {
        for (const timer of timers) timer.stop();
        world.step();
      };
      return { run, check: () => timers.every(({ isDone }) => isDone) };
    },
    ONE_TABLE,
  ),
  repeated(`timers ${where}: pause and resume each`, (n, world) => {
    const calls = counter();
    const timers = ownersOf(n, world).map((owner) => owner.schedule(calls.add));
    const run = () =>
      times(4, () => {
        for (const timer of timers) timer.paused = !timer.paused;
        world.step();
      });
    return { run, check: () => calls.count === 2 * n };
  }),
  idle(
    `waiting timers ${where}`,
    (n, world) => {
      const calls = counter();
      for (const owner of ownersOf(n, world)) owner.scheduleOnce(calls.add, 5);
      return () => calls.count === 0 && (world.step(90), calls.count === n);
    },
    linearIdle('Each timer counts its own time.'),
  ),
]);
