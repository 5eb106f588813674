import * as hz from 'hazel-web';
import { snapshot } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Boom, despiteBooms, forSeeds } from '../support/property.js';
import { sceneRig } from '../support/scene.js';
import { appWith, boom } from '../support/spy.js';
import { mapOf, tileLayer } from '../support/tiled.js';
import { rejectionOf, survivorsOf } from '../support/tools.js';

const { Component, SceneLayer, SceneNode } = hz;
const LIFE_HOOKS = ['onAddedToScene', 'onEnter', 'onPause', 'onExit', 'onRemovedFromScene', 'onDestroy'];
const UPDATE_HOOKS = ['onFixedUpdate', 'onUpdate'];
const SYSTEM_HOOKS = ['onAttach', 'onDetach', 'onBeforeUpdate', ...UPDATE_HOOKS, 'onLateUpdate'];

/** Makes these hooks of an object log "name.hook", and returns the object. */
function logging(object, log, name, hooks) {
  for (const hook of hooks) object[hook] = () => log.push(`${name}.${hook.slice(2)}`);
  return object;
}

const component = (hooks) => Object.assign(new Component(), hooks);
const lifeSpy = (log, name = 'c') => logging(new Component(), log, name, LIFE_HOOKS);
const updateSpy = (log, name = 'c') => logging(new Component(), log, name, UPDATE_HOOKS);

class Spin extends Component {
  speed = 2;
  onUpdate(dt) {
    this.node.rotation += this.speed * dt;
  }
}

test('a component is found on its node and in its scene by its class or a base class', () => {
  class FastSpin extends Spin {}
  const { scene, add } = sceneRig();
  const [hero, other] = [add(), add()];
  const fast = other.addComponent(new FastSpin());
  const [plain, spin] = [hero.addComponent(new Component()), hero.addComponent(new Spin())];
  hero.schedule(() => {});
  const named = (list) => list.map((each) => [fast, plain, spin].indexOf(each));
  assert.ok(spin.node === hero && hero.getComponent(Spin) === spin && other.getComponent(Spin) === fast);
  assert.is(hero.getComponent(FastSpin), undefined);
  assert.equal([hero.components, scene.componentsOf(Spin), scene.componentsOf(Component)].map(named), [
    [1, 2],
    [0, 2],
    [0, 1, 2],
  ]);
  other.detach();
  assert.equal(named(scene.componentsOf(Spin)), [2]);
  scene.root.addChild(other);
  assert.equal(named(scene.componentsOf(Spin)), [2, 0]);
});

test('the lists of components are copies, so a loop may remove what it visits', () => {
  const { scene, add } = sceneRig();
  const node = add();
  for (let count = 0; count < 4; count++) node.addComponent(count % 2 ? new Spin() : new Component());
  for (const each of scene.componentsOf(Spin)) each.remove();
  assert.is(node.components.length, 2);
  for (const each of node.components) each.remove();
  assert.equal([node.components, scene.componentsOf(Component)], [[], []]);
});

test('a subtree’s components are added to the scene first, and then each enters after its node', () => {
  const { root, log, heard } = sceneRig();
  const [parent, child] = ['parent', 'child'].map((name) => {
    const node = logging(new SceneNode(), log, name, ['onEnter', 'onExit']);
    node.addComponent(lifeSpy(log, name[0]));
    return node;
  });
  parent.addChild(child);
  assert.is(heard(), '');
  root.addChild(parent);
  assert.is(heard(), 'p.AddedToScene c.AddedToScene parent.Enter p.Enter child.Enter c.Enter');
  parent.removeFromParent();
  assert.is(heard(), 'p.Exit parent.Exit c.Exit child.Exit p.RemovedFromScene p.Destroy c.RemovedFromScene c.Destroy');
});

test('a component enters and exits as its scene is pushed and popped', () => {
  const [log, scene, app] = [[], new SceneLayer(), appWith()];
  scene.root.addComponent(lifeSpy(log));
  assert.equal(log.splice(0), ['c.AddedToScene']);
  for (let round = 0; round < 2; round++) app.popLayer(app.pushLayer(scene));
  assert.equal(log, ['c.Enter', 'c.Exit', 'c.Enter', 'c.Exit']);
});

