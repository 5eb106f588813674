import { type Atlas, clamp, cos, SceneNode, ShapeNode, Sprite, scaleTo, sequence, sin, type Vector2 } from 'hazel-web';
import { palette } from '../../kit/palette.js';

/** Radians per second. */
const TURN_SPEED = 1.3;
const RECOIL = sequence(scaleTo(0.04, 0.85, 1.08), scaleTo(0.12, 1));

/** A gun with a dotted line of sight, by which keys and sticks can aim. */
export class Turret extends SceneNode {
  private readonly gun: Sprite;

  constructor(sprites: Atlas) {
    super({ name: 'turret', x: 70, y: 300, zOrder: 1 });
    const sight = this.addChild(new ShapeNode());
    for (let x = 100; x < 700; x += 36) sight.addCircle(x, 0, 3, { fill: palette.mint, opacity: 0.7 - x / 1200 });
    this.gun = this.addChild(new Sprite(sprites.get('turret'), sprites.anchorOf('turret')));
  }

  get aim(): Vector2 {
    return { x: cos(this.rotation), y: sin(this.rotation) };
  }

  /** @param push From -1 (down) to 1 (up). */
  turn(push: number, dt: number): void {
    if (push !== 0) this.rotation = clamp(this.rotation + push * TURN_SPEED * dt, -Math.PI / 2, Math.PI / 2);
  }

  recoil(): void {
    this.gun.stopAllActions();
    this.gun.runAction(RECOIL);
  }
}
