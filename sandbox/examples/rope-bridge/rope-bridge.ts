import { type AppWindow, pin, ScreenButton } from 'hazel-web';
import { Game } from '../../kit/game.js';
import { Gorge } from './gorge.js';
import { base, manifest } from './manifest.js';

const PEDAL = { width: 140, height: 140 };

export class RopeBridge extends Game<typeof manifest, Gorge> {
  constructor(window: AppWindow) {
    super(window, {
      title: 'Rope Bridge',
      help: 'Bring the crates to the flag.\nDrive with the arrows,\nand drag whatever moves.',
      manifest,
      base,
      createRound: (assets) => new Gorge(assets),
      createHud: (gorge) => ({
        progress: () => `Crates ${gorge.cargo.length} / ${gorge.crates.length}`,
        thumbs: [
          pin(new ScreenButton('Screen:reverse', 'Back', PEDAL), { left: 20, bottom: 12 }),
          pin(new ScreenButton('Screen:drive', 'Drive', PEDAL), { right: 20, bottom: 12 }),
        ],
      }),
    });
  }
}
