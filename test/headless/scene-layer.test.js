import {
  addCollider,
  CustomListener,
  call,
  fadeTransition,
  Layer,
  moveBy,
  Rect,
  replaceScene,
  SceneLayer,
  SceneNode,
  slideTransition,
  TouchBeganEvent,
  WindowLostFocusEvent,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { sceneRig } from '../support/scene.js';
import { Spy } from '../support/spy.js';

test("a frame is actions, timers, nodes, collisions and then the subclass's update, all on scaled time", () => {
  const { scene, root, log, heard, steps } = sceneRig();
  scene.onUpdate = (dt) => log.push(`scene ${dt}`);
  const node = root.addChild(Object.assign(new SceneNode(), { onUpdate: (dt) => log.push(`node ${dt}`) }));
  addCollider(node, { onBegan: () => log.push('contact') });
  addCollider(root);
  scene.schedule((dt) => log.push(`timer ${dt}`));
  node.runAction(call(() => log.push('action')));
  scene.timeScale = 0.5;
  steps(1, 1);
  assert.is(heard(), 'action timer 0.5 node 0.5 contact scene 0.5');
});

test("the camera follows after the scene's own update, and keeps to its bounds", () => {
  const { scene, add, steps } = sceneRig();
  const hero = add({ x: 1000 });
  scene.onUpdate = () => (hero.x += 500);
  scene.camera.follow(hero, { offsetX: 10 });
  scene.camera.bounds = new Rect(0, 0, 2000, 400);
  steps(1);
  near(scene.camera, { x: 1510, y: 200 });
  steps(1);
  near(scene.camera, { x: 1600, y: 200 });
});

test('a trailing camera gets as far at any frame rate', () => {
  const [slow, fast] = [30, 120].map((rate) => {
    const { scene, add, steps } = sceneRig();
    scene.camera.follow(add({ x: 1400 }), { lag: 1 });
    steps(rate, 1 / rate);
    return scene.camera.x;
  });
  near([slow, fast], [1400 - 1000 / Math.E, slow], 1e-6);
});

for (const [name, transition] of Object.entries({ fade: fadeTransition(1), slide: slideTransition(1) })) {
  test(`during a ${name} neither scene gets input, and the new one ends up in the old one's place`, () => {
    const below = new Spy({ name: 'below' });
    const { app, scene, toucher, heard, begin, end, tap, steps } = sceneRig(below);
    app.pushLayer(new Layer({ name: 'hud' }));
    const next = new SceneLayer({ name: 'next' });
    const results = [];
    scene.addListener(
      toucher('old', {
        swallow: true,
        began: () => results.push(replaceScene(scene, next, transition), replaceScene(scene, new Layer(), transition)),
      }),
      1,
    );
    next.addListener(toucher('next', { swallow: true }), 1);
    begin();
    assert.equal([heard(), results], ['old.began old.cancelled', [true, false]]);
    for (let frame = 0; frame < 9; frame++) {
      steps(1, 0.1);
      tap(0, 0);
    }
    begin();
    steps(1, 0.1);
    end();
    assert.equal([heard(), below.take()], ['', []]);
    assert.equal(
      [...app.layers].map((layer) => layer.name),
      ['below', 'next', 'hud'],
    );
    tap(0, 0);
    assert.is(heard(), 'next.began next.ended');
  });
}

test('a scene is replaced at once without a transition, and a transition ends if its scene is popped', () => {
  const { app, scene, steps } = sceneRig();
  const next = new SceneLayer();
  replaceScene(scene, next);
  assert.equal([scene.isAttached, next.isAttached], [false, true]);
  assert.throws(() => replaceScene(scene, new Layer()), /not in a stack/);
  assert.throws(() => replaceScene(next, next), /already attached/);
  replaceScene(next, scene, fadeTransition(1));
  app.popLayer(next);
  steps(1);
  assert.is(app.layers.length, 0);
});

test("cancels and notices reach a scene's onEvent unhandled, whatever its listeners did", () => {
  const { scene, toucher, log, begin, send } = sceneRig();
  scene.addListener(toucher('a', { swallow: true }), 1);
  scene.addListener(new CustomListener(WindowLostFocusEvent, () => true), 1);
  begin();
  scene.onEvent = ({ handled }) => log.push(handled);
  send(new WindowLostFocusEvent());
  assert.equal(log, ['a.began', 'a.cancelled', false, false]);
});

test("an action that a lower scene's timer starts waits for the next frame, and a throwing update still moves the camera", () => {
  const lower = new SceneLayer();
  const { scene, add, steps } = sceneRig(lower);
  const node = add();
  lower.scheduleOnce(() => node.runAction(moveBy(1, { x: 100, y: 0 })), 0);
  scene.camera.follow(node);
  steps(1, 0.5);
  scene.onUpdate = () => JSON.parse('{');
  assert.throws(() => steps(1, 0.5), /JSON/);
  assert.equal([node.x, scene.camera.x], [50, 50]);
});

test('two fingers that replace a scene together replace it once', () => {
  const { app, scene, toucher, send } = sceneRig();
  scene.addListener(toucher('a', { began: () => replaceScene(scene, new SceneLayer()) }), 1);
  send(new TouchBeganEvent(0, 0, 0), new TouchBeganEvent(1, 0, 0));
  assert.equal([app.layers.length, scene.isAttached], [1, false]);
});

test('replaceScene refuses what is no transition, and changes nothing', () => {
  const { app, scene } = sceneRig();
  const next = new SceneLayer();
  assert.throws(() => replaceScene(scene, next, { duration: 1 }), /expected a transition.*fadeTransition/);
  assert.throws(() => replaceScene(scene, next, fadeTransition), /expected a transition/);
  assert.throws(() => replaceScene(scene, next, { ...fadeTransition(1), duration: NaN }), /duration must be/);
  assert.equal([app.layers.length, scene.isAttached, replaceScene(scene, next)], [1, true, true]);
});

test('replaceScene refuses a scene that is already arriving by another transition', () => {
  const { app, scene } = sceneRig();
  const [other, next] = [app.pushLayer(new SceneLayer()), new SceneLayer()];
  replaceScene(scene, next, fadeTransition(1));
  assert.throws(() => replaceScene(other, next, fadeTransition(1)), /already arriving/);
  app.step(1);
  assert.equal([app.layers.length, other.isAttached, next.isAttached], [2, true, true]);
});

test('replaceScene returns false for a scene that a fade has yet to bring in', () => {
  const next = new SceneLayer();
  replaceScene(sceneRig().scene, next, fadeTransition(1));
  assert.is(replaceScene(next, new SceneLayer()), false);
});

test.run();
