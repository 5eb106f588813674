import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { bundleForPage } from '../support/bundle.mjs';
import { heldFile } from '../support/file-server.js';
import { keepScreenshot } from '../support/gallery.js';
import { near } from '../support/near.js';
import { library, SPLIT_LIBRARY, sendScript, withPhysicsSite } from '../support/physics-site.js';

const test = browserSuite();
const PAGE = `import './test/support/page-kit.js';
  import * as physics from 'hazel-web/physics';
  import { Inspector } from 'hazel-web/inspector';
  Object.assign(window, physics, { Inspector });`;
let script;

test.before(async () => {
  script = await bundleForPage(PAGE, SPLIT_LIBRARY);
});

/**
 * A test of a page with a `scene`, whose ground ends at y = 20, and `addBox(color, x, y)` for a body of 40 by 40.
 * `splitScreen()` gives the canvas's right half to a view that shows (500, 60) at its centre, at twice the size.
 */
const sceneTest = (title, run, options) =>
  test(title, (open) =>
    withPhysicsSite({ script }, async ({ base }) => {
      const page = await open({ url: base, ...options });
      await page.evaluate(async () => {
        const { library } = await hz.loaderOf(start()).load({ library: physicsAsset() });
        window.scene = new hz.SceneLayer();
        window.world = enablePhysics(scene, library);
        app.pushLayer(scene);
        const ground = scene.root.addChild(new hz.ColorNode(0x404040, { x: 400, y: 0, width: 800, height: 40 }));
        ground.addComponent(new RigidBody({ type: 'fixed' }));
        window.addBox = (color, x, y, parent = scene.root) =>
          parent
            .addChild(new hz.Sprite(textureOf([[color]]), { x, y, scaleX: 40, scaleY: 40 }))
            .addComponent(new RigidBody());
        window.splitScreen = () => {
          scene.views[0].viewport = new hz.Rect(0, 0, 200, 300);
          Object.assign(scene.camera, { x: 100, y: 150 });
          const { camera } = scene.addView({ viewport: new hz.Rect(200, 0, 200, 300) });
          Object.assign(camera, { x: 500, y: 60, zoom: 2 });
        };
        window.advance = (count) => {
          for (let frame = 0; frame < count; frame++) app.step(frame < count - 1 ? 1 / 15 : 1 / 60);
        };
      });
      await run(page);
    }),
  );

const positionsOf = (page) => page.evaluate(() => (advance(12), boxes.map(({ position }) => ({ ...position }))));

function assertAt(positions, expected) {
  for (const [index, [x, y]] of expected.entries()) {
    near(positions[index].x, x, 3);
    near(positions[index].y, y, 3);
  }
}

sceneTest('a sprite is drawn at the position and angle of its body, under a turned parent too', async (page) => {
  const seen = await page.evaluate(() => {
    const parent = scene.root.addChild(new hz.SceneNode({ x: 250, y: 100, rotation: 1 }));
    const bodies = [addBox(0xff0000, 100, 250), addBox(0x00ff00, 100, 50, parent)];
    for (const body of bodies) Object.assign(body, { velocity: { x: 40, y: 0 }, angularVelocity: 3 });
    return [3, 4, 8].map((count) => {
      advance(count);
      return bodies.map(({ position, angle }) => {
        const at = (x, y) =>
          hex(
            position.x + x * Math.cos(angle) - y * Math.sin(angle),
            position.y + x * Math.sin(angle) + y * Math.cos(angle),
          );
        const inside = [at(17, 17), at(-17, 17), at(-17, -17), at(17, -17)];
        const isClear = [at(23, 0), at(0, 23), at(-23, 0), at(0, -23)].every((color) => color !== inside[0]);
        return [[...new Set(inside)].join(), isClear, Math.round(position.y / 50)];
      });
    });
  });
  assert.equal(
    seen.map((frame) => frame.map(([color, isClear]) => `${color} ${isClear}`).join()),
    Array(3).fill('ff0000 true,00ff00 true'),
  );
  assert.ok(seen[2][0][2] < seen[0][0][2], 'the bodies fell');
});

sceneTest("the inspector's Colliders button draws bodies and joints in each view", async (page) => {
  await page.evaluate(() => {
    splitScreen();
    addBox(0x202020, 100, 40);
    addBox(0x202020, 100, 180).node.addComponent(new RopeJoint({ otherAnchor: { x: 100, y: 280 } }));
    addBox(0x202020, 500, 70).node.addComponent(new RopeJoint({ otherAnchor: { x: 500, y: 130 } }));
    app.pushOverlay(new Inspector());
    app.step(1 / 60);
  });
  // In each view: a box's side, a rope, and the top of the ground.
  const points = [
    [120, 40],
    [100, 240],
    [30, 20],
    [340, 170],
    [300, 250],
    [220, 70],
  ];
  const see = () => page.evaluate((all) => (app.step(0), all.map(([x, y]) => hex(x, y))), points);
  const outlines = ['ff8fd8', 'ffd166', '7fd962'];
  assert.not((await see()).some((color) => outlines.includes(color)));
  await page.locator('.lil-gui').getByRole('button', { name: 'Colliders', exact: true }).click();
  assert.equal(await see(), [...outlines, ...outlines]);
  await keepScreenshot(page, 'physics-inspector');
});

/** A box at (100, 40), which is (100, 260) in the page, and one at (500, 40), which is (300, 190). */
const addDraggables = (page) =>
  page.evaluate(() => {
    splitScreen();
    enableDragging(scene);
    window.boxes = [addBox(0xff0000, 100, 40), addBox(0x00ff00, 500, 40)];
    app.step(1 / 60);
  });

