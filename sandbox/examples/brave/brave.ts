import {
  Application,
  type AppWindow,
  audioOf,
  fadeTransition,
  KeyboardListener,
  type KeyCode,
  Label,
  LoadingLayer,
  replaceScene,
  SceneLayer,
} from 'hazel-web';
import { Button } from '../../kit/button.js';
import { Dialog } from '../../kit/dialog.js';
import { font } from '../../kit/font.js';
import { palette } from '../../kit/palette.js';
import { Battle } from './battle.js';
import { type Assets, base, manifest } from './manifest.js';

/** The buttons lie in a layer of their own, so they stay put while the world scrolls, and take their taps first. */
class Hud extends SceneLayer {
  private readonly count = this.root.addChild(
    new Label('', { name: 'count', font, fontSize: 26, x: 24, y: 555, anchorX: 0, shadow: { y: -2, opacity: 0.4 } }),
  );

  constructor(private readonly game: Brave) {
    super({ name: 'Hud' });
    const attack = (): void => void game.battle?.hero.machine.doEvent('attack');
    const pause = (): void => void game.pushOverlay(new Dialog('Paused', 'Resume'));
    this.root.addChild(
      new Button('Attack', attack, { x: 715, y: 80, width: 124, height: 124, color: palette.coral, isInstant: true }),
    );
    this.root.addChild(new Button('Pause', pause, { x: 720, y: 555, width: 124, height: 52, color: palette.snow }));
    const onPressed = (code: KeyCode): void => {
      if (code === 'Space') attack();
      if (code === 'Escape') pause();
    };
    this.root.addListener(new KeyboardListener({ onPressed }));
  }

  override onUpdate(): void {
    this.count.text = `Goblins left: ${this.game.battle?.goblins.length}`;
  }
}

export class Brave extends Application {
  /** Undefined until the assets have loaded. */
  battle: Battle | undefined;

  constructor(window: AppWindow) {
    super(window);
    this.clearColor = palette.night;
    this.pushLayer(new LoadingLayer(manifest, (assets) => this.begin(assets), { base }));
  }

  private begin(assets: Assets): void {
    this.battle = this.pushLayer(this.createBattle(assets));
    this.pushLayer(new Hud(this));
  }

  private createBattle(assets: Assets): Battle {
    return new Battle(assets, (isWon) => {
      audioOf(this).stopMusic(0.3);
      audioOf(this).play(isWon ? assets.won : assets.lost);
      this.pushOverlay(new Dialog(isWon ? 'The road is clear!' : 'You fell', 'Play again', () => this.restart(assets)));
    });
  }

  private restart(assets: Assets): void {
    const next = this.createBattle(assets);
    if (this.battle && replaceScene(this.battle, next, fadeTransition(0.8, palette.night))) this.battle = next;
  }
}