test('the scene hooks get the scene, and the node is still in it during onExit', () => {
  const { scene, add } = sceneRig();
  const [node, seen] = [add(), []];
  const see = (given) => seen.push(given === scene);
  node.addComponent(component({ onAddedToScene: see, onExit: () => see(node.scene), onRemovedFromScene: see }));
  node.removeFromParent();
  assert.equal(seen, [true, true, true]);
});

test('remove ends a component once, and it can then go on another node', () => {
  const { add, log, heard } = sceneRig();
  const [first, second] = [add(), add()];
  const spy = first.addComponent(lifeSpy(log));
  assert.equal([heard(), spy.isAdded], ['c.AddedToScene c.Enter', true]);
  spy.remove();
  spy.remove();
  assert.equal([heard(), spy.isAdded], ['c.Exit c.RemovedFromScene c.Destroy', false]);
  second.addComponent(spy);
  first.removeFromParent();
  assert.equal([heard(), spy.node === second], ['c.AddedToScene c.Enter', true]);
});

test('a component outside any scene gets only onDestroy', () => {
  const [log, node] = [[], new SceneNode()];
  node.addComponent(lifeSpy(log));
  node.removeFromParent();
  assert.equal([log, node.components], [['c.Destroy'], []]);
});

test('a detached node keeps its components, which rest until it is added again', () => {
  const { root, add, log, heard, steps } = sceneRig();
  const node = add();
  node.addComponent(logging(lifeSpy(log), log, 'c', ['onUpdate']));
  heard();
  node.detach();
  steps(2);
  assert.is(heard(), 'c.Exit c.RemovedFromScene');
  root.addChild(node);
  steps(1);
  assert.is(heard(), 'c.AddedToScene c.Enter c.Update');
});

test('a persistent component outlasts removeFromParent, and ends only on remove', () => {
  const { root, add, log, heard } = sceneRig();
  const node = add();
  const spy = node.addComponent(Object.assign(lifeSpy(log), { persistent: true }));
  heard();
  node.removeFromParent();
  root.addChild(node);
  assert.is(heard(), 'c.Exit c.RemovedFromScene c.AddedToScene c.Enter');
  spy.remove();
  assert.is(heard(), 'c.Exit c.RemovedFromScene c.Destroy');
});

test('a frame runs the hooks of components, systems and the scene in order', () => {
  const { scene, root, log, heard, steps } = sceneRig();
  logging(scene, log, 'scene', UPDATE_HOOKS);
  for (const name of ['s', 't']) scene.addSystem(logging(new hz.SceneSystem(), log, name, SYSTEM_HOOKS));
  for (const name of ['a', 'b'])
    root.addChild(logging(new SceneNode(), log, name, ['onUpdate'])).addComponent(updateSpy(log, `${name}1`));
  scene.schedule(() => log.push('timer'));
  assert.is(heard(), 's.Attach t.Attach');
  steps(1);
  const expected = [
    's.BeforeUpdate t.BeforeUpdate a1.FixedUpdate b1.FixedUpdate s.FixedUpdate t.FixedUpdate scene.FixedUpdate',
    's.BeforeUpdate t.BeforeUpdate timer a.Update a1.Update b.Update b1.Update s.Update t.Update scene.Update',
    's.LateUpdate t.LateUpdate',
  ];
  assert.is(heard(), expected.join(' '));
});

test('timeScale scales the dt of updates, and leaves fixed updates alone', () => {
  const app = new hz.Application(new hz.HeadlessWindow(), { fixedRate: 32 });
  const scene = app.pushLayer(new SceneLayer());
  const log = [];
  const hooks = { onFixedUpdate: (dt) => log.push(dt), onUpdate: (dt) => log.push(dt) };
  scene.root.addComponent(component(hooks));
  scene.addSystem({ ...hooks, onLateUpdate: hooks.onUpdate });
  for (const timeScale of [1, 0.25, 0]) {
    scene.timeScale = timeScale;
    app.step(1 / 16);
    assert.equal(log.splice(0), [...Array(4).fill(1 / 32), ...Array(3).fill(timeScale / 16)]);
  }
});

