import { type PinOptions, pin, SceneNode, ScreenButton, type ScreenControl, ScreenStick, Sprite } from 'hazel-web';
import type { Game } from '../game.js';
import { MINIMAP_SIZE } from '../world/minimap.js';

/** The on-screen controls. They press the same named controls that the level binds to keys and the pad. */
export class Thumbs extends SceneNode {
  readonly #action: Sprite;
  readonly #potion: SceneNode;

  constructor(private readonly game: Game) {
    super({ name: 'thumbs', opacity: 0.85 });
    this.addChild(pin(new ScreenStick('Screen:move'), { left: 14, bottom: 16 }));
    this.#action = this.#addButton('Screen:act', 'Act', 'icon-sword', { right: 14, bottom: 24 });
    this.#potion = this.#addButton('Screen:drink', 'Drink', 'icon-potion', { right: 50, bottom: 8 }).parent ?? this;
    const top = MINIMAP_SIZE.height + 14;
    this.#addButton('Screen:bag', 'Bag', 'icon-bag', { right: 36, top });
    this.#addButton('Screen:pause', 'Pause', 'icon-pause', { right: 3, top });
  }

  update(canUse: boolean): void {
    const { assets, progress } = this.game;
    this.#action.texture = assets.ui.get(canUse || !progress.flags.has('sword') ? 'icon-talk' : 'icon-sword');
    this.#potion.visible = progress.potions > 0;
  }

  /** Returns the button's icon. */
  #addButton(control: ScreenControl, accessibleName: string, icon: string, place: PinOptions): Sprite {
    const button = this.addChild(pin(new ScreenButton(control, '', { accessibleName }), place));
    return button.addChild(new Sprite(this.game.assets.ui.get(icon)));
  }
}
