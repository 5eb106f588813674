import { Button, Caption, Dialog, InputMap, pin, SceneLayer, ScreenStick } from 'hazel-web';
import type { Meadow } from './meadow.js';

/** The overlay. It is above the meadow in the layer stack, so it receives input first. */
export class Hud extends SceneLayer {
  readonly #controls = new InputMap(this, { pause: ['Escape', 'PadStart'] });
  readonly #score = new Caption('Stars: 0', { role: 'status' });
  readonly #meadow: Meadow;

  constructor(meadow: Meadow, hasTouch: boolean) {
    super();
    this.#meadow = meadow;
    this.root.addChild(pin(this.#score, { left: 24, top: 28 }));
    this.root.addChild(pin(new Button('Pause', { onClick: () => this.#pause() }), { right: 16, top: 16 }));
    if (hasTouch) this.root.addChild(pin(new ScreenStick('Screen:move'), { left: 24, bottom: 24 }));
    else this.root.addChild(pin(new Caption('Fly with the arrows or WASD'), { bottom: 20 }));
  }

  override onUpdate(): void {
    this.#score.text = `Stars: ${this.#meadow.score}`;
    if (this.#controls.wasPressed('pause')) this.#pause();
  }

  /** A dialog is modal: whatever the player was holding is cancelled, so no key sticks. */
  #pause(): void {
    const dialog = new Dialog({
      title: 'Paused',
      choices: ['Resume', 'Restart'],
      pausesBelow: true,
      onClose: (choice) => {
        if (choice === 'Restart') this.#meadow.restart();
      },
    });
    this.app.pushOverlay(dialog);
  }
}
