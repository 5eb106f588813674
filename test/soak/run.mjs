// npm run soak -- [--game shooter,brave] [--frames 100000] [--draw 10] [--seed 1] [--plant heap,gl,listeners]
// Plays each game at random in Chromium, and fails on an error or on anything that piles up.
// Every frame updates, and one in --draw is drawn. --plant leaks those on purpose, to show that it would be caught.
import { parseArgs } from 'node:util';
import { installPackages } from '../../.scripts/install.mjs';

const CHOICES = {
  game: ['adventure', 'shooter', 'brave', 'platformer', 'slingshot', 'rope-bridge'],
  plant: ['heap', 'gl', 'listeners'],
};

function readOptions() {
  const { values } = parseArgs({
    options: {
      game: { type: 'string', default: CHOICES.game.join() },
      frames: { type: 'string', default: '100000' },
      draw: { type: 'string', default: '10' },
      seed: { type: 'string', default: '1' },
      plant: { type: 'string' },
    },
  });
  const listOf = (name) => {
    const wrong = values[name]?.split(',').find((each) => !CHOICES[name].includes(each));
    if (wrong !== undefined) throw new Error(`--${name} has "${wrong}". Give some of ${CHOICES[name].join(', ')}.`);
    return values[name]?.split(',') ?? [];
  };
  const numberOf = (name, least) => {
    if (Number.isSafeInteger(Number(values[name])) && Number(values[name]) >= least) return Number(values[name]);
    throw new Error(`--${name} is "${values[name]}". Give a whole number of ${least} or more.`);
  };
  return {
    games: listOf('game'),
    plant: listOf('plant'),
    frames: numberOf('frames', 2000),
    draw: numberOf('draw', 1),
    seed: numberOf('seed', 1),
  };
}

try {
  const { games, ...options } = readOptions();
  installPackages();
  const { soak } = await import('./soak.mjs');
  for (const game of games) {
    const faults = await soak(game, options);
    console.log(faults.length > 0 ? `FAIL ${game}\n${faults.join('\n')}` : `ok   ${game}`);
    if (faults.length > 0) process.exitCode = 1;
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