test('a disabled component gets no updates, keeps its turn, and still enters and exits', () => {
  const { add, log, heard, steps } = sceneRig();
  const node = add();
  const first = Object.assign(logging(updateSpy(log, 'a'), log, 'a', ['onEnter', 'onExit']), { enabled: false });
  node.addComponent(first);
  node.addComponent(logging(new Component(), log, 'b', ['onUpdate']));
  steps(1);
  assert.is(heard(), 'a.Enter b.Update');
  first.enabled = true;
  steps(1);
  assert.is(heard(), 'a.FixedUpdate a.Update b.Update');
  first.enabled = false;
  steps(1);
  node.detach();
  assert.is(heard(), 'b.Update a.Exit');
});

test('pausing a node or an ancestor stops the updates, and calls onPause once', () => {
  const { root, add, log, heard, steps } = sceneRig();
  const node = add();
  node.addComponent(logging(updateSpy(log), log, 'c', ['onPause']));
  root.paused = true;
  node.paused = true;
  root.paused = false;
  steps(1);
  node.detach();
  root.addChild(node);
  steps(1);
  assert.is(heard(), 'c.Pause');
  node.paused = false;
  steps(1);
  assert.is(heard(), 'c.FixedUpdate c.Update');
});

test('a layer that pauses those below it stops components and systems', () => {
  const { app, scene, root, log, heard, steps } = sceneRig();
  root.addComponent(updateSpy(log));
  scene.addSystem(logging({}, log, 's', ['onBeforeUpdate', ...UPDATE_HOOKS, 'onLateUpdate']));
  app.pushOverlay(new hz.Layer({ pausesBelow: true }));
  steps(2);
  assert.is(heard(), '');
});

test('what is added during an update waits for the next frame, and what is removed loses its turn', () => {
  const { scene, root, log, heard, steps } = sceneRig();
  const [oldComponent, newComponent] = ['old', 'new'].map((name) => logging(new Component(), log, name, ['onUpdate']));
  const [oldSystem, newSystem] = ['oldSystem', 'newSystem'].map((name) => logging({}, log, name, ['onUpdate']));
  const swapper = component({
    onUpdate() {
      for (const each of [swapper, oldComponent]) each.remove();
      root.addComponent(newComponent);
    },
  });
  const systemSwapper = {
    onUpdate() {
      for (const each of [systemSwapper, oldSystem]) scene.removeSystem(each);
      scene.addSystem(newSystem);
    },
  };
  for (const each of [swapper, oldComponent]) root.addComponent(each);
  for (const each of [systemSwapper, oldSystem]) scene.addSystem(each);
  steps(1);
  assert.is(heard(), '');
  steps(1);
  assert.is(heard(), 'new.Update newSystem.Update');
});

test('a system is attached after the nodes enter, and detached before they exit', () => {
  const [log, scene, app] = [[], new SceneLayer(), appWith()];
  logging(scene.root, log, 'root', ['onEnter', 'onExit']);
  logging(scene, log, 'scene', ['onAttach', 'onDetach']);
  const system = scene.addSystem(logging({}, log, 's', ['onAttach', 'onDetach']));
  app.popLayer(app.pushLayer(scene));
  scene.removeSystem(system);
  assert.is(log.join(' '), 'root.Enter s.Attach scene.Attach s.Detach root.Exit scene.Detach');
});

test('a system that is removed from an attached scene is detached once, and can come back', () => {
  const { scene, log, heard, steps } = sceneRig();
  const system = scene.addSystem({
    onAttach: (given) => log.push(`attach ${given === scene}`),
    onDetach: (given) => log.push(`detach ${given === scene}`),
    onUpdate: () => log.push('update'),
  });
  scene.removeSystem(system);
  scene.removeSystem(system);
  steps(1);
  scene.addSystem(system);
  steps(1);
  assert.is(heard(), 'attach true detach true attach true update');
});

