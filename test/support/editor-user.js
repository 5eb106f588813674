/** What a user does in the editor's page, with the real mouse and keyboard. It reads the page's `editor` only to wait and to check. */
export function editorUserOf(page) {
  const settle = () =>
    page.evaluate(() =>
      editor
        .idle()
        .then(() => new Promise(requestAnimationFrame))
        .then(() => {}),
    );
  const viewport = page.locator('.hz-canvas');
  const press = (keys) => page.keyboard.press(keys.replace('Mod', 'ControlOrMeta')).then(settle);
  const typeOver = async (text) => {
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.insertText(text);
    await press('Enter');
  };
  return {
    press,
    sceneText: () => page.evaluate(() => editor.sceneText),
    untilOpen: () => page.waitForFunction(() => window.editor?.sceneText).then(settle),
    click: (name) => page.getByRole('button', { name, exact: true }).click().then(settle),
    /** Presses the shortcut of a command that asks for a path, and answers. */
    async createFile(keys, path) {
      await press(keys);
      await page.getByRole('dialog').waitFor();
      await typeOver(path);
    },
    /** Drags a file from the assets panel to a point of the viewport, in pixels from its top left. */
    async dragAsset(name, x, y) {
      await page.getByRole('option', { name }).dragTo(viewport, { targetPosition: { x, y } });
      await settle();
    },
    clickInViewport: (x, y) => viewport.click({ position: { x, y } }).then(settle),
    async dragInViewport([fromX, fromY], [toX, toY]) {
      const { x, y } = await viewport.boundingBox();
      await page.mouse.move(x + fromX, y + fromY);
      await page.mouse.down();
      await page.mouse.move(x + toX, y + toY, { steps: 3 });
      await page.mouse.up();
      await settle();
    },
    async addComponent(name) {
      await page.getByRole('button', { name: 'Add component' }).click();
      await typeOver(name);
    },
    async setProperty(label, text) {
      await page.getByLabel(label, { exact: true }).and(page.locator('input')).click();
      await typeOver(text);
    },
  };
}
