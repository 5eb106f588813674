import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';

/** Runs `use`, and then gives the files their present contents again. */
export async function restoring(folder, paths, use) {
  const originals = paths.map((path) => [join(folder, path), readFileSync(join(folder, path))]);
  try {
    await use();
  } finally {
    for (const [file, bytes] of originals) writeFileSync(file, bytes);
  }
}

/**
 * Returns `save(change, state)`, which makes a change and waits for the reload that leaves the notice of `keepPlace` in
 * that state. With no state, it waits only for the reload. Each call fails if an earlier one has caused two.
 */
export function saverOf(page) {
  let [loads, saves] = [0, 0];
  page.on('load', () => loads++);
  return async (change, state) => {
    const loaded = page.waitForEvent('load');
    change();
    await loaded;
    if (state) await page.locator(`.hazel-place[data-state="${state}"]`).waitFor({ state: 'attached' });
    assert.is(loads, ++saves, `${saves} saves gave ${loads} reloads`);
  };
}
