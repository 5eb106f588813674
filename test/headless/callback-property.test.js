// Callbacks that throw, disable, detach or remove in the middle of a gesture, a change of the tree or a transition.
import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Boom, despiteBooms, forSeeds } from '../support/property.js';
import { sceneRig } from '../support/scene.js';
import { appWith, Spy } from '../support/spy.js';

const boom = () => {
  throw new Boom();
};
const mayAdopt = (parent, child) =>
  !child.parent && parent !== child && !child.findAll((each) => each === parent).length;

test('each gesture has one beginning and one ending, whatever its callbacks do', () => {
  const counts = { onDrag: 0, onPinch: 0, onRotate: 0, onTap: 0, onLongPress: 0, onSwipe: 0, onDoubleTap: 0 };
  forSeeds(300, (seed) => {
    const random = new hz.Random(seed);
    const { app, root, add, send } = sceneRig();
    const cover = app.pushOverlay(new hz.Layer());
    const outer = add({ width: 900, height: 900 });
    const nodes = [outer, add({ width: 300, height: 300 }, outer)];
    const problems = [];
    const members = [0, 1, 1].map((depth) => ({ node: nodes[depth], open: new Set() }));
    // Removal is the one silent way for a gesture to end.
    const forgetRemoved = () => members.forEach(({ listener, open }) => listener.isAdded || open.clear());
    const changes = [
      ({ listener }) => (listener.enabled = false),
      ({ listener }) => [false, true].forEach((enabled) => (listener.enabled = enabled)),
      ({ node }) => node.detach(),
      ({ node }) => (node.detach(), node.parent || root.addChild(node)),
      ({ node }) => node.removeFromParent(),
      ({ node }) => (node.paused = true),
      ({ listener }) => listener.remove(),
      ({ node, listener }) => (listener.remove(), forgetRemoved(), node.addListener(listener)),
      () => (cover.modal = true),
      boom,
    ];
    const react = () => {
      if (random.chance(0.15)) random.pick(changes)(random.pick(members));
      forgetRemoved();
    };
    for (const member of members) {
      const hear = (name) => (gesture) => {
        const { open, listener } = member;
        const { phase } = gesture;
        counts[name]++;
        if (!listener.isAdded) problems.push(`${name} was called after removal`);
        if (phase && open.has(name) === (phase === 'began')) problems.push(`${name} heard ${phase} out of turn`);
        if (phase === 'began') open.add(name);
        else if (phase !== 'moved') open.delete(name);
        react();
      };
      const names = Object.keys(counts).filter(() => random.chance(0.7));
      member.listener = new hz.GestureListener(Object.fromEntries(names.map((name) => [name, hear(name)])));
      member.node.addListener(member.listener);
    }
    const repair = () => {
      cover.modal = false;
      for (const { node, listener } of members) {
        const parent = node === outer ? root : outer;
        if (mayAdopt(parent, node)) parent.addChild(node);
        if (!listener.isAdded) node.addListener(listener);
        node.paused = false;
        listener.enabled = true;
      }
    };
    const places = [0, 40, 80].map((x) => ({ x, y: 0 }));
    const touch = (Class, stride) => () => {
      const id = random.pick([0, 0, 1, 1, 2]);
      places[id].x += random.range(-stride, stride);
      send(new Class(id, places[id].x, places[id].y));
    };
    const move = touch(hz.TouchMovedEvent, 40);
    const [begin, end] = [touch(hz.TouchBeganEvent, 0), touch(hz.TouchEndedEvent, 0)];
    const steps = [begin, begin, move, move, move, end, end, repair, () => app.step(random.pick([0.02, 0.02, 0.6]))];
    for (let step = 0; step < 80; step++) despiteBooms(app, random.pick(steps));
    despiteBooms(app, () => send(new hz.WindowLostFocusEvent()));
    assert.equal([...problems, ...members.flatMap(({ open }) => [...open])], []);
  });
  for (const [name, count] of Object.entries(counts)) assert.ok(count > 10, `${name} was called ${count} times`);
});

