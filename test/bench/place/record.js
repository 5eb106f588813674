// Runs in Node. A player wins each game again and again, and the recordings go to the folder that the argument names.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Recorder } from 'hazel-web';
import { gunner, knight, Player, runner, slinger, trucker } from '../../support/players.js';
import { GAMES } from './games.js';

const PLAYS = {
  brave: { takeTurn: knight, seconds: 300 },
  shooter: { takeTurn: gunner, seconds: 15 },
  platformer: { takeTurn: runner, seconds: 15 },
  slingshot: { takeTurn: slinger, seconds: 15 },
  'rope-bridge': { takeTurn: trucker, seconds: 15 },
};

for (const [name, { takeTurn, seconds }] of Object.entries(PLAYS)) {
  let recorder;
  class Recorded extends GAMES[name] {
    constructor(window) {
      recorder = new Recorder(window);
      super(window);
    }
  }
  const player = await Player.of(Recorded, 'touch');
  player.choose('Play');
  while (player.app.frameCount <= 60 * seconds) {
    player.playOut(takeTurn);
    player.choose('Play again');
  }
  const recording = recorder.stop();
  // In a browser, microtasks run between the steps, and a replay must spend time on letting them.
  const entries = recording.entries.filter((entry) => entry[0] !== 'together');
  let frames = 0;
  const end = entries.findIndex((entry) => typeof entry === 'number' && ++frames > 60 * seconds);
  const cut = { ...recording, entries: entries.slice(0, end), checksums: recording.checksums.slice(0, 60 * seconds) };
  writeFileSync(join(process.argv[2], `${name}.json`), JSON.stringify(cut));
}
