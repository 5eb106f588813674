import * as hz from 'hazel-web';
import { addNodes, counter, inEachOrder, listOf, placeOf, pressKey, repeated, tap, times } from '../kit.js';

/** An app has few layers and views, so these sizes are already far above a game's. */
const FEW = { size: 30 };

export const cases = [
  ...inEachOrder(
    'layers: push, then pop',
    (n, { app, step }, inOrder) => {
      const calls = counter();
      const layers = listOf(n, () => Object.assign(new hz.Layer(), { onUpdate: calls.add }));
      const leaving = inOrder(layers);
      const run = () => {
        for (const layer of layers) app.pushLayer(layer);
        step();
        for (const layer of leaving) app.popLayer(layer);
      };
      return { run, check: () => calls.count === n && app.layers.length === 1 };
    },
    { ...FEW, limit: 100, reason: 'The stack is an array, and a pop ends the open batch of events in every layer.' },
  ),
  repeated(
    'layers: 20 frames, keys and taps pass through N scenes',
    (n, world) => {
      const calls = counter();
      times(n, () =>
        world.app.pushLayer(new hz.SceneLayer()).addListener(new hz.KeyboardListener({ onReleased: calls.add }), 1),
      );
      const run = () => times(20, () => (pressKey(world, 'KeyA'), tap(world, placeOf(0)), world.step()));
      return { run, check: () => calls.count === 20 * n };
    },
    FEW,
  ),
  repeated('layers: push and pop a scene of N nodes, 3 times', (n, { app }) => {
    const [scene, calls] = [new hz.SceneLayer(), counter()];
    addNodes(scene.root, n, (options) => Object.assign(new hz.SceneNode(options), { onExit: calls.add }));
    return { run: () => times(3, () => app.popLayer(app.pushLayer(scene))), check: () => calls.count === 3 * n };
  }),
  repeated(
    'layers: replaceScene N times, each with a fade',
    (n, { app, scene, step }) => {
      const scenes = [scene, ...listOf(n, () => new hz.SceneLayer())];
      const run = () =>
        times(n, (index) => (hz.replaceScene(scenes[index], scenes[index + 1], hz.fadeTransition(0.02)), step(2)));
      return { run, check: () => app.layers.length === 1 && scenes[n].isAttached };
    },
    FEW,
  ),
  repeated(
    'layers: addLayerHooks N times, then 5 frames',
    (n, { scene, step }) => {
      const calls = counter();
      const run = () => (times(n, () => hz.addLayerHooks(scene, { onLateUpdate: calls.add })), step(5));
      return { run, check: () => calls.count === 5 * n };
    },
    FEW,
  ),
  ...inEachOrder(
    'views: add, then remove',
    (n, { scene, step }, inOrder) => {
      let most;
      const order = inOrder(listOf(n, (index) => index));
      const run = () => {
        const views = listOf(n, (index) => scene.addView({ viewport: { ...placeOf(index), width: 10, height: 10 } }));
        step();
        most = scene.views.length;
        for (const index of order) views[index].remove();
      };
      return { run, check: () => most === n + 1 && scene.views.length === 1 };
    },
    { ...FEW, limit: 25, reason: '`scene.views` is a new array after each change.' },
  ),
  repeated(
    'views: N cameras follow nodes for 20 frames',
    (n, { scene, root, step }) => {
      const nodes = addNodes(root, n);
      const cameras = nodes.map(() => scene.addView().camera);
      cameras.forEach((camera, index) => camera.follow(nodes[index]));
      const run = () => times(20, () => (nodes.forEach((node) => node.x++), step()));
      return { run, check: () => cameras.every((camera, index) => camera.x === nodes[index].x) };
    },
    FEW,
  ),
  repeated(
    'views: exclude N nodes, then ask whether each shows',
    (n, { scene, root }) => {
      const [nodes, view] = [addNodes(root, 2 * n), scene.addView()];
      let shown;
      const run = () => {
        view.exclude = nodes.slice(n);
        shown = nodes.filter((node) => view.shows(node));
      };
      return { run, check: () => shown.length === n && shown[0] === nodes[0] };
    },
    { size: 300 },
  ),
];
