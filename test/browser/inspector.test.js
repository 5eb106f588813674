import { readFileSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { bundleForPage } from '../support/bundle.mjs';
import { hostGallery, keepScreenshot } from '../support/gallery.js';

const test = browserSuite();
const openExample = hostGallery(test);
const HOSTILE = '<img src=x onerror="alert(1)">';
let script;

test.before(async () => {
  const entry = `import * as hz from 'hazel-web';
    import { Inspector } from 'hazel-web/inspector';
    Object.assign(window, { tools: { hz, Inspector } });`;
  script = await bundleForPage(entry, { format: 'iife' });
});

async function openInspected(open) {
  const page = await open();
  await page.addScriptTag({ content: script });
  await page.evaluate((hostile) => {
    const { hz, Inspector } = tools;
    window.app = new hz.Application(new hz.CanvasWindow('canvas'));
    window.scene = app.pushLayer(new hz.SceneLayer({ name: 'World' }));
    window.heard = [];
    window.updates = [];
    scene.gravity = 5;
    scene.onEvent = (event) => heard.push(event.type);
    scene.onUpdate = (dt) => updates.push(dt);
    scene.onInspect = (panel) => panel.number(scene, 'gravity');
    const group = scene.root.addChild(new hz.SceneNode({ name: hostile }));
    window.crate = group.addChild(new hz.ColorNode(0x404040, { name: 'crate', x: 100, y: 100, width: 60, height: 60 }));
    crate.mood = new hz.StateMachine('calm').addState('cross').addEvent('poke', 'calm', 'cross');
    crate.addListener(
      new hz.TouchOneByOneListener({ hitTest: true, swallow: true, onBegan: () => crate.mood.doEvent('poke') }),
    );
    hz.addCollider(crate, { shape: hz.circleShape(20) });
    scene.root.addChild(
      new hz.Sprite(new hz.Texture({ width: 500, height: 500, pixels: new Uint8Array(1e6) }), { x: 600 }),
    );
    window.inspector = app.pushOverlay(new Inspector());
    app.run();
  }, HOSTILE);
  return page;
}

const press = (page, name) => page.locator('.lil-gui').getByRole('button', { name, exact: true }).click();
const field = (page, name) =>
  page.getByRole('textbox', { name, exact: true }).or(page.getByRole('spinbutton', { name, exact: true }));
const sees = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
const colorAt = (page, x, y) => page.evaluate(([x, y]) => (app.step(0), hex(x, y)), [x, y]);

test('picks a node under a modal without the game hearing, edits it, and shows names as text', async (open) => {
  const page = await openInspected(open);
  await page.evaluate(
    () =>
      void app.pushOverlay(
        Object.assign(new tools.hz.Layer({ modal: true }), { onEvent: (event) => heard.push(event.type) }),
      ),
  );
  await press(page, 'Pick');
  await page.mouse.click(100, 200);
  await sees(page, '.hz-selected', 'ColorNode "crate"');
  await sees(page, '.hz-components', 'ColliderComponent');
  await field(page, 'x').fill('150');
  await field(page, 'gravity').fill('9');
  assert.equal(await page.evaluate(() => [crate.x, scene.gravity, heard]), [150, 9, []]);
  assert.is(await colorAt(page, 120, 100), 'ffb454');
  await page.evaluate(() => (crate.y = 123));
  await page.waitForFunction(() => [...document.querySelectorAll('input')].some(({ value }) => Number(value) === 123));

  await press(page, `SceneNode ${JSON.stringify(HOSTILE)} (1)`);
  await sees(page, '.lil-title', 'onerror');
  assert.is(await page.locator('img').count(), 0);
  await page.locator('.lil-title', { hasText: 'More' }).click();
  await field(page, 'width').fill('-5');
  await sees(page, '.hz-problem', 'node.width must be');
});

test('picks an emitter by a particle, in any space, and says when nothing is there', async (open) => {
  const page = await openInspected(open);
  await page.evaluate(() => {
    const group = scene.root.addChild(new tools.hz.SceneNode({ x: 20, y: 20, scaleX: 2, scaleY: 2 }));
    for (const [index, space] of ['world', 'parent', 'local'].entries()) {
      const still = { burst: 1, speed: 0, lifespan: 1e6 };
      group.addChild(new tools.hz.ParticleEmitter({ ...still, name: space, space, x: 10 + 30 * index, y: 90 }));
    }
  });
  for (const [index, space] of ['world', 'parent', 'local'].entries()) {
    await press(page, 'Pick');
    await page.mouse.click(43 + 60 * index, 100);
    await sees(page, '.hz-selected', `ParticleEmitter "${space}"`);
  }
  await press(page, 'Pick');
  await sees(page, '.hz-pick', 'Press a node');
  await page.mouse.click(70, 100);
  await sees(page, '.hz-pick', 'No node is there');
});

test('shows who took a click, state machines, outlines, draw calls and texture memory', async (open) => {
  const page = await openInspected(open);
  await page.locator('.lil-title', { hasText: 'State machines' }).click();
  await sees(page, '.hz-machines', '[calm] cross');
  await page.mouse.click(100, 200);
  await sees(page, '.hz-stop', 'TouchOneByOneListener on ColorNode "crate": swallowed');
  await sees(page, '.hz-machines', 'calm [cross]');
  await sees(page, '.hz-key', 'World · render');
  assert.equal([await colorAt(page, 70, 80), await colorAt(page, 118, 100)], ['404040', '404040']);
  await press(page, 'Bounds');
  await press(page, 'Colliders');
  assert.is.not(await colorAt(page, 70, 80), '404040');
  assert.is(await colorAt(page, 118, 100), '7fd962');
  await page.waitForTimeout(250);
  assert.is(await field(page, 'draw calls').inputValue(), '1');
  assert.match(await field(page, 'textures').inputValue(), /^\d+, 1\.\d\d MB$/);

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save profile')]);
  assert.ok(JSON.parse(readFileSync(await download.path(), 'utf8')).traceEvents.some(({ name }) => name === 'World'));
});

test('pauses, steps and slows; its own input stays out of the game and the rest gets in; it leaves no trace', async (open) => {
  const page = await openInspected(open);
  await press(page, 'Pause');
  const count = await page.evaluate(() => updates.length);
  await page.evaluate(() => frames(4));
  await press(page, 'Step');
  assert.equal(await page.evaluate((count) => updates.slice(count), count), [1 / 60]);

  await field(page, 'speed').fill('');
  await page.keyboard.type('0.1');
  await page.mouse.wheel(0, 40);
  await page.getByRole('checkbox', { name: 'moves' }).click();
  await press(page, 'Resume');
  await page.evaluate(() => frames(5));
  assert.equal(await page.evaluate(() => heard), []);
  assert.ok(await page.evaluate(() => updates.slice(-3).every((dt) => dt > 0 && dt <= 0.0101)));
  await page.keyboard.press('Space');
  assert.equal(await page.evaluate(() => heard), ['KeyPressed', 'KeyTyped', 'KeyReleased']);

  await press(page, 'Pause');
  await page.evaluate(() => app.popOverlay(inspector));
  const frame = await page.evaluate(() => app.frameCount);
  await page.waitForFunction((frame) => app.frameCount > frame, frame);
  assert.is(await page.locator('.lil-gui').count(), 0);
  assert.equal(await page.evaluate(() => Object.keys(app.window.gl)), []);
});

test('one key opens it in the sandbox, where a run is recorded, saved, loaded and replayed', async (open) => {
  // A small canvas spares the software rasteriser, since the run is played twice.
  const page = await openExample(open, 'shooter', { viewport: { width: 1020, height: 600 } });
  const load = async (buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Load')]);
    await chooser.setFiles({ name: 'recording.json', mimeType: 'application/json', buffer });
  };
  await page.keyboard.press('Backquote');
  await press(page, 'Record');
  await sees(page, '.hz-status', 'Recording.');
  await page.waitForFunction(() => window.app?.frameCount > 20);
  await page.mouse.click(...page.at(400, 300));
  await page.keyboard.press('Enter');
  await press(page, 'Pause');
  await press(page, 'Colliders');
  await press(page, 'Pick');
  const turret = await page.evaluate(() => app.round.turret.localToView({ x: 5, y: 0 }));
  await page.mouse.click(...page.at(turret.x, turret.y));
  await page.waitForTimeout(250);
  await keepScreenshot(page, 'inspector');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save')]);
  const file = readFileSync(await download.path());
  assert.match(String(file), 'MouseButtonPressed');

  await load(file.subarray(0, 200));
  await sees(page, '.hz-problem', 'This recording is damaged');
  await load(file);
  const frames = JSON.parse(file).checksums.length;
  await sees(page, '.hz-status', `Replayed ${frames} of ${frames} frames. No difference.`);
  await page.keyboard.press('Backquote');
  assert.is(await page.locator('.lil-gui').count(), 0);
});

test('two inspectors can close in the order that they opened, and leave the pace and the context as they were', async (open) => {
  const page = await openInspected(open);
  await press(page, 'Pause');
  const ownNames = await page.evaluate(() => {
    const second = app.pushOverlay(new tools.Inspector());
    app.popOverlay(inspector);
    app.popOverlay(second);
    updates.length = 0;
    return Object.keys(app.window.gl).filter((name) => name.startsWith('draw'));
  });
  assert.equal(ownNames, []);
  await page.waitForFunction(() => updates.length > 0);
});

test('the texture memory counts each format, attachment and sample', async (open) => {
  const page = await openInspected(open);
  await page.evaluate(() => {
    const { gl } = app.window;
    const size = { width: 1000, height: 1000 };
    // 8 + 1 + 4 bytes a pixel in textures, and four times that in samples.
    window.kept = new tools.hz.Framebuffer({ ...size, attachments: ['rgba16f', 'r8'], depth: 'texture', samples: 4 });
    kept.bind(gl);
    kept.unbind(gl);
  });
  await page.waitForFunction(() =>
    [...document.querySelectorAll('input')].some(({ value }) => /, 66\.\d\d MB/.test(value)),
  );
});

test.run();
