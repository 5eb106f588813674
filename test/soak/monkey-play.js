import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { MonkeyFailure, monkey } from 'hazel-web/testing';
import { checkEmberdeep, TouringEmberdeep } from '../support/adventure-rules.js';
import { GAMES as SMALL_GAMES } from '../support/game-rules.js';

const GAMES = { adventure: { Game: TouringEmberdeep, check: checkEmberdeep }, ...SMALL_GAMES };

const { values } = parseArgs({
  options: {
    game: { type: 'string', default: Object.keys(GAMES).join() },
    events: { type: 'string', default: '1000000' },
    seed: { type: 'string', default: '1' },
  },
});

for (const id of values.game.split(',')) {
  if (!Object.hasOwn(GAMES, id)) throw new Error(`--game has "${id}". Give some of ${Object.keys(GAMES).join(', ')}.`);
  const { Game, check } = GAMES[id];
  const checksIn = {};
  const watch = (app) => {
    checksIn[app.state] = (checksIn[app.state] ?? 0) + 1;
    check(app);
  };
  try {
    const options = { events: Number(values.events), seed: Number(values.seed), check: watch };
    console.log(id, JSON.stringify({ ...(await monkey((window) => new Game(window), options)), checksIn }));
  } catch (error) {
    if (error instanceof MonkeyFailure) writeFileSync(`out/monkey-${id}.json`, JSON.stringify(error.recording));
    throw error;
  }
}
