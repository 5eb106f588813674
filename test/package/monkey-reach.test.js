// The monkey gets to the end of each game with its default options. `node test/soak/monkey-reach.mjs` tries more seeds.
import { replay } from 'hazel-web';
import { MonkeyFailure, monkey } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { GOALS } from '../support/monkey-goals.js';

for (const [id, { Game, isReached }] of Object.entries(GOALS)) {
  test(`the monkey gets to the goal of ${id} with two of three seeds, and its way there replays`, async () => {
    const create = (window) => new Game(window);
    const failures = [];
    for (let seed = 1; seed <= 3 && failures.length < 2; seed++) {
      // The goal counts as a fault, which ends the run and gives its recording.
      const options = { seed, check: (app) => !isReached(app), shrinkBudget: 0 };
      await monkey(create, options).catch((error) => failures.push(error));
    }
    assert.is(failures.length, 2);
    for (const failure of failures) {
      assert.instance(failure, MonkeyFailure);
      assert.match(failure.message, /returned false[^]*This is enough to cause it/);
    }
    assert.ok(isReached(await replay(failures[0].recording, create)));
  });
}

test.run();