test('misuse throws at the call, and changes nothing', () => {
  const { scene, add } = sceneRig();
  const [node, other] = [add(), add()];
  const spin = node.addComponent(new Spin());
  const system = scene.addSystem({});
  assert.throws(() => other.addComponent(spin), /addComponent: this Spin is already on a node. Call its remove\(\)/);
  assert.throws(() => other.addComponent(Spin), /addComponent: expected a Component/);
  assert.throws(() => other.addComponent({ onUpdate() {} }), /addComponent: expected a Component/);
  assert.throws(() => other.addComponent(component({ onUpdate: 5 })), /addComponent: onUpdate must be a function.* 5/);
  assert.throws(() => node.getComponent(spin), /getComponent: expected a class that extends Component/);
  assert.throws(() => scene.componentsOf(SceneNode), /componentsOf: expected a class that extends Component/);
  assert.throws(() => new Spin().node, /component.node: this Spin is on no node yet/);
  assert.throws(() => scene.addSystem(system), /addSystem: this system is already in the scene/);
  assert.throws(() => scene.addSystem(hz.SceneSystem), /addSystem: expected a SceneSystem/);
  assert.throws(() => scene.addSystem({ onUpdate: 5 }), /addSystem: onUpdate must be a function.* 5/);
  assert.ok(spin.node === node && other.components.length === 0 && scene.componentsOf(Component).length === 1);
});

test('in an attached scene, an error from any hook goes to the app, and the other hooks still run', () => {
  const play = (failing) => {
    const { app, scene, add, log, heard, steps } = sceneRig();
    const errors = [];
    app.onError = (error) => errors.push(error.message);
    // A timer makes the changes, as a game's callback would. `step` rethrows the first error when the frame is over.
    const inCallback = (act) => {
      scene.scheduleOnce(act, 0);
      try {
        steps(1);
      } catch (error) {
        app.onError(error);
      }
    };
    const node = add();
    const systems = [{ [failing.system]: boom }, logging({}, log, 's', SYSTEM_HOOKS)];
    inCallback(() => {
      node.addComponent(component({ [failing.component]: boom }));
      node.addComponent(logging(lifeSpy(log), log, 'c', UPDATE_HOOKS));
      for (const system of systems) scene.addSystem(system);
    });
    inCallback(() => {});
    inCallback(() => {
      node.paused = true;
      node.removeFromParent();
      for (const system of systems) scene.removeSystem(system);
    });
    return { heard: heard(), errors: [...new Set(errors)] };
  };
  const expected = { heard: play({}).heard, errors: ['boom'] };
  for (const hook of [...LIFE_HOOKS, ...UPDATE_HOOKS]) assert.equal(play({ component: hook }), expected, hook);
  for (const hook of SYSTEM_HOOKS) assert.equal(play({ system: hook }), expected, `a system's ${hook}`);
});

test('outside an attached scene, a hook’s error is thrown by the call, once the change is complete', () => {
  const [log, scene, node] = [[], new SceneLayer(), new SceneNode()];
  node.addComponent(component({ onAddedToScene: boom, onRemovedFromScene: boom, onDestroy: boom }));
  node.addComponent(lifeSpy(log));
  assert.throws(() => scene.root.addChild(node), /boom/);
  assert.ok(node.scene === scene);
  assert.throws(
    () => node.removeFromParent(),
    (error) => error instanceof AggregateError && error.errors.length === 2,
  );
  assert.equal([log, node.parent], [['c.AddedToScene', 'c.RemovedFromScene', 'c.Destroy'], undefined]);
});

/** For each hook, the state that a component must be in, and the state that the hook leaves it in. */
const TRANSITIONS = {
  onAddedToScene: ['on a node', 'in a scene'],
  onEnter: ['in a scene', 'entered'],
  onUpdate: ['entered', 'entered'],
  onFixedUpdate: ['entered', 'entered'],
  onExit: ['entered', 'in a scene'],
  onRemovedFromScene: ['in a scene', 'on a node'],
  onDestroy: ['on a node', 'on a node'],
};

/** Several Booms at once, and a push or a pop that is already waiting. */
const REFUSALS = /^(Error\n?)+$|is already attached|is not in this stack/;

