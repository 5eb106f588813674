import * as hz from 'hazel-web';
import {
  addNodes,
  counter,
  idle,
  inEachOrder,
  listOf,
  MANY_PASSES,
  ONE_TABLE,
  PAUSED_UPDATES,
  repeated,
  subscriptions,
  times,
} from '../kit.js';

class Marker extends hz.Component {}

class Caller extends hz.Component {
  constructor(callback) {
    super();
    this.callback = callback;
  }

  onUpdate() {
    this.callback();
  }

  onFixedUpdate() {}
}

const OWNERS = {
  'on one node': (n, { root }) => Array(n).fill(root.addChild(new hz.SceneNode())),
  'one on each node': (n, { root }) => addNodes(root, n),
};

export const cases = [
  ...Object.entries(OWNERS).flatMap(([where, ownersOf]) => [
    repeated(`components ${where}: add, then 5 frames`, (n, world) => {
      const [owners, calls] = [ownersOf(n, world), counter()];
      const run = () => (owners.forEach((owner) => owner.addComponent(new Caller(calls.add))), world.step(5));
      return { run, check: () => calls.count === 5 * n };
    }),
    ...inEachOrder(
      `components ${where}: remove`,
      (n, world, inOrder) => {
        const components = inOrder(ownersOf(n, world).map((owner) => owner.addComponent(new Caller(() => {}))));
        const before = world.scene.componentsOf(Caller).length;
        const run = () => (components.forEach((component) => component.remove()), world.step());
        return { run, check: () => before === n && world.scene.componentsOf(Caller).length === 0 };
      },
      ONE_TABLE,
    ),
    repeated(`components ${where}: remove the node`, (n, world) => {
      const components = ownersOf(n, world).map((owner) => owner.addComponent(new Marker()));
      return { run: () => world.root.removeAllChildren(), check: () => !components.some(({ isAdded }) => isAdded) };
    }),
    repeated(`components ${where}: getComponent and remove it, until none is left`, (n, world) => {
      const owners = ownersOf(n, world);
      for (const owner of owners) owner.addComponent(new Marker());
      const run = () => owners.forEach((owner) => owner.getComponent(Marker).remove());
      return { run, check: () => world.scene.componentsOf(Marker).length === 0 };
    }),
    repeated(
      `components ${where}: disable and enable each`,
      (n, world) => {
        const calls = counter();
        const components = ownersOf(n, world).map((owner) => owner.addComponent(new Caller(calls.add)));
        const run = () => times(4, () => (components.forEach((each) => (each.enabled = !each.enabled)), world.step()));
        return { run, check: () => calls.count === 2 * n };
      },
      MANY_PASSES,
    ),
  ]),
  repeated('components: each of N nodes asks componentsOf for a class that has one', (n, { root, scene }) => {
    const only = root.addComponent(new Caller(() => {}));
    const nodes = addNodes(root, n);
    let found;
    const run = () => (found = nodes.map((node) => (node.addComponent(new Marker()), scene.componentsOf(Caller)[0])));
    return { run, check: () => found.every((each) => each === only) };
  }),
  ...subscriptions('scene systems: add', ({ scene, step }) => ({
    subscribe(onUpdate) {
      const system = scene.addSystem({ onUpdate });
      return () => scene.removeSystem(system);
    },
    fire: () => step(),
  })),
  ...subscriptions(
    'app systems: add',
    ({ app, step }) => ({
      subscribe(onUpdate) {
        const system = app.addSystem({ onUpdate });
        return () => app.removeSystem(system);
      },
      fire: () => step(),
    }),
    { size: 100 },
  ),
  idle('components with no update hook', (n, { root, scene }) => {
    for (const node of addNodes(root, n)) node.addComponent(new Marker());
    return () => scene.componentsOf(Marker).length === n;
  }),
  idle(
    'disabled components',
    (n, { root, step }) => {
      const calls = counter();
      const components = listOf(n, () => Object.assign(new Caller(calls.add), { enabled: false }));
      addNodes(root, n).forEach((node, index) => node.addComponent(components[index]));
      return () => ((components[0].enabled = true), step(), calls.count === 1);
    },
    PAUSED_UPDATES,
  ),
  idle(
    'a paused tree of nodes with actions and updates',
    (n, { root, step }) => {
      const calls = counter();
      for (const node of addNodes(root, n)) {
        node.addComponent(new Caller(calls.add));
        node.runAction(hz.moveBy(100, { x: 1, y: 1 }));
      }
      root.paused = true;
      return () => ((root.paused = false), step(), calls.count === n);
    },
    PAUSED_UPDATES,
  ),
];
