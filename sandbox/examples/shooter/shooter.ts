import type { AppWindow } from 'hazel-web';
import { Game } from '../../kit/game.js';
import { Lives } from '../../kit/hud.js';
import { base, manifest } from './manifest.js';
import { HITS_TO_WIN, Siege } from './siege.js';

export class Shooter extends Game<typeof manifest, Siege> {
  constructor(window: AppWindow) {
    super(window, {
      title: 'Shooter',
      goal: `Shoot down ${HITS_TO_WIN} saucers.`,
      help: {
        touch: 'Tap where you want to fire.',
        desktop: 'Click to fire, or aim with the arrows and press Space.',
        gamepad: 'The stick aims, and the right trigger fires.',
      },
      manifest,
      base,
      createRound: (assets) => new Siege(assets),
      createHud: (siege, { sprites }) => ({
        progress: () => `${siege.hits} / ${HITS_TO_WIN}`,
        lives: new Lives(sprites.get('shield'), 0.7, () => siege.shields),
      }),
    });
  }
}
