import { Application, type AppWindow, LoadingLayer } from 'hazel-web';
import { Dialog } from '../../kit/dialog.js';
import { palette } from '../../kit/palette.js';
import { Hud } from './hud.js';
import { Level } from './level.js';
import { type Assets, base, manifest } from './manifest.js';

export class Platformer extends Application {
  constructor(window: AppWindow) {
    super(window);
    this.clearColor = palette.night;
    this.pushLayer(new LoadingLayer(manifest, (assets) => this.play(assets), { base }));
  }

  private play(assets: Assets): void {
    const level = new Level(assets, (result) => {
      const title = result === 'won' ? `Home, with ${level.coins} of ${level.allCoins} coins` : 'Out of lives';
      this.pushOverlay(new Dialog(title, 'Play again', playAgain));
    });
    const hud = new Hud(level);
    const playAgain = (): void => {
      this.popLayer(hud);
      this.popLayer(level);
      this.play(assets);
    };
    this.pushLayer(level);
    this.pushLayer(hud);
  }
}
