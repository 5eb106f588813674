import * as hz from 'hazel-web';
import { editorRig } from './editor-rig.js';
import { memoryFiles } from './memory-files.js';
import { sceneText } from './scene-files.js';

export const ROOT = { id: 'root', type: 'Node' };

/** The record of a white square of 40 by 40, which is named by its id. */
export const square = (id, properties = {}, rest = {}) => ({
  id,
  type: 'ColorNode',
  properties: { name: id, width: 40, height: 40, ...properties },
  ...rest,
});

/** A headless editor at a zoom of 1, on a scene of `ROOT` and these nodes. Points are `[x, y]` in the world. */
export async function viewportRig(nodes, { files = {}, url, project, settings } = {}) {
  const level = sceneText([ROOT, ...nodes], settings && { scene: settings });
  const rig = await editorRig(memoryFiles({ 'level.scene.json': level, ...files }, { url }), project);
  const { editor } = rig;
  await rig.run('open', 'level.scene.json');
  editor.execute('resetZoom');
  editor.step(0);
  const preview = [...editor.layers].find(({ name }) => name === 'Preview');
  const viewOf = ([x, y]) => Object.values(preview.camera.worldToView({ x, y }));
  const send = (event) => {
    editor.window.send(event);
    editor.step(0);
  };
  const down = (point, keys, button = 'left') => send(new hz.MouseButtonPressedEvent(button, ...viewOf(point), keys));
  const move = (point, keys) => send(new hz.MouseMovedEvent(...viewOf(point), keys));
  const up = (point, keys, button = 'left') => send(new hz.MouseButtonReleasedEvent(button, ...viewOf(point), keys));
  const recordOf = (id) => rig.nodes().find((node) => node.id === id);
  return {
    ...rig,
    ...{ preview, viewOf, send, down, move, up, recordOf },
    live: (name) => preview.root.findByName(name),
    stored: (id) => recordOf(id).properties ?? {},
    set: (id, changes) => editor.execute('setProperties', { changes: [[id, changes]] }),
    click(point, keys) {
      down(point, keys);
      up(point, keys);
      return editor.selection;
    },
    drag(from, to, keys) {
      down(from, keys);
      move([from[0] + 7, from[1] + 7], keys);
      move(to, keys);
      up(to, keys);
    },
    press(code, keys) {
      send(new hz.KeyPressedEvent(code, keys));
      send(new hz.KeyReleasedEvent(code, keys));
    },
  };
}
