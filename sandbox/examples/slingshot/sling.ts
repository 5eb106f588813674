import { type Atlas, clamp, cos, DrawNode, ease, type Graphics, moveTo, Sprite, sin, type Vector2 } from 'hazel-web';

export const GRAVITY = -600;
/** How far the pouch goes back at full power. */
export const REACH = 85;
/** An acorn's speed at full power, in world units per second. */
export const TOP_SPEED = 780;
const SNAP_BACK = ease(moveTo(0.6, { x: 0, y: 0 }), 'elasticOut');

/** The fork, its bands, the spare acorns and the aiming arc. The node's origin is where the pouch rests. */
export class Sling extends DrawNode {
  acorns = 0;
  /** The direction of the shot, in radians. */
  angle = 0.5;
  /** From 0 to 1. */
  power = 0.8;
  isPulled = false;
  /** Seconds since the last shot. */
  sinceShot = Infinity;
  private readonly pouch: Sprite;

  constructor(private readonly sprites: Atlas) {
    super({ name: 'sling', x: 150, y: 115, zOrder: 1 });
    this.addChild(new Sprite(sprites.get('fork'), { y: -52, zOrder: -1 }));
    this.pouch = this.addChild(new Sprite(sprites.get('acorn')));
  }

  get isLoaded(): boolean {
    return this.acorns > 0 && this.sinceShot > 0.8;
  }

  get velocity(): Vector2 {
    return this.along(this.power * TOP_SPEED);
  }

  /** Where the acorn is, in the world. */
  get start(): Vector2 {
    return this.localToWorld(this.pouch);
  }

  pull(angle: number, power: number): void {
    this.angle = angle;
    this.power = clamp(power, 0, 1);
    this.isPulled = true;
    this.pouch.stopAllActions();
    Object.assign(this.pouch, this.along(-this.power * REACH));
  }

  letGo(): void {
    if (this.isPulled) this.pouch.runAction(SNAP_BACK);
    this.isPulled = false;
  }

  override onUpdate(dt: number): void {
    this.sinceShot += dt;
    this.pouch.visible = this.isLoaded;
  }

  private along(length: number): Vector2 {
    return { x: cos(this.angle) * length, y: sin(this.angle) * length };
  }

  override onDraw(graphics: Graphics): void {
    const { pouch, velocity } = this;
    const thickness = this.isPulled ? 7 - 3 * this.power : 7;
    for (const tip of [-23, 23]) graphics.drawLine(tip, 4, pouch.x, pouch.y, thickness, 0x8c3541, 1, 'round');
    for (let spare = this.isLoaded ? 1 : 0, x = -40; spare < this.acorns; spare++, x -= 27) {
      graphics.drawTexture(this.sprites.get('acorn'), x, 14 - this.y);
    }
    if (!this.isPulled || !this.isLoaded) return;
    for (let time = 0.05; time < 0.8; time += 0.045) {
      const x = pouch.x + velocity.x * time;
      const y = pouch.y + velocity.y * time + (GRAVITY * time * time) / 2;
      if (y < -this.y) break;
      graphics.drawCircle(x, y, 6.5 - 3 * time, 0x3d4259, 0.6 - time / 2);
      graphics.drawCircle(x, y, 5 - 3 * time, 0xffffff);
    }
  }
}
