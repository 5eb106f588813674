import { type AppWindow, ScreenButton, ScreenStick } from 'hazel-web';
import { Game } from '../../kit/game.js';
import { Lives } from '../../kit/hud.js';
import { Level } from './level.js';
import { base, manifest } from './manifest.js';

export class Platformer extends Game<typeof manifest, Level> {
  constructor(window: AppWindow) {
    super(window, {
      title: 'Platformer',
      goal: 'Bring the fox home.',
      help: {
        touch: 'Your left thumb runs and drops, and your right thumb jumps.',
        desktop: 'The arrows run, Space jumps, and Down drops.',
        gamepad: 'The stick runs and drops, and the bottom button jumps.',
      },
      manifest,
      base,
      createRound: (assets) => new Level(assets),
      createHud: (level) => ({
        progress: () => `Coins ${level.coins} / ${level.allCoins}`,
        lives: new Lives(level.map.tile('meadow', 'heart').texture, 2, () => level.lives),
        left: new ScreenStick('Screen:run', { width: 112, height: 112 }),
        right: new ScreenButton('Screen:jump', 'Jump'),
      }),
    });
  }
}
