/** What a visitor does in the example page's source panel. `page` shows an example. */
export async function sourcePanelOf(page) {
  const root = page.locator('#source');
  const button = (name) => root.getByRole('button', { name, exact: true });
  const editor = root.getByRole('textbox', { name: /^Source of/ });
  await root.scrollIntoViewIfNeeded();
  await editor.waitFor();
  return {
    root,
    button,
    editor,
    choose: (path) => root.getByLabel('File').selectOption(path),
    /** Replaces the whole text of the file that is shown. */
    async write(text) {
      await editor.focus();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.insertText(text);
    },
    /** Waits until `act`, by default a click on Run, has replaced the app with one that has drawn. */
    async run(act = () => button('Run').click()) {
      await page.evaluate(() => void (window.oldApp = window.app));
      await act();
      await page
        .waitForFunction(() => window.app !== oldApp && window.app?.frameCount > 0)
        .catch(async (cause) => {
          throw new Error(`No new app drew. The panel's errors: ${await root.getByRole('alert').textContent()}`, {
            cause,
          });
        });
      await page.evaluate(() => void (app.onDemand = true)); // Spares the software rasteriser.
    },
    /** Waits for an error with this text, and returns its place, the line that is marked and the message under it. */
    async problem(text) {
      const row = root.getByRole('alert').locator('> div', { hasText: text });
      await row.waitFor();
      const [place, line, message] = [
        row.getByRole('button'),
        root.locator('.error-line'),
        root.locator('.error-message'),
      ];
      return {
        place: await place.textContent(),
        line: (await line.textContent()).trim(),
        message: await message.textContent(),
      };
    },
  };
}
