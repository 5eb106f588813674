import {
  AnimationClip,
  addCollider,
  circleShape,
  magnitude,
  moveAndSlide,
  SceneNode,
  Sprite,
  type Texture,
  TextureRegion,
  type Vector2,
} from 'hazel-web';

/** World units per second. */
const SPEED = 70;

/** The player. The node has no size, so its position is its feet, and its picture stands on that point. */
export class Walker extends SceneNode {
  readonly #body = addCollider(this, { shape: circleShape(3) });
  readonly #sprite: Sprite;
  readonly #standing: TextureRegion;
  readonly #walking: AnimationClip;

  constructor(sheet: Texture, position: Vector2) {
    super({ name: 'walker', ...position });
    const [standing, left, right] = [0, 16, 32].map(
      (x) => new TextureRegion(sheet, { x, y: 0, width: 16, height: 16 }),
    );
    this.#standing = standing;
    this.#walking = new AnimationClip([left, standing, right, standing], { frameDuration: 0.1, mode: 'loop' });
    this.#sprite = this.addChild(new Sprite(standing, { y: 6 }));
  }

  /** Walks for `dt` seconds, at full speed if the heading is 1 or longer. */
  walk({ x, y }: Vector2, dt: number): void {
    const length = magnitude(x, y);
    if (length === 0) {
      this.#sprite.stopClip();
      this.#sprite.texture = this.#standing;
      return;
    }
    const step = (SPEED * dt) / Math.max(length, 1);
    moveAndSlide(this.#body, x * step, y * step);
    if (x !== 0) this.#sprite.flipX = x < 0;
    this.#sprite.play(this.#walking);
  }
}