function playWithHooks(seed) {
  const random = new hz.Random(seed);
  const [app, scenes, faults] = [appWith(), [new SceneLayer(), new SceneLayer()], []];
  let budget = 0;
  const meddle = () => {
    if (budget-- > 0 && random.chance(0.5)) random.pick(changes)();
    if (random.chance(0.03)) throw new Boom();
  };
  const nodes = Array.from({ length: 5 }, () => new SceneNode({ onEnter: meddle, onExit: meddle }));
  const components = Array.from({ length: 6 }, (_, index) => {
    const each = component({ persistent: index === 0, state: 'on a node', undestroyed: 0 });
    for (const [hook, [before, after]] of Object.entries(TRANSITIONS)) {
      each[hook] = () => {
        if (each.state !== before) faults.push(`${hook} while ${each.state}`);
        if (each.undestroyed === 0) faults.push(`${hook} after onDestroy`);
        if (hook.endsWith('Update') && !each.enabled) faults.push(`${hook} while disabled`);
        if (hook === 'onDestroy') each.undestroyed--;
        each.state = after;
        meddle();
      };
    }
    each.onPause = () => (each.state === 'on a node' ? faults.push('onPause outside a scene') : meddle());
    return each;
  });
  const anyNode = () => random.pick([...nodes, ...scenes.map(({ root }) => root)]);
  const isAbove = (top, node) => node !== undefined && (node === top || isAbove(top, node.parent));
  const addChild = (parent = anyNode(), child = random.pick(nodes)) =>
    child.parent || isAbove(child, parent) || parent.addChild(child);
  const addComponent = (each = random.pick(components)) =>
    each.isAdded || (each.undestroyed++, anyNode().addComponent(each));
  const changes = [
    ...[addChild, addChild, addChild, addComponent, addComponent, addComponent],
    () => random.pick(nodes).detach(),
    () => random.pick(nodes).removeFromParent(),
    () => random.pick(components).remove(),
    () => (random.pick(components).enabled = random.chance(0.7)),
    () => (anyNode().paused = random.chance(0.4)),
    (scene = random.pick(scenes)) => (scene.isAttached ? app.popLayer(scene) : app.pushLayer(scene)),
  ];
  const attempt = (act) => despiteBooms(app, act, REFUSALS);

  for (let turn = 0; turn < 80; turn++) {
    budget = 6;
    attempt(random.chance(0.25) ? () => app.step(1 / 60) : random.pick(changes));
    assert.equal(faults, []);
    for (const each of components) {
      const scene = each.isAdded ? each.node.scene : undefined;
      assert.is(each.state, scene ? (scene.isAttached ? 'entered' : 'in a scene') : 'on a node');
      assert.is(each.undestroyed, each.isAdded ? 1 : 0);
      for (const other of scenes) assert.is(other.componentsOf(Component).includes(each), other === scene);
    }
  }
}

test('whatever the hooks change or throw, they come in pairs and none follows onDestroy', () => {
  forSeeds(220, playWithHooks);
});

/** Resolves to whether a running app goes on making frames. All due timers fire before an immediate, however slow the machine. */
async function isAwake(app) {
  for (let round = 0; round < 6; round++) {
    const frames = app.frameCount;
    await new Promise((resolve) => setTimeout(() => setImmediate(resolve), 20));
    if (app.frameCount === frames) return false;
  }
  return true;
}

const SLEEPERS = {
  'an update': [(scene) => scene.root.addComponent(new Spin()), (spin) => (spin.enabled = false)],
  'a fixed update': [(scene) => scene.root.addComponent(component({ onFixedUpdate() {} })), (each) => each.remove()],
  'a paused node': [(scene) => scene.root.addComponent(new Spin()), (spin) => (spin.node.paused = true)],
  'an emitter': [
    (scene) => scene.root.addChild(new hz.ParticleEmitter()),
    (emitter) => (emitter.stop(), emitter.clear()),
  ],
  'an emitter whose time stands still': [
    (scene) => scene.root.addChild(new hz.ParticleEmitter()),
    (emitter) => (emitter.scene.timeScale = 0),
  ],
};

