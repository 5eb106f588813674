import { until } from './programs.js';

/** Runs first in each page, and notes what would show in its console. */
export function noteComplaints() {
  window.complaints = [];
  const note = (what) => complaints.push(String(what?.stack ? `${what}\n${what.stack}` : what));
  addEventListener('error', (event) => note(event.error ?? event.message ?? `failed: ${event.target.outerHTML}`), true);
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  Object.assign(console, { warn: note, error: note });
}

/** What the checks use, on top of the few things that each engine's driver does in its own way. */
export function pageOver(driver) {
  const held = { keys: new Set(), buttons: new Set() };
  const page = {
    ...driver,
    /** Calls a function in the page. Arguments and the result travel as JSON. */
    async evaluate(call, ...values) {
      const expression = `(async () => (${call})(...${JSON.stringify(values)}))().then(
        (value) => JSON.stringify({ value }),
        (error) => JSON.stringify({ error: error + '\\n' + error.stack }))`;
      const { value, error } = JSON.parse(await driver.run(expression));
      if (error) throw new Error(error);
      return value;
    },
    waitFor: (call, ...values) => until(() => page.evaluate(call, ...values), call),
    keyDown: (key) => held.keys.add(key) && driver.keyDown(key),
    keyUp: (key) => held.keys.delete(key) && driver.keyUp(key),
    mouseDown: (button = 'left') => held.buttons.add(button) && driver.mouseDown(button),
    mouseUp: (button = 'left') => held.buttons.delete(button) && driver.mouseUp(button),
    /** Presses each in turn. A chord is written as 'Shift+Tab'. */
    async press(...chords) {
      for (const keys of chords.map((chord) => chord.split('+'))) {
        for (const key of keys) await page.keyDown(key);
        for (const key of keys.toReversed()) await page.keyUp(key);
      }
    },
    async click(x, y) {
      await page.mouseMove(x, y);
      await page.mouseDown();
      await page.mouseUp();
    },
    /** One tab serves every check, so each must leave it with nothing held. */
    async letGo() {
      for (const key of held.keys) await page.keyUp(key);
      for (const button of held.buttons) await page.mouseUp(button);
    },
  };
  return page;
}
