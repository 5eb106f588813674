import type { AppWindow } from 'hazel-web';
import { Game } from '../../kit/game.js';
import { LEVELS } from './levels.js';
import { base, manifest } from './manifest.js';
import { Valley } from './valley.js';

export class Slingshot extends Game<typeof manifest, Valley> {
  constructor(window: AppWindow) {
    super(window, {
      title: 'Slingshot',
      help: 'Knock out every imp.\nDrag back and let go, or aim with\nthe arrows and press Space.',
      manifest,
      base,
      createRound: (assets) => new Valley(assets),
      createHud: (valley) => ({
        progress: () => `Level ${valley.level + 1} / ${LEVELS.length}   Acorns ${valley.sling.acorns}`,
      }),
    });
  }
}