test('an on-demand app runs while a component has updates to get, and rests otherwise', async () => {
  const play = async ([name, [wake, rest]]) => {
    const app = new hz.Application(new hz.HeadlessWindow(), { onDemand: true });
    const scene = app.pushLayer(new SceneLayer());
    scene.addSystem({ onUpdate() {}, onFixedUpdate() {} });
    scene.root.addComponent(new Component());
    hz.addCollider(scene.root);
    app.run();
    const states = [await isAwake(app)];
    const busy = wake(scene);
    states.push(await isAwake(app));
    rest(busy);
    states.push(await isAwake(app));
    app.close();
    assert.equal(states, [false, true, false], name);
  };
  await Promise.all(Object.entries(SLEEPERS).map(play));
});

test('removed components and systems can be collected, with no further frame', async () => {
  const { scene, add, steps } = sceneRig();
  const refs = new Map();
  const WAYS_OUT = {
    remove: (each) => each.remove(),
    removeFromParent: (each) => each.node.removeFromParent(),
    detach: (each) => each.node.detach(),
  };
  (() => {
    const components = Object.keys(WAYS_OUT).map(() => add().addComponent(new Spin()));
    const system = scene.addSystem({ onAttach() {}, onUpdate() {} });
    assert.is(scene.componentsOf(Spin).length, 3);
    steps(1);
    for (const [index, [name, act]] of Object.entries(WAYS_OUT).entries()) {
      act(components[index]);
      refs.set(name, new WeakRef(components[index]));
    }
    scene.removeSystem(system);
    refs.set('removeSystem', new WeakRef(system));
  })();
  assert.equal(await survivorsOf(refs), []);
  assert.is(scene.root.children.length, 1);
});

test('a game of components and systems replays, and a change to one is noticed', async () => {
  let push = 1;
  class Wander extends Component {
    onFixedUpdate(dt) {
      this.node.x += push * dt * this.node.scene.app.random.next();
    }
  }
  const create = (window) => {
    const app = new hz.Application(window);
    const scene = app.pushLayer(new SceneLayer());
    scene.addSystem({
      onUpdate() {
        const node = scene.root.addChild(new SceneNode());
        for (const each of [new Wander(), new Spin()]) node.addComponent(each);
        if (app.random.chance(0.5)) app.random.pick(scene.componentsOf(Wander)).remove();
      },
    });
    return app;
  };
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window);
  const app = create(window);
  for (let frame = 0; frame < 30; frame++) app.step(0.02);
  const json = JSON.stringify(recorder.stop());
  assert.is(snapshot(await hz.replay(json, create)), snapshot(app));
  push = 2;
  assert.instance(await rejectionOf(hz.replay(json, create)), hz.ReplayDifference);
});

test('a snapshot lists components only when it is asked to', () => {
  const { app, add } = sceneRig();
  const node = add({ name: 'hero' });
  const before = snapshot(app);
  node.addComponent(new Spin());
  node.addComponent(component({ enabled: false }));
  assert.is(snapshot(app), before);
  assert.is(snapshot(app, { components: true }), `${before} components=[Spin, Component (disabled)]`);
});

test('100,000 components are added, found and removed with a fixed amount of work each', () => {
  const COUNT = 100_000;
  let touches = 0;
  class Counted extends Component {
    static [Symbol.hasInstance](value) {
      touches++;
      return Counted.prototype.isPrototypeOf(value);
    }
    get onUpdate() {
      touches++;
      return undefined;
    }
    get onFixedUpdate() {
      return this.onUpdate;
    }
  }
  for (const hook of LIFE_HOOKS) Counted.prototype[hook] = () => touches++;
  const { scene, root, add, steps } = sceneRig();
  const nodes = Array.from({ length: COUNT / 10 }, () => add());
  for (let index = 0; index < COUNT; index++) {
    nodes[index % nodes.length].addComponent(new Counted());
    if (index % 5000 === 0) assert.is(scene.componentsOf(Counted).length, index + 1);
  }
  const before = touches;
  steps(3);
  assert.is(touches, before, 'a frame visited components that have no update hook');
  for (const each of scene.componentsOf(Counted).slice(0, COUNT / 2)) each.remove();
  root.removeAllChildren();
  assert.equal(scene.componentsOf(Counted), []);
  assert.ok(touches >= 5 * COUNT && touches <= 10 * COUNT, `${touches} visits`);
});

