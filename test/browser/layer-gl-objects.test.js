import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';

const test = browserSuite();
const html = '<canvas style="display:block;width:8px;height:8px"></canvas>';

test('onCreateGl and onFreeGl come in pairs through pops, pushes, a loss and closing', async (open) => {
  const page = await open({ html });
  const steps = await page.evaluate(async () => {
    start();
    const log = [];
    const steps = {};
    const after = async (name, act) => {
      await act();
      steps[name] = log.splice(0).join();
    };
    let buffer;
    const layer = layerWith({ onRender: (gl) => log.push(gl.isBuffer(buffer) ? 'draw' : 'draw stale') });
    hz.addLayerHooks(layer, {
      onCreateGl(gl) {
        buffer = gl.createBuffer();
        gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
        log.push('create');
      },
      onFreeGl(gl) {
        log.push(gl.isBuffer(buffer) ? 'free live' : 'free lost');
        gl.deleteBuffer(buffer);
      },
    });
    const pushAndDraw = () => [app.pushLayer(layer), app.step(0), app.step(0)];
    await after('neverDrawn', () => app.popLayer(app.pushLayer(layer)));
    await after('pushed', pushAndDraw);
    await after('popped', () => app.popLayer(layer));
    await after('pushedAgain', pushAndDraw);
    await after('lost', () => loseAndRestore(app.window, () => app.step(0)));
    await after('restored', () => app.step(0));
    await after('poppedWhileLost', () => loseAndRestore(app.window, () => app.popLayer(layer)));
    await after('closed', () => [pushAndDraw(), app.close()]);
    return steps;
  });
  assert.equal(steps, {
    neverDrawn: '',
    pushed: 'create,draw,draw',
    popped: 'free live',
    pushedAgain: 'create,draw,draw',
    lost: 'free lost',
    restored: 'create,draw',
    poppedWhileLost: 'free lost',
    closed: 'create,draw,draw,free live',
  });
});

test('onFreeGl alone runs for a layer that was never drawn, and once for a loss', async (open) => {
  const page = await open({ html });
  const log = await page.evaluate(async () => {
    start();
    const log = [];
    const layer = app.pushLayer(new hz.Layer());
    hz.addLayerHooks(layer, { onFreeGl: (gl) => log.push(gl.isContextLost() ? 'lost' : 'live') });
    app.popLayer(layer);
    app.pushLayer(layer);
    await loseAndRestore(app.window, () => [app.popLayer(layer), app.pushLayer(layer)]);
    app.close();
    return log;
  });
  assert.equal(log, ['live', 'lost', 'live']);
});

test('what onCreateGl does to the state does not spoil the first frame of a scene', async (open) => {
  const page = await open({ html });
  const color = await page.evaluate(() => {
    start();
    const scene = app.pushLayer(new hz.SceneLayer());
    scene.root.addChild(new hz.ColorNode(0xff0000, { x: 4, y: 4, width: 8, height: 8 }));
    hz.addLayerHooks(scene, {
      onCreateGl(gl) {
        gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
        gl.viewport(0, 0, 1, 1);
        gl.colorMask(false, false, false, false);
      },
    });
    app.step(0);
    return hex(6, 6);
  });
  assert.is(color, 'ff0000');
});

test.run();