sceneTest('the mouse lifts a body in either view, and the body falls when it is let go', async (page) => {
  await addDraggables(page);
  for (const [from, to, expected] of [
    [
      [100, 260],
      [60, 100],
      [
        [60, 200],
        [500, 40],
      ],
    ],
    [
      [300, 190],
      [340, 70],
      [
        [60, 40],
        [520, 100],
      ],
    ],
  ]) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
    assertAt(await positionsOf(page), expected);
    await page.mouse.up();
    await page.evaluate(() => advance(12));
  }
  assertAt(await positionsOf(page), [
    [60, 40],
    [520, 40],
  ]);
});

sceneTest(
  'two fingers each hold a body, in two views, and let go one at a time',
  async (page) => {
    await addDraggables(page);
    await page.touch.begin([0, 100, 260], [1, 300, 190]);
    await page.touch.move([0, 140, 200], [1, 260, 50]);
    assertAt(await positionsOf(page), [
      [140, 100],
      [480, 110],
    ]);
    assert.equal(await page.evaluate(() => (app.step(0), [hex(140, 100), hex(260, 250)])), ['ff0000', '00ff00']);
    await page.touch.end(0);
    assertAt(await positionsOf(page), [
      [140, 40],
      [480, 110],
    ]);
    await page.touch.cancel();
    assertAt(await positionsOf(page), [
      [140, 40],
      [480, 40],
    ]);
  },
  { hasTouch: true },
);

sceneTest('an on-demand app runs until its bodies sleep, and again after an impulse', async (page) => {
  const untilStopped = async () => {
    await page.waitForFunction(() => box.isSleeping);
    return page.evaluate(async () => {
      await frames(3);
      const { frameCount } = app;
      await frames(10);
      return [app.frameCount - frameCount, Math.round(box.node.y)];
    });
  };
  await page.evaluate(() => {
    window.box = addBox(0xff0000, 100, 60);
    Object.assign(app, { onDemand: true }).run();
  });
  assert.equal(await untilStopped(), [0, 40]);
  await page.evaluate(() => box.applyImpulse({ x: box.mass * 100, y: 0 }));
  assert.equal(await untilStopped(), [0, 40]);
  assert.ok((await page.evaluate(() => box.node.x)) > 110);
});

sceneTest('bodies go on falling while the context is lost, and are drawn where they landed', async (page) => {
  const seen = await page.evaluate(async () => {
    const { node } = addBox(0xff0000, 100, 200);
    app.step(0);
    const before = hex(100, 200);
    await loseAndRestore(app.window, () => advance(20));
    const y = Math.round(node.y);
    app.step(0);
    return [before, y, hex(100, 200), hex(100, 40)];
  });
  assert.equal(seen, ['ff0000', 40, '000000', 'ff0000']);
});

/** Runs in the page. A `LoadingLayer` lists its failures in `errors`, and then sets `version`. */
function startLoading(timeout) {
  window.errors = [];
  const onFailed = ([{ name, message }]) => errors.push(`${name}: ${message}`);
  const onLoaded = ({ physics }) => (window.version = physics.version);
  start().pushLayer(new hz.LoadingLayer({ physics: physicsAsset() }, onLoaded, { onFailed, timeout }));
  app.run();
}

const nextError = async (page) => (await page.waitForFunction(() => errors.pop())).jsonValue();
const release = async (file) => sendScript(library)(await file.asked);

test('a library that is late fails at the timeout, and a retry gets the same download', (open) => {
  const file = heldFile();
  return withPhysicsSite({ script, files: { 'rapier.js': file } }, async ({ base, requests }) => {
    const page = await open({ url: base });
    await page.evaluate(startLoading, 0.2);
    assert.match(await nextError(page), /^AssetError: Could not load "physics".*did not arrive within 0.2 seconds/);
    await release(file);
    while (!(await page.evaluate(() => window.version))) await page.mouse.click(50, 50, { delay: 50 });
    assert.is(requests.filter((path) => path === 'rapier.js').length, 1);
  });
});

test('an app that closes during the load hears nothing of it, and the next app gets the library', (open) => {
  const file = heldFile();
  return withPhysicsSite({ script, files: { 'rapier.js': file } }, async ({ base }) => {
    const page = await open({ url: base });
    await page.evaluate(startLoading);
    await file.asked;
    await page.evaluate(() => (app.close(), hz.loaderOf(app).idle()));
    await release(file);
    const heard = await page.evaluate(async () => {
      const { physics } = await hz.loaderOf(start()).load({ physics: physicsAsset() });
      return [errors, window.version ?? 'nothing', physics.version];
    });
    assert.equal(heard, [[], 'nothing', '0.20.0']);
  });
});

for (const isAllowed of [false, true]) {
  test(`a Content-Security-Policy ${isAllowed ? 'with' : 'without'} 'wasm-unsafe-eval' ${isAllowed ? 'is enough' : 'is named in the error'}`, (open) => {
    const policy = `default-src 'self' 'unsafe-inline' ${isAllowed ? "'wasm-unsafe-eval'" : ''}; img-src data:`;
    const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
    return withPhysicsSite({ script, head }, async ({ base }) => {
      const page = await open({ url: base });
      await page.evaluate(startLoading);
      const outcome = await page.evaluate(async () => {
        while (!window.version && errors.length === 0) await frames(1);
        return window.version ?? errors[0];
      });
      assert.match(outcome, isAllowed ? '0.20.0' : /^AssetError: .*did not start.*must allow 'wasm-unsafe-eval'/);
    });
  });
}

test.run();
