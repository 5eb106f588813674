import * as assert from 'uvu/assert';
import { editorSuite } from '../support/editor-page.js';
import { sceneText } from '../support/scene-files.js';

const test = editorSuite();
const files = { 'level.scene.json': sceneText([{ id: 'root', type: 'Node' }]) };

test('the editor opens with its five panels', async (openEditor) => {
  const page = await openEditor({ files, scene: 'level.scene.json' });
  assert.equal((await page.getByRole('tab').allTextContents()).sort(), [
    'Assets',
    'Console',
    'Hierarchy',
    'Properties',
    'Viewport',
  ]);
  await page.screenshot({ path: 'out/screenshots/editor.png' });
});

test.run();
