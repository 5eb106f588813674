import * as assert from 'uvu/assert';
import { openCard } from '../../support/filter-card.js';

export function checkFilters(check) {
  check('every built-in filter compiles, and draws its answer on a node and on a backdrop', async (open) => {
    const page = await openCard(open);
    const wrong = await page.evaluate(() =>
      Object.entries(samples())
        .flatMap(([kind, filter]) => ['node', 'backdrop'].map((place) => [kind, place, errorOf(kind, filter, place)]))
        .filter(([, , error]) => !(error <= 4)),
    );
    assert.equal(wrong, []);
  });
}
