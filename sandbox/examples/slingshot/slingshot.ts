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
      goal: 'Knock out every imp.',
      help: {
        touch: 'Drag back anywhere and let go.',
        desktop: 'Drag back and let go, or aim with the arrows and press Space.',
        gamepad: 'The stick aims, and the right trigger fires.',
      },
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
