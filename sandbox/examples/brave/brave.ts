import {
  Application,
  type AppWindow,
  fadeTransition,
  KeyboardListener,
  type KeyCode,
  replaceScene,
  SceneLayer,
  Sprite,
} from 'hazel-web';
import { Button } from '../../kit/button.js';
import { caption } from '../../kit/caption.js';
import { Dialog } from '../../kit/dialog.js';
import { palette } from '../../kit/palette.js';
import { Battle } from './battle.js';

/** The buttons lie in a layer of their own, so they stay put while the world scrolls, and take their taps first. */
class Hud extends SceneLayer {
  private readonly count = this.root.addChild(new Sprite(caption(' '), { x: 130, y: 555 }));

  constructor(private readonly game: Brave) {
    super({ name: 'Hud' });
    const attack = (): void => void game.battle.hero.machine.doEvent('attack');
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
    this.count.texture = caption(`Goblins left: ${this.game.battle.goblins.length}`, 26);
  }
}

export class Brave extends Application {
  battle = this.pushLayer(this.createBattle());

  constructor(window: AppWindow) {
    super(window);
    this.pushLayer(new Hud(this));
  }

  private createBattle(): Battle {
    return new Battle((isWon) =>
      this.pushOverlay(new Dialog(isWon ? 'The road is clear!' : 'You fell', 'Play again', () => this.restart())),
    );
  }

  private restart(): void {
    const next = this.createBattle();
    if (replaceScene(this.battle, next, fadeTransition(0.8, palette.night))) this.battle = next;
  }
}
