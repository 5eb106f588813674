import { seeCanvas } from '../../support/gallery.js';
import { serve } from '../../support/server.mjs';

/** Waits until the pixel at (x, y), from the canvas's bottom left, has the colour. */
export async function untilShown(page, x, y, color) {
  const deadline = Date.now() + 30_000;
  for (let seen; seen !== color; await page.waitForTimeout(50)) {
    if (Date.now() > deadline) throw new Error(`(${x}, ${y}) is ${seen}, not ${color}.\n${page.complaints.join('\n')}`);
    // A page that is reloading has no canvas to see, and a screenshot that a reload interrupts can wait until its timeout.
    const seeing = seeCanvas(page, { timeout: 4000 });
    seen = await seeing.then(({ hex }) => hex(x, y), String);
  }
}

/** Hosts whatever `find(path)` returns, for as long as `use(url)` takes. */
export async function withSite(find, use) {
  const server = await serve(find);
  try {
    await use(server.url);
  } finally {
    server.close();
  }
}
