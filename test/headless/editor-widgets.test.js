import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { editorRig } from '../support/editor-rig.js';
import { loadScene, sceneText } from '../support/scene-files.js';

const designSize = { width: 640, height: 360 };
const PATH = 'hud.scene.json';
const pin = (id, properties) => [{ id, type: 'Pin', properties }];
const HUD = sceneText([
  { id: 'root', type: 'Node', properties: { name: 'hud' }, components: [{ id: 'theme', type: 'Theme' }] },
  { id: 'menu', type: 'Column', properties: { x: 30, y: 40 }, components: pin('corner', { right: 10, top: 20 }) },
  { id: 'play', parent: 'menu', type: 'Button', properties: { text: 'Play' } },
  { id: 'music', parent: 'menu', type: 'Toggle', properties: { text: 'Music' } },
  { id: 'bar', type: 'ProgressBar', components: pin('edge', { left: 5, right: 5, bottom: 5 }) },
  { id: 'tabs', type: 'Tabs' },
  { id: 'page', parent: 'tabs', type: 'Caption', properties: { name: 'One', text: 'Hello' } },
  { id: 'scroll', type: 'ScrollView', properties: { height: 30 } },
]);

/** The class, text and rectangle of each node under "hud", after a frame. */
function boxesIn(app, scene) {
  app.step(1 / 60);
  const round = ({ x, y, width, height }) => [x, y, width, height].map((each) => Math.round(each * 1000) / 1000 + 0);
  const nodes = scene.root.findAll(({ name }) => name === 'hud')[0].findAll(() => true);
  return nodes
    .map((node) => `${node.constructor.name} ${node.text ?? ''} ${round(node.boundingBox).join()}`)
    .join('\n');
}

async function assertSameAsGame(editor) {
  const game = new hz.Application(new hz.HeadlessWindow(designSize));
  const scene = game.pushLayer(new hz.SceneLayer());
  scene.root.addChild((await loadScene(editor.sceneText)).instantiate().root);
  const preview = [...editor.layers].find(({ name }) => name === 'Preview');
  assert.snapshot(boxesIn(editor, preview), boxesIn(game, scene));
}

const change = (id, properties) => ['setProperties', { changes: [[id, properties]] }];
const EDITS = {
  'a longer text in a pinned column': change('play', { text: 'Play the whole game from its start' }),
  'a moved parent': change('root', { x: 50, scaleX: 2 }),
  'a moved pinned node': change('menu', { x: 0 }),
  'a pin that stops stretching': change('edge', { right: undefined }),
  'another theme': change('theme', { controlHeight: 20 }),
  'a renamed page': change('page', { name: 'Another name' }),
  'removed pins': ['removeComponents', ['corner', 'edge']],
  'a new pin': ['addComponent', { ids: ['tabs'], type: 'Pin' }],
  'a child that leaves a pinned column for a scroll view': ['moveNodes', { ids: ['music'], parent: 'scroll' }],
  'a new page': ['addNode', { type: 'Button', parent: 'tabs' }],
};

for (const [what, [command, value]] of Object.entries(EDITS))
  test(`the viewport shows widgets as a game of the design size does, after ${what} and its undo`, async () => {
    const { editor, run, close } = await editorRig({ [PATH]: HUD }, { designSize });
    await run('open', PATH);
    const before = editor.sceneText;
    await run(command, value);
    assert.is.not(editor.sceneText, before);
    await assertSameAsGame(editor);
    await run('undo');
    await assertSameAsGame(editor);
    await close();
  });

test.run();
