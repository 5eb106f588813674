import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import * as assert from 'uvu/assert';
import { editorSuite } from '../support/editor-page.js';
import { near } from '../support/near.js';
import { sceneText } from '../support/scene-files.js';

const test = editorSuite();
const [RED, FRAME, SELECTION] = [
  [255, 0, 0],
  [0x2d, 0x31, 0x3a],
  [0x6c, 0xb0, 0xff],
];

const LEVEL = sceneText([
  { id: 'root', type: 'Node' },
  { id: 'box', type: 'ColorNode', properties: { color: '#ff0000', x: 200, y: 200, width: 120, height: 120 } },
]);

test('the mouse, the keys, the toolbar and a drop edit the scene, at a pixel ratio of 2', async (openEditor) => {
  const files = { 'level.scene.json': LEVEL, 'plain.png': readFileSync('test/fixtures/images/plain.png') };
  const page = await openEditor({ files, scene: 'level.scene.json', deviceScaleFactor: 2 });
  const { mouse, keyboard } = page;
  const canvas = page.locator('.hz-canvas');
  const area = await canvas.boundingBox();
  /** The place on the page of a point of the world. */
  const at = async (x, y) => {
    const [center, zoom] = await page.evaluate(() => [parts.viewport.center, parts.viewport.settings.zoom.value]);
    return [area.x + area.width / 2 + (x - center.x) * zoom, area.y + area.height / 2 - (y - center.y) * zoom];
  };
  const colorAt = async (...point) => {
    const [x, y] = await at(...point);
    await page.settle();
    const clip = { x: Math.round(x), y: Math.round(y), width: 1, height: 1 };
    return [...PNG.sync.read(await page.screenshot({ clip })).data.subarray(0, 3)];
  };
  const stored = (index) => page.evaluate((at) => JSON.parse(editor.sceneText).nodes[at].properties, index);
  const pull = async (from, to) => {
    await mouse.move(...(await at(...from)));
    await mouse.down();
    await mouse.move(...(await at(...to)), { steps: 2 });
  };

  await page.getByRole('button', { name: 'Show grid' }).click();
  await page.getByRole('button', { name: 'Snap' }).click();
  await page.getByLabel('Grid', { exact: true }).fill('50');
  await keyboard.press('Enter');
  await pull([170, 170], [478, 262]);
  await mouse.up();
  near(await stored(1), { x: 500, y: 300 });
  assert.equal([await colorAt(470, 270), await colorAt(170, 170)], [RED, FRAME]);

  await pull([470, 270], [170, 170]);
  await keyboard.press('Escape');
  await mouse.up();
  await keyboard.press('ArrowRight');
  near(await stored(1), { x: 501, y: 300 });

  await keyboard.press('e');
  await keyboard.press('0');
  await page.getByRole('button', { name: 'Rotate tool', pressed: true }).waitFor();
  await pull([501, 240], [561, 300]);
  assert.is(
    await canvas.evaluate(async ({ style }) => (await new Promise(requestAnimationFrame), style.cursor)),
    'grabbing',
  );
  await mouse.up();
  assert.is((await stored(1)).rotation, Math.PI / 2);

  const [x, y] = await at(300, 400);
  const targetPosition = { x: x - area.x + 9, y: y - area.y - 9 };
  await page.getByRole('option', { name: /plain/ }).dragTo(canvas, { targetPosition });
  await page.settle();
  near(await stored(2), { x: 300, y: 400 });

  await page.evaluate(async () => {
    const { canvas } = editor.window;
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const event = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    await Promise.all([event('webglcontextlost'), extension.loseContext()]);
    await Promise.all([event('webglcontextrestored'), extension.restoreContext()]);
  });
  assert.equal(await colorAt(480, 280), RED);
  near(await colorAt(300, 400), SELECTION, 8);
  const frames = () => page.settle().then(() => page.evaluate(() => editor.frameCount));
  assert.is(await frames(), await frames());
  assert.equal(await page.evaluate(() => editor.messages), []);
});

test.run();
