import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Boom, despiteBooms, forSeeds } from '../support/property.js';
import { appWith, boom, layerWith } from '../support/spy.js';

/** A layer that notes its life, its events and its cover in `log`. */
function watched(log, options) {
  const note = (word) => () => void log.push(word);
  const layer = layerWith(
    { onAttach: note('attach'), onDetach: note('detach'), onEvent: ({ type }) => log.push(type) },
    options,
  );
  hz.addLayerHooks(layer, { onCover: note('cover'), onUncover: note('uncover') });
  return layer;
}
const modal = () => new hz.Layer({ modal: true });

test('a layer hears of its cover after its presses are cancelled, and once however many modals lie above', () => {
  const log = [];
  const app = appWith(watched(log));
  app.window.send(new hz.KeyPressedEvent('KeyW'));
  const [first, second] = [app.pushLayer(modal()), app.pushOverlay(modal())];
  app.popLayer(first);
  assert.equal(log.splice(0), ['attach', 'KeyPressed', 'KeyCancelled', 'cover']);
  app.popOverlay(second);
  assert.equal(log, ['uncover']);
});

test('a layer that only pauses those below covers nothing', () => {
  const log = [];
  appWith(watched(log), new hz.Layer({ pausesBelow: true }));
  assert.equal(log, ['attach']);
});

test('a layer that is pushed and popped under a modal hears both calls while it is attached', () => {
  const log = [];
  const app = appWith();
  app.pushOverlay(modal());
  app.popLayer(app.pushLayer(watched(log)));
  assert.equal(log, ['attach', 'cover', 'uncover', 'detach']);
});

test('switching modal off uncovers before the next event, even within one batch', () => {
  const log = [];
  const top = layerWith({ onEvent: () => (top.modal = false) }, { modal: true });
  const app = appWith(watched(log), top);
  app.window.send(new hz.KeyPressedEvent('KeyA'), new hz.KeyPressedEvent('KeyB'));
  assert.equal(log, ['attach', 'cover', 'uncover', 'KeyPressed']);
});

test('a transition covers both of its scenes', () => {
  const [from, to] = [[], []];
  const app = appWith(watched(from));
  hz.replaceScene(app.layers.at(0), watched(to), hz.slideTransition(1));
  app.step(0.5);
  assert.equal([from.join(), to.join()], ['attach,cover', 'attach,cover']);
  app.step(0.5);
  assert.equal([from.join(), to.join()], ['attach,cover,uncover,detach', 'attach,cover,uncover']);
});

test('hooks that are added to a covered layer hear of that cover', () => {
  const log = [];
  const app = appWith(new hz.SceneLayer(), modal());
  hz.addLayerHooks(app.layers.at(0), { onCover: () => log.push('cover'), onUncover: () => log.push('uncover') });
  app.close();
  assert.equal(log, ['cover', 'uncover']);
});

test('a hook that throws is reported, and the other layers still hear', () => {
  const log = [];
  const app = appWith(watched(log), new hz.Layer());
  hz.addLayerHooks(app.layers.at(1), { onCover: boom });
  assert.throws(() => app.pushLayer(modal()), /boom/);
  assert.equal(log, ['attach', 'cover']);
});

test('the GL hooks never run on a window with no canvas', () => {
  const layer = new hz.Layer();
  hz.addLayerHooks(layer, { onFreeGl: boom });
  hz.addLayerHooks(layer, { onCreateGl: boom, onFreeGl: boom });
  const app = appWith(layer);
  app.step(0);
  app.window.send(new hz.ContextLostEvent(), new hz.ContextRestoredEvent());
  assert.not.throws(() => app.close());
});

test('whatever callbacks do to the stack, the calls alternate, and agree with isCovered and with input', () => {
  let covers = 0;
  forSeeds(60, (seed) => {
    const random = new hz.Random(seed);
    const pick = (list) => list[Math.floor(random.next() * list.length)];
    const app = appWith();
    const faults = [];
    const expect = (isTrue, fault) => isTrue || faults.push(fault);
    let budget = 0;
    const change = (layer = pick(layers)) =>
      pick([
        () => hz.isLayerPushed(layer) || app[pick(['pushLayer', 'pushOverlay'])](layer),
        () => hz.isLayerPushed(layer) || app.pushLayer(layer),
        () => hz.removeLayer(layer),
        () => (layer.modal = !layer.modal),
        () => hz.replaceScene(layer, pick(layers), pick([undefined, hz.fadeTransition(1), hz.slideTransition(1)])),
        () => app.window.send(new hz.KeyPressedEvent('KeyA'), new hz.KeyPressedEvent('KeyB')),
      ])();
    const meddle = () => {
      if (budget-- > 0 && random.next() < 0.5) change();
      if (random.next() < 0.05) throw new Boom();
    };
    const layers = Array.from({ length: 5 }, (_, index) => {
      const layer = layerWith({ onAttach: meddle, onUpdate: meddle, covered: false }, { modal: index < 2 });
      const turn = (covered) => () => {
        expect(layer.isAttached && layer.covered !== covered, 'a call came out of turn');
        expect(!covered || !layer.input.isDown('KeyA'), 'a covered layer held a key');
        layer.covered = covered;
        covers++;
        meddle();
      };
      hz.addLayerHooks(layer, {
        onCover: turn(true),
        onUncover: turn(false),
        onDetach: () => expect(!layer.covered, 'a pair was open at a detach'),
        onEvent(event) {
          expect(!(event instanceof hz.KeyPressedEvent && layer.covered && !app.layers.isCovered(layer)), 'late call');
          meddle();
        },
      });
      return layer;
    });
    for (let step = 0; step <= 40; step++) {
      budget = 3;
      despiteBooms(app, step === 40 ? () => app.close() : pick([change, change, () => app.step(0.4)]), /replaceScene/);
      for (const layer of layers) assert.is(layer.covered, app.layers.isCovered(layer));
      assert.equal(faults, []);
    }
  });
  assert.ok(covers > 500, `only ${covers} calls`);
});

test('a switch of modal cancels presses in its turn, after an earlier push and pop, and before the cover', () => {
  const log = [];
  const leaving = layerWith({ onDetach: () => log.push('popped') });
  const top = layerWith({
    onUpdate() {
      app.popLayer(leaving);
      app.pushLayer(layerWith({ onAttach: () => log.push('pushed') }));
      top.modal = true;
    },
  });
  const app = appWith(watched(log), top, leaving);
  app.window.send(new hz.KeyPressedEvent('KeyW'));
  app.step(0);
  assert.equal(log, ['attach', 'KeyPressed', 'popped', 'pushed', 'KeyCancelled', 'cover']);
});

test.run();
