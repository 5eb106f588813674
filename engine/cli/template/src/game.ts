import { Application, type AppWindow, LoadingLayer, recordedValue } from 'hazel-web';
import { manifest } from './assets.js';
import { Hud } from './hud.js';
import { Meadow } from './meadow.js';

/** The whole game. It runs on a canvas in main.ts and in the editor, and on a headless window in the tests. */
export class Game extends Application {
  /** Undefined until the assets have loaded. */
  meadow: Meadow | undefined;

  constructor(window: AppWindow, { assetFolder = 'assets/', hasTouch = false, level = manifest.level } = {}) {
    super(window);
    this.clearColor = 0x0b1030;
    // A recording keeps this value, so a run from a phone replays with its stick anywhere.
    const showsStick = recordedValue(this, 'hasTouch', () => hasTouch);
    this.pushLayer(
      new LoadingLayer(
        { ...manifest, level },
        (assets) => {
          this.meadow = this.pushLayer(new Meadow(assets));
          this.pushOverlay(new Hud(this.meadow, showsStick));
        },
        { base: assetFolder },
      ),
    );
  }
}