const NEW_NAMES = {
  node: ['components', 'addComponent', 'getComponent', 'onFixedUpdate', 'enabled', 'persistent', 'onDestroy'],
  scene: ['addSystem', 'removeSystem', 'componentsOf', 'onLateUpdate', 'onBeforeUpdate'],
  collider: ['detach', 'binding'],
  world: ['addSource', 'removeSource'],
};

/** The ways in which a program written before those names existed may have used them. Each takes an object. */
const DEFINITIONS = {
  'a field': (object, name) => Object.defineProperty(object, name, { value: 'mine', writable: true }),
  'an assigned property': (object, name) => (object[name] = 'mine'),
  'a method': (object, name) =>
    insertPrototype(object, name, { value: () => assert.unreachable(`${name} was called`) }),
  'a getter': (object, name) => insertPrototype(object, name, { get: () => assert.unreachable(`${name} was read`) }),
};

function insertPrototype(object, name, descriptor) {
  Object.setPrototypeOf(object, Object.create(Object.getPrototypeOf(object), { [name]: descriptor }));
}

/** Plays a small game, with `define(object, name)` applied to each of its objects, and returns what happened. */
function playReleasedGame(define) {
  const own = (kind, object) => (NEW_NAMES[kind].forEach((name) => define(object, name)), object);
  const subclassOf = (Class) => {
    const Subclass = class extends Class {};
    // These classes add components in their constructors, where only a member of the prototype exists yet.
    if (define !== DEFINITIONS['a field']) own('node', Subclass.prototype);
    return Subclass;
  };
  const app = new hz.Application(new hz.HeadlessWindow(), { seed: 1 });
  const scene = app.pushLayer(own('scene', new SceneLayer()));
  const add = (node) => scene.root.addChild(node);
  own('node', scene.root);
  own('world', hz.collisionsOf(scene));
  const log = [];
  const map = add(own('node', mapOf([tileLayer(['...', '111'])])));
  hz.addTileColliders(own('node', map.tileLayer('ground')));
  const hero = add(own('node', new SceneNode({ x: 24, y: 30, width: 8, height: 8 })));
  const body = own(
    'collider',
    hz.addCollider(hero, { onBegan: () => log.push('began'), onEnded: () => log.push('ended') }),
  );
  const badge = add(own('node', new SceneNode({ width: 10, height: 10 })));
  hz.pin(badge, { right: 5, top: 5 });
  const sparks = add(new (subclassOf(hz.ParticleEmitter))({ burst: 3 }));
  for (let frame = 0; frame < 3; frame++) {
    log.push(hz.moveAndSlide(body, 0, -6).onFloor);
    app.step(1 / 60);
  }
  hero.detach();
  app.step(1 / 60);
  for (const node of [map, badge]) node.removeFromParent();
  return [log, hero.y, badge.x, sparks.particles, snapshot(app).includes('mine')];
}

test('a released subclass with members of the new names runs unchanged', () => {
  const expected = playReleasedGame(() => {});
  assert.equal(expected.slice(0, 3), [[false, true, 'began', true, 'ended'], 20, 790]);
  for (const [way, define] of Object.entries(DEFINITIONS)) assert.equal(playReleasedGame(define), expected, way);
});

test('a released subclass keeps its own value of components, also as an option', () => {
  class Robot extends SceneNode {
    constructor() {
      super();
      this.components = ['arm'];
    }
  }
  const robot = new Robot();
  hz.addCollider(robot);
  robot.components.push('leg');
  assert.equal([robot.components, new SceneNode().components], [['arm', 'leg'], []]);
  hz.applyOptions(robot, { components: ['wheel'] });
  assert.equal(robot.components, ['wheel']);
  assert.throws(() => new SceneNode({ components: [] }), /"components" is read-only/);
});

test.run();
