import {
  circleShape,
  delay,
  fadeOut,
  ParticleEmitter,
  removeSelf,
  Sprite,
  sequence,
  type TextureRegion,
  type Vector2,
} from 'hazel-web';
import { RigidBody } from 'hazel-web/physics';

/** Seconds from the shot until the acorn fades. */
export const ACORN_LIFE = 4.5;

export class Acorn extends Sprite {
  constructor(texture: TextureRegion, { x, y }: Vector2, velocity: Vector2) {
    super(texture, { name: 'acorn', x, y });
    const trail = this.addChild(
      new ParticleEmitter({ emissionRate: 40, lifespan: 0.7, speed: 6, startSize: 13, endSize: 3, zOrder: -1 }),
    );
    this.addComponent(
      new RigidBody({
        shape: circleShape(14),
        density: 7,
        bounce: 0.25,
        velocity,
        angularVelocity: -9,
        angularDamping: 1.5,
        bullet: true, // An acorn flies about its own radius in a step, and must not pass through a post.
        onBegan: () => trail.stop(),
      }),
    );
    this.runAction(sequence(delay(ACORN_LIFE), fadeOut(0.3), removeSelf()));
  }
}
