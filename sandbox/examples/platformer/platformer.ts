import { type AppWindow, pin, ScreenButton, ScreenStick } from 'hazel-web';
import { Game } from '../../kit/game.js';
import { Lives } from '../../kit/hud.js';
import { Level } from './level.js';
import { base, manifest } from './manifest.js';

export class Platformer extends Game<typeof manifest, Level> {
  constructor(window: AppWindow) {
    super(window, {
      title: 'Platformer',
      help: 'Bring the fox home.\nThe arrows run, Space jumps, and Down drops.',
      manifest,
      base,
      createRound: (assets) => new Level(assets),
      createHud: (level) => ({
        progress: () => `Coins ${level.coins} / ${level.allCoins}`,
        lives: new Lives(level.map.tile('meadow', 'heart').texture, 2.5, () => level.lives),
        thumbs: [
          pin(new ScreenStick('Screen:run', { width: 140, height: 140 }), { left: 20, bottom: 4 }),
          pin(new ScreenButton('Screen:jump', 'Jump', { width: 140, height: 140 }), { right: 20, bottom: 4 }),
        ],
      }),
    });
  }
}