test('the tree stays whole, whatever hooks, setters and cancelled listeners do in the middle of a change', () => {
  let reactions = 0;
  forSeeds(300, (seed) => {
    const random = new hz.Random(seed);
    const scenes = [new hz.SceneLayer(), new hz.SceneLayer()];
    const app = appWith(...scenes);
    const problems = [];
    let budget = 0;
    const react = () => {
      if (budget <= 0 || !random.chance(0.4)) return;
      budget--;
      reactions++;
      random.pick([change, change, boom])();
    };
    const create = (Base) =>
      new (class extends Base {
        isIn = false;
        updates = 0;
        ticks = 0;
        onEnter() {
          if (this.isIn) problems.push('onEnter came twice');
          this.isIn = true;
          react();
        }
        onExit() {
          if (!this.isIn) problems.push('onExit came with no onEnter');
          this.isIn = false;
          react();
        }
        onUpdate() {
          this.updates++;
        }
        get width() {
          return super.width;
        }
        set width(width) {
          super.width = width;
          react();
        }
      })();
    const nodes = [hz.SceneNode, hz.SceneNode, hz.SceneNode, hz.SceneNode, hz.ClipNode, hz.ClipNode].map(create);
    const parents = [...nodes, ...scenes.flatMap(({ root }) => [root, root])];
    const changes = [
      (node, parent) => mayAdopt(parent, node) && parent.addChild(node),
      (node, parent) => mayAdopt(parent, node) && parent.addChild(node),
      (node, parent) => mayAdopt(parent, node) && parent.addChild(node),
      (node) => node.detach(),
      (node) => node.removeFromParent(),
      (node) => (node.paused = random.chance(0.3)),
      (node) => hz.pin(node, { left: 0, right: 0 }),
      (node) => node.addListener(new hz.TouchOneByOneListener({ onBegan: () => true, onCancelled: react })),
      (node) => (node.timer?.stop(), (node.timer = node.schedule(() => node.ticks++))),
      (_, parent) => parent.removeAllChildren(),
      (node, parent) => {
        if (!(parent instanceof hz.ClipNode && mayAdopt(parent, node))) return;
        try {
          parent.mask = node;
        } catch (error) {
          // The old mask's hook may have put the new one somewhere else.
          if (!/already a child|cycle/.test(error.message)) throw error;
        }
      },
    ];
    const change = () => random.pick(changes)(random.pick(nodes), random.pick(parents));
    const toggleScene = () => {
      const scene = random.pick(scenes);
      if (scene.isAttached) app.popLayer(scene);
      else app.pushLayer(scene);
    };
    const touch = () => app.window.send(new hz.TouchBeganEvent(0, 0, 0));
    const lineageOf = (node) => (node ? [node, ...lineageOf(node.parent)] : []);

    for (let step = 0; step < 50; step++) {
      budget = 4;
      const act = random.pick([change, change, change, change, change, change, toggleScene, touch]);
      despiteBooms(app, () => {
        try {
          act();
        } catch (error) {
          if (!/already a child|cycle/.test(error.message)) throw error;
        }
      });
      budget = 0;
      for (const node of nodes) node.updates = node.ticks = 0;
      app.step(0.01);
      for (const node of nodes) {
        const lineage = lineageOf(node);
        const scene = scenes.find(({ root }) => root === lineage.at(-1));
        const runs = Boolean(scene?.isAttached) && !lineage.some(({ paused }) => paused);
        assert.ok(node.scene === scene, 'a node is in the scene of its root');
        assert.is(
          parents
            .slice(0, 6)
            .concat(scenes.map(({ root }) => root))
            .filter((each) => each.children.includes(node)).length,
          node.parent ? 1 : 0,
        );
        assert.is(node.isIn, Boolean(scene?.isAttached));
        assert.equal([node.updates, node.ticks], [Number(runs), Number(runs && node.timer?.isDone === false)]);
        assert.ok(!node.mask || node.mask.parent === node, 'a mask is a child');
      }
      assert.equal(problems, []);
    }
  });
  assert.ok(reactions > 800, `only ${reactions} reactions`);
});

test('every transition ends and gives input back, whatever the scenes’ hooks do', () => {
  let started = 0;
  forSeeds(200, (seed) => {
    const random = new hz.Random(seed);
    const game = new Spy();
    const app = appWith(game);
    let budget = 0;
    const react = () => random.chance(0.25) && budget-- > 0 && random.pick([change, change, boom])();
    const scenes = Array.from({ length: 5 }, () => {
      const scene = Object.assign(new hz.SceneLayer(), { depth: 0, onUpdate: react, onEvent: react });
      scene.root.addChild(new hz.SceneNode({ onEnter: react, onExit: react }));
      scene.onAttach = () => (scene.depth++, react());
      scene.onDetach = () => (scene.depth--, react());
      return scene;
    });
    const transitions = [
      undefined,
      hz.fadeTransition(0.2),
      hz.slideTransition(0.2),
      hz.fadeTransition(0),
      { duration: 1 },
    ];
    const changes = [
      (from, to) => (started += Number(hz.replaceScene(from, to, random.pick(transitions)))),
      (from, to) => (started += Number(hz.replaceScene(from, to, random.pick(transitions)))),
      (scene) => app.pushLayer(scene),
      (scene) => app.popLayer(scene),
    ];
    const change = () => random.pick(changes)(random.pick(scenes), random.pick(scenes));
    const tolerantly = (act) => despiteBooms(app, act, /^(replaceScene|pushLayer|popLayer): /);
    const key = () => app.window.send(new hz.KeyPressedEvent('KeyA'));
    for (let step = 0; step < 50; step++) {
      budget = 3;
      tolerantly(random.pick([change, change, key, () => app.step(0.07)]));
    }
    budget = 0;
    for (let frame = 0; frame < 4; frame++) tolerantly(() => app.step(0.1));

    const strangers = [...app.layers].filter((layer) => layer !== game && !scenes.includes(layer));
    assert.equal([strangers.length, app.layers.at(0) === game], [0, true]);
    for (const scene of scenes) assert.is(scene.depth, Number(app.layers.includes(scene)));
    game.take();
    app.window.send(new hz.KeyPressedEvent('KeyB'));
    assert.equal(game.take(), ['KeyPressed KeyB']);
    // No scene is left marked as leaving or arriving.
    for (const scene of scenes) assert.ok(!scene.isAttached || hz.replaceScene(scene, new hz.Layer()));
  });
  assert.ok(started > 200, `only ${started} transitions`);
});

test.run();
