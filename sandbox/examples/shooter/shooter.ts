import type { AppWindow } from 'hazel-web';
import { Game } from '../../kit/game.js';
import { Lives } from '../../kit/hud.js';
import { base, manifest } from './manifest.js';
import { HITS_TO_WIN, Siege } from './siege.js';

export class Shooter extends Game<typeof manifest, Siege> {
  constructor(window: AppWindow) {
    super(window, {
      title: 'Shooter',
      help: `Shoot down ${HITS_TO_WIN} saucers.\nTap to fire, or aim with\n↑ ↓ and press Space.`,
      manifest,
      base,
      createRound: (assets) => new Siege(assets),
      createHud: (siege, { sprites }) => ({
        progress: () => `${siege.hits} / ${HITS_TO_WIN}`,
        lives: new Lives(sprites.get('shield'), 1.1, () => siege.shields),
      }),
    });
  }
}
