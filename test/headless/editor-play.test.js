import * as hz from 'hazel-web';
import * as physics from 'hazel-web/physics';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { editorRig } from '../support/editor-rig.js';
import { Spin, spinSchema } from '../support/scene-classes.js';
import { sceneText } from '../support/scene-files.js';

const { Application, audioOf, HeadlessWindow, KeyPressedEvent, KeyReleasedEvent, Layer, onAppCreated, pauseApp } = hz;
const WHEEL = sceneText([{ id: 'wheel', type: 'Node', components: [{ id: 'spin', type: 'Spin' }] }]);
const FILES = {
  'a.scene.json': sceneText([
    { id: 'root', type: 'Node' },
    { id: 'one', prefab: 'wheel.scene.json' },
  ]),
  'wheel.scene.json': WHEEL,
};
const schemas = [spinSchema];
const nextFrames = () => new Promise((resolve) => setTimeout(resolve, 40));

/** Plays a game that `build` fills, and has no use for the scene. */
async function playing(build) {
  const play = (window) => {
    const game = new Application(window);
    build(game);
    return game;
  };
  const rig = await editorRig(FILES, { schemas, play });
  await rig.run('play');
  return rig;
}

const layerWith = (hooks) => Object.assign(new Layer(), hooks);
const fail = (text) => () => {
  throw new Error(text);
};

test('Play and saving name the built-in kinds that the scene uses and the list of the game lacks', async () => {
  const filters = [{ $type: 'BlurFilter' }];
  const files = {
    'a.scene.json': sceneText([
      { id: 'root', type: 'Node', components: [{ id: 'spin', type: 'Spin' }] },
      { id: 'one', prefab: 'lamp.scene.json' },
    ]),
    'lamp.scene.json': sceneText([
      { id: 'lamp', type: 'ColorNode', properties: { filters }, components: [{ id: 'body', type: 'RigidBody' }] },
    ]),
  };
  const warningsWith = async (listed) => {
    const play = (window) => new Application(window);
    const { editor, run, close } = await editorRig(files, { schemas: [spinSchema, ...listed], play });
    for (const command of ['play', 'stop', 'save']) await run(command);
    const { messages } = editor;
    await close();
    return messages.flatMap((text) => text.split('"schemas" lists ').slice(1));
  };
  const missing = 'blurFilterSchema from hazel-web, and rigidBodySchema from hazel-web/physics.';
  assert.equal(await warningsWith([hz.colorNodeSchema]), [missing, missing]);
  assert.equal(await warningsWith([hz.colorNodeSchema, hz.blurFilterSchema, ...physics.physicsSchemas]), []);
  assert.equal(await warningsWith([]), []);
});

test('each built-in schema is exported under the name that this warning gives it', () => {
  const exported = { ...hz, ...physics };
  for (const schema of [...hz.builtInSchemas, ...physics.physicsSchemas]) {
    const name = schema.type.replace(/^./, (first) => first.toLowerCase()) + (schema.role === 'asset' ? 'Asset' : '');
    assert.is(exported[`${name}Schema`], schema, name);
  }
});

test('Play runs the unsaved scene, and Stop gives back the document, selection and history', async () => {
  const { editor, run, files } = await editorRig(FILES, { schemas, designSize: { width: 320, height: 200 } });
  const saved = editor.sceneText;
  await run('select', ['one']);
  await run('setProperties', { changes: [['one/spin', { speed: 6 }]] });
  const edited = editor.sceneText;
  await run('play');
  const { game } = editor;
  await run('step');
  await run('step');
  const [spin] = [...game.layers].flatMap((layer) => [...layer.componentsOf(Spin)]);
  assert.equal([spin.node.rotation, game.window.width], [6 / 60, 320]);
  await run('delete');
  await run('stop');
  assert.equal([game.isClosed, editor.game, editor.sceneText, editor.selection], [true, undefined, edited, ['one']]);
  await run('undo');
  assert.equal([editor.sceneText, files.texts.get('a.scene.json')], [saved, FILES['a.scene.json']]);
});

test('a pause holds the sounds, takes no new press and lets a held key go', async () => {
  const layer = new Layer();
  const { editor, run } = await playing((game) => game.pushLayer(layer));
  const { window } = editor.game;
  window.send(new KeyPressedEvent('KeyA'));
  await run('pause');
  assert.ok(audioOf(editor.game).master.paused);
  window.send(new KeyReleasedEvent('KeyA'), new KeyPressedEvent('KeyB'));
  await run('play');
  const { master } = audioOf(editor.game);
  assert.equal([layer.input.isDown('KeyA'), layer.input.isDown('KeyB'), master.paused], [false, false, false]);
  await run('stop');
});

test('a constructor that logs and throws is reported, its game is closed, and editing goes on', async () => {
  let made;
  const { editor, run } = await playing((game) => {
    made = game;
    game.log.info('lives', { left: 3 });
    throw new Error('no start');
  });
  assert.equal([editor.messages, made.isClosed], [['lives {"left":3}', 'no start'], true]);
  await run('select', ['one']);
  assert.equal(editor.selection, ['one']);
});

test('errors that come on every frame get one line each', async () => {
  const { editor, run } = await playing((game) => {
    game.pushLayer(layerWith({ onUpdate: fail('first'), onDetach: fail('last') }));
    game.pushLayer(layerWith({ onUpdate: fail('second') }));
  });
  for (let frame = 0; frame < 3; frame++) await run('step');
  await run('stop');
  assert.equal(editor.messages, ['first', 'second', 'last']);
});

test('a scene that does not load in the game is reported with its line', async () => {
  const { editor, run } = await editorRig(FILES);
  await run('play');
  await run('step');
  assert.match(editor.messages.join('\n'), /wheel.scene.json, line \d+: .*no schema for the type "Spin"/);
  await run('stop');
});

test('a play that returns no app is reported', async () => {
  const { editor, run } = await editorRig(FILES, { schemas, play() {} });
  await run('play');
  assert.match(editor.messages[0], /play: expected an Application/);
});

test('Play ends when the game closes itself, when Stop comes before it starts, and when the editor closes', async () => {
  const { editor, run, close } = await playing(() => {});
  editor.game.close();
  await editor.idle();
  assert.is(editor.game, undefined);
  editor.execute('play');
  await run('stop');
  assert.is(editor.game, undefined);
  await run('play');
  const { game } = editor;
  await close();
  assert.ok(game.isClosed);
});

test('pauseApp keeps run() from stepping until it is ended', async () => {
  const app = new Application(new HeadlessWindow());
  const resume = pauseApp(app);
  app.run();
  await nextFrames();
  assert.is(app.frameCount, 0);
  resume();
  await new Promise((resolve) => app.addSystem({ onUpdate: resolve }));
  app.close();
});

test('pauseApp and onAppCreated refuse misuse', () => {
  const { window } = new Application(new HeadlessWindow());
  assert.throws(() => pauseApp(window), /pauseApp: expected an Application/);
  assert.throws(() => onAppCreated(window, () => {}), /already has its Application/);
  assert.throws(() => onAppCreated({}, () => {}), /expected a CanvasWindow or a HeadlessWindow/);
  assert.throws(() => onAppCreated(new HeadlessWindow()), /onAppCreated: callback/);
});

test.run();
