// Runs in Node. The time includes the player's thinking and the driver's tracing.
import { audioOf } from 'hazel-web';
import { Brave } from '../../../sandbox/examples/brave/brave.ts';
import { knight, Player } from '../../support/players.js';

const [WARM_UP, BATTLES] = [5, 15];

/** Wins one battle by touch, at 60 frames a second, and returns its seconds of game time for each of real time. */
function timeBattle(player) {
  const { app } = player;
  const [gameStart, frameStart, realStart] = [app.time, app.frameCount, performance.now()];
  const ending = player.playOut(knight);
  const realSeconds = (performance.now() - realStart) / 1000;

  const seconds = app.time - gameStart;
  const { hero, goblins, score } = app.round;
  const falls = audioOf(app).history.filter(({ name, time }) => name === 'fall' && time > gameStart).length;
  const facts = {
    'was won': ending === 'The road is clear!',
    'felled five goblins': falls === 5 && goblins.length === 0 && score === 500 + 5 * hero.health,
    'went down the road': hero.x > 1500,
    'ran at 60 Hz': Math.abs(app.frameCount - frameStart - 60 * seconds) < 0.5,
  };
  for (const [fact, holds] of Object.entries(facts))
    if (!holds) throw new Error(`Brave: untrue that a battle ${fact}.`);
  player.choose('Play again');
  return { seconds, speed: seconds / realSeconds };
}

const player = await Player.of(Brave, 'touch');
player.choose('Play');
console.log(JSON.stringify(Array.from({ length: WARM_UP + BATTLES }, () => timeBattle(player)).slice(WARM_UP)));
