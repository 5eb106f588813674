import { type AppWindow, ScreenButton } from 'hazel-web';
import { Game } from '../../kit/game.js';
import { Gorge } from './gorge.js';
import { base, manifest } from './manifest.js';

export class RopeBridge extends Game<typeof manifest, Gorge> {
  constructor(window: AppWindow) {
    super(window, {
      title: 'Rope Bridge',
      goal: 'Bring the crates to the flag.',
      help: {
        touch: 'Hold the pedals, and drag whatever moves.',
        desktop: 'Drive with the arrows, and drag whatever moves.',
        gamepad: 'Drive with the stick or the triggers.',
      },
      manifest,
      base,
      createRound: (assets) => new Gorge(assets),
      createHud: (gorge) => ({
        progress: () => `Crates ${gorge.cargo.length} / ${gorge.crates.length}`,
        left: new ScreenButton('Screen:reverse', 'Back'),
        right: new ScreenButton('Screen:drive', 'Drive'),
      }),
    });
  }
}
