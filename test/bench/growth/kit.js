// What cases are written with.
import * as hz from 'hazel-web';

/** Ten times the work may take this many times as long. */
const LIMIT = 15;
/** An idle frame with ten times as much in the scene may take this many times as long. */
const IDLE_LIMIT = 3;
const IDLE_FRAMES = 200;
export const DT = 1 / 60;

/**
 * A case. `prepare(n, world)` sets it up and returns `{ run, check }`. Only `run` is timed, and `check` then says whether
 * the work was done. `size` is N. A case with a `limit` of its own must give the `reason`. `cacheEffect` names why a
 * linear case can be a little over its limit, and compare.js tests that claim.
 */
export function repeated(name, prepare, { size = 1000, limit, reason, cacheEffect } = {}) {
  if ((limit === undefined) !== (reason === undefined)) throw new Error(`"${name}" needs both a limit and a reason.`);
  return { name, prepare, size, limit: limit ?? LIMIT, reason, cacheEffect };
}

/** A case of frames in which nothing happens. `build(n, world)` returns a check that the scene is alive, which may step. */
export function idle(name, build, options = {}) {
  const prepare = (n, world) => {
    const check = build(n, world);
    world.step(20);
    return { run: () => world.step(IDLE_FRAMES), check };
  };
  return { ...repeated(`idle: ${name}`, prepare, options), limit: options.limit ?? IDLE_LIMIT, frames: IDLE_FRAMES };
}

/** Options for a case in which one table or list holds all N items. */
export const ONE_TABLE = { cacheEffect: "One table of 10 N outgrows the processor's cache, where ten of N each fit." };
/** Options for a case that walks the same N nodes or colliders many times. */
export const MANY_PASSES = { cacheEffect: "N objects stay in the processor's cache between passes, and 10 N do not." };

/** Names one of those effects for each of several cases. */
export const withCacheEffect = (effect, cases) => cases.map((testCase) => ({ ...testCase, ...effect }));

/** Options for an idle case whose frame is linear in N, for the reason given. */
export const linearIdle = (reason) => ({ ...MANY_PASSES, size: 200, limit: LIMIT, reason });
export const PAUSED_UPDATES = linearIdle('A paused update keeps its place in the order, and each frame steps over it.');

/** A new scene in `app`, and short ways to drive it. */
export function worldOf(app) {
  const scene = app.pushLayer(new hz.SceneLayer());
  return {
    app,
    scene,
    root: scene.root,
    send: (...events) => app.window.send(...events),
    step: (frames = 1) => times(frames, () => app.step(DT)),
  };
}

export function times(count, work) {
  for (let index = 0; index < count; index++) work(index);
}

export const listOf = (count, create) => Array.from({ length: count }, (_, index) => create(index));

/** `count` children of `parent`, 10 units square and 20 apart, in rows of 100. */
export const addNodes = (parent, count, create = (options) => new hz.SceneNode(options)) =>
  listOf(count, (index) => parent.addChild(create({ ...placeOf(index), width: 10, height: 10 }, index)));

export const placeOf = (index) => ({ x: 10 + 20 * (index % 100), y: 10 + 20 * Math.floor(index / 100) });

export function shuffled(items) {
  const random = new hz.Random(1);
  return items
    .map((item) => ({ item, key: random.next() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

const ORDERS = { 'oldest first': (items) => items, 'newest first': (items) => items.toReversed(), shuffled };

/** A case for each order of removal. `prepare(n, world, inOrder)` gets the function that puts a list in that order. */
export const inEachOrder = (name, prepare, options) =>
  Object.entries(ORDERS).map(([order, inOrder]) =>
    repeated(`${name}, ${order}`, (n, world) => prepare(n, world, inOrder), options),
  );

/** `add` is a callback that counts its calls in `count`. */
export function counter() {
  const calls = {
    count: 0,
    add() {
      calls.count++;
    },
  };
  return calls;
}

export function tap({ send }, { x, y }) {
  send(new hz.TouchBeganEvent(0, x, y));
  send(new hz.TouchEndedEvent(0, x, y));
}

export function pressKey({ send }, code) {
  send(new hz.KeyPressedEvent(code));
  send(new hz.KeyReleasedEvent(code));
}

export const whiteTexture = (width = 4, height = 4) =>
  new hz.Texture({ width, height, pixels: new Uint8Array(width * height * 4).fill(255) });

/** Cases for the ways of ending N subscriptions. `subscribe(callback)` returns its undoing, and `fire()` calls them all. */
export const subscriptions = (name, create, options) =>
  withCacheEffect(ONE_TABLE, [
    ...inEachOrder(
      `${name}, then undo each`,
      (n, world, inOrder) => {
        const { subscribe, fire } = create(world);
        const calls = counter();
        const order = inOrder(listOf(n, (index) => index));
        const run = () => {
          const undos = listOf(n, () => subscribe(() => calls.add()));
          fire();
          for (const index of order) undos[index]();
          fire();
        };
        return { run, check: () => calls.count === n };
      },
      options,
    ),
    repeated(
      `${name}, and each undoes itself when it is called`,
      (n, world) => {
        const { subscribe, fire } = create(world);
        const calls = counter();
        const undos = listOf(n, (index) => subscribe(() => (calls.add(), undos[index]())));
        return { run: () => times(2, fire), check: () => calls.count === n };
      },
      options,
    ),
  ]);
