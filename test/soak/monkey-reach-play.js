import { parseArgs } from 'node:util';
import { monkey } from 'hazel-web/testing';
import { GOALS } from '../support/monkey-goals.js';

const { values } = parseArgs({
  options: {
    game: { type: 'string', default: Object.keys(GOALS).join() },
    events: { type: 'string', default: '10000' },
    seeds: { type: 'string', default: '10' },
  },
});

for (const id of values.game.split(',')) {
  if (!Object.hasOwn(GOALS, id)) throw new Error(`--game has "${id}". Give some of ${Object.keys(GOALS).join(', ')}.`);
  const { Game, isReached } = GOALS[id];
  const [times, states] = [[], []];
  const start = process.cpuUsage();
  for (let seed = 1; seed <= Number(values.seeds); seed++) {
    let time;
    const check = (app) => {
      if (isReached(app)) time ??= Math.round(app.time);
    };
    states.push((await monkey((window) => new Game(window), { seed, events: Number(values.events), check })).states);
    times.push(time);
  }
  const { user, system } = process.cpuUsage(start);
  const reached = times.filter((time) => time !== undefined).length;
  console.log(
    `${id}: ${reached} of ${times.length} seeds, ${((user + system) / 1e6 / times.length).toFixed(1)} s of CPU each`,
  );
  console.log(`  app time at the goal: ${times.map((time) => time ?? '-').join(' ')}\n  states: ${states.join(' ')}`);
}
