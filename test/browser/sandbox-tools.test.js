import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { hostGallery, keepScreenshot, PHONE } from '../support/gallery.js';
import { axeComplaints } from '../support/page-checks.js';

const test = browserSuite();
const openExample = hostGallery(test);
const inspectorOf = (page) => page.getByRole('region', { name: 'Inspector' });
const inspectorButton = (page, name) => inspectorOf(page).getByRole('button', { name, exact: true });

test("the inspector's key works from a checkbox, and after a replay the controls show what they did", async (open) => {
  const page = await openExample(open, 'dialogs');
  const control = (name, label) => page.getByRole('group', { name, exact: true }).getByLabel(label);
  await control('sky', 'claim').focus();
  await page.keyboard.press('Backquote');
  await Promise.all([page.waitForEvent('load'), inspectorButton(page, 'Record').click()]);
  await page.locator('.hz-status', { hasText: 'Recording' }).waitFor();
  await control('sky', 'priority').pressSequentially('5');
  await control('amber', 'swallow').uncheck();
  const frame = await page.evaluate(() => app.frameCount);
  await page.waitForFunction((since) => app.frameCount > since + 2, frame);
  const priority = await control('sky', 'priority').inputValue();
  assert.is.not(Number(priority), 0);

  await Promise.all([page.waitForEvent('load'), inspectorButton(page, 'Back').click()]);
  await page.locator('.hz-status', { hasText: /Replaying.*No difference/ }).waitFor();
  await page.getByRole('group', { name: 'amber' }).getByRole('checkbox', { name: 'swallow', checked: false }).waitFor();
  assert.is(Number(await control('sky', 'priority').inputValue()), Number(priority));
  // In the past the app takes no live input, so a control springs back.
  await control('coral', 'claim').click();
  assert.ok(await control('coral', 'claim').isChecked());
});

test('on a phone the inspector leaves half of the screen, fits a finger, passes axe, and closes', async (open) => {
  const page = await openExample(open, 'dialogs', PHONE);
  await page.locator('#inspect').tap();
  await inspectorButton(page, 'Panel "amber" (1)').tap();
  await page.locator('.lil-title', { hasText: 'State machines' }).tap();
  // A hidden node has a faint row, and many events make their list scroll.
  await page.evaluate(() => (app.layers.at(0).root.findByName('sky').visible = false));
  for (const key of 'abcdefgh') await page.keyboard.press(key);
  await page.locator('.hz-event', { hasText: 'KeyH' }).first().waitFor();
  await keepScreenshot(page, 'inspector-phone');

  assert.ok((await inspectorOf(page).boundingBox()).y >= PHONE.viewport.height / 2);
  const small = await inspectorOf(page)
    .locator('button, input, select, textarea')
    .evaluateAll((all) =>
      all
        .filter(({ offsetWidth, offsetHeight }) => offsetWidth > 0 && Math.min(offsetWidth, offsetHeight) < 44)
        .map((each) => each.outerHTML),
    );
  assert.equal(small, []);
  assert.equal(await axeComplaints(page, '.hazel-inspector'), []);

  await inspectorButton(page, 'Close the inspector').tap();
  await inspectorOf(page).waitFor({ state: 'detached' });
  assert.is(await page.evaluate(() => app.layers.length), 1);
});

test.run();
