import { clamp, directions, distance, ease, InputMap, SceneLayer, Sprite, scaleTo } from 'hazel-web';
import type { Assets } from './assets.js';
import { Spin } from './spin.js';

/** The firefly's speed, in view units per second. */
const SPEED = 360;
/** The distance at which the firefly catches the star, and its closest approach to an edge, in view units. */
const REACH = 40;

/** The game's layer, in which a firefly catches one star after another. y points up, from the bottom left. */
export class Meadow extends SceneLayer {
  readonly controls = new InputMap(this, { move: directions('wasd', 'arrows', 'leftStick', 'Screen:move') });
  readonly sky: Sprite;
  readonly star: Sprite;
  readonly firefly: Sprite;
  score = 0;

  constructor(assets: Assets) {
    super();
    this.sky = this.root.addChild(new Sprite(assets.sky, { anchorY: 0 }));
    assets.level.loadInto(this);
    this.star = this.root.addChild(new Sprite(assets.star));
    this.firefly = this.root.addChild(new Sprite(assets.firefly));
    this.star.addComponent(new Spin());
  }

  override onAttach(): void {
    this.restart();
  }

  restart(): void {
    const { width, height } = this.app.window;
    this.score = 0;
    Object.assign(this.firefly, { x: width * 0.3, y: height / 2 });
    Object.assign(this.star, { x: width * 0.7, y: height / 2 });
  }

  override onUpdate(dt: number): void {
    const move = this.controls.vector('move');
    this.firefly.x += move.x * SPEED * dt;
    this.firefly.y += move.y * SPEED * dt;
    if (move.x !== 0) this.firefly.flipX = move.x < 0;
    this.#fitToView();
    if (distance(this.firefly, this.star) < REACH) this.#catchStar();
  }

  #catchStar(): void {
    const { random, window } = this.app;
    this.score++;
    // The star moves well across the view, so that it never lands on the firefly.
    this.star.x = (this.firefly.x + window.width * random.range(0.3, 0.7)) % window.width;
    this.star.y = window.height * random.range(0.25, 0.8);
    this.star.scaleX = this.star.scaleY = 0;
    this.star.runAction(ease(scaleTo(0.4, 1), 'backOut'));
  }

  /** The view is the page, which can change size at any time. */
  #fitToView(): void {
    const { width, height } = this.app.window;
    this.sky.x = width / 2;
    this.sky.scaleX = this.sky.scaleY = Math.max(width / this.sky.width, height / this.sky.height);
    for (const sprite of [this.firefly, this.star]) {
      sprite.x = clamp(sprite.x, REACH, width - REACH);
      sprite.y = clamp(sprite.y, REACH, height - REACH);
    }
  }
}
