export const CANVAS = '<canvas style="display: block; width: 400px; height: 300px"></canvas>';

/** A page with an app and a Spy. */
export async function started(open, html = CANVAS) {
  const page = await open({ html });
  await page.evaluate(() => void start());
  return page;
}

export const keysHeard = (page) => page.evaluate(() => spy.take().filter((line) => line.startsWith('Key')));
export const presses = (page) => page.evaluate(() => spy.take().filter((line) => /^(MouseButton|Touch)/.test(line)));
