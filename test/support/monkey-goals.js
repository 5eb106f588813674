// How far the monkey should get in each game.
import { GAMES } from './game-rules.js';
import * as rooms from './two-rooms.js';

const goals = (games, isReached) => Object.fromEntries(games.map(([id, Game]) => [id, { Game, isReached }]));

export const GOALS = {
  ...goals(
    Object.entries(GAMES).map(([id, { Game }]) => [id, Game]),
    ({ state }) => state === 'over',
  ),
  ...goals(Object.entries(rooms), ({ room }) => room === 2),
};
