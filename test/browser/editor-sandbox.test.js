import { readFileSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { editorUserOf } from '../support/editor-user.js';
import { hostGallery, hostSite, PHONE } from '../support/gallery.js';

const test = browserSuite();
const openExample = hostGallery(test);
const openPage = hostSite(test);

test("the static sandbox's editor saves in the browser and by download, and can restore its samples", async (open) => {
  const page = await openExample(open, 'hello', { viewport: { width: 1280, height: 800 } });
  await page.getByRole('link', { name: 'Editor', exact: true }).click();
  const user = editorUserOf(page);
  const savedTile = page.getByRole('option', { name: 'a-test' });
  await page.getByRole('listbox', { name: 'Assets' }).getByRole('option').first().waitFor();
  await user.createFile('Alt+N', 'assets/a-test.scene.json');
  await page.getByLabel('Search assets').fill('valley.png');
  await user.dragAsset('valley.png', 300, 200);
  await user.press('Mod+S');
  const text = await user.sceneText();
  assert.match(text, '"address": "valley.png"');

  await page.reload();
  await user.untilOpen();
  assert.equal([await user.sceneText(), await page.getByLabel('(unsaved)').count()], [text, 0]);
  await page.getByRole('menuitem', { name: 'File' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download scene').click()]);
  assert.is(readFileSync(await download.path(), 'utf8'), text);

  await savedTile.waitFor();
  page.once('dialog', (dialog) => dialog.accept());
  await user.click('Restore the samples');
  await savedTile.waitFor({ state: 'detached' });
});

test('a phone shows the whole editor, and says that it is made for a desktop', async (open) => {
  const page = await openPage(open, 'editor.html', PHONE);
  await page.getByText('The editor is made for a desktop').waitFor();
  const { x, width } = await page.getByRole('button', { name: /^Play/ }).first().boundingBox();
  assert.ok(x + width <= (await page.evaluate(() => visualViewport.width)));
});

test.run();
