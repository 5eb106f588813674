import type { AppWindow, Asset, SceneFile } from 'hazel-web';
import { Game } from '../../kit/game.js';
import { base, LEVELS, manifest } from './manifest.js';
import { Valley } from './valley.js';

/** The manifest, with the levels under their indices. */
type Files = typeof manifest & Record<number, Asset<SceneFile>>;

export class Slingshot extends Game<Files, Valley> {
  /** The editor passes the scene that is open as the only level. */
  constructor(window: AppWindow, levels: readonly Asset<SceneFile>[] = LEVELS, folder = base) {
    super(window, {
      title: 'Slingshot',
      help: 'Knock out every imp.\nDrag back and let go, or aim with\nthe arrows and press Space.',
      manifest: { ...manifest, ...Object.fromEntries(levels.entries()) },
      base: folder,
      createRound: (assets) =>
        new Valley(
          assets,
          levels.map((_, index) => assets[index]),
        ),
      createHud: (valley) => ({
        progress: () => `Level ${valley.level + 1} / ${levels.length}   Acorns ${valley.sling.acorns}`,
      }),
    });
  }
}
