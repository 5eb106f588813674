import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { walkRandomTerrain } from '../support/random-terrain.js';

/** WALKS=5000 makes a long search. */
const WALKS = Number(process.env.WALKS ?? 8);

test('a walker on random terrain is never inside a solid, and never goes through a floor', () => {
  let onFloors = 0;
  for (let seed = 1; seed <= WALKS; seed++) onFloors += walkRandomTerrain(seed, 200);
  assert.ok(onFloors > 60 * WALKS, `only ${onFloors} moves ended on a floor`);
});

test.run();
