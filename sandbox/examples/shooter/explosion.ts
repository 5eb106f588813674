import {
  type Atlas,
  ease,
  fadeOut,
  ParticleEmitter,
  removeSelf,
  SceneNode,
  Sprite,
  scaleTo,
  sequence,
  spawn,
  type Vector2,
} from 'hazel-web';
import { palette } from '../../kit/palette.js';

/** A flash and a shower of sparks. The node removes itself when the last spark ends. */
export class Explosion extends SceneNode {
  constructor(sprites: Atlas, { x, y }: Vector2) {
    super({ name: 'explosion', x, y });
    const flash = this.addChild(new Sprite(sprites.get('blast'), { scaleX: 0.3, scaleY: 0.3, blendMode: 'add' }));
    flash.runAction(sequence(spawn(ease(scaleTo(0.45, 1.4), 'cubicOut'), ease(fadeOut(0.45), 'quadIn')), removeSelf()));
    this.addChild(
      new ParticleEmitter({
        burst: 48,
        lifespan: { value: 0.7, variance: 0.25 },
        speed: { value: 190, variance: 130 },
        radialAcceleration: -110,
        startSize: { value: 16, variance: 6 },
        endSize: 3,
        startColor: 0xffe9b0,
        endColor: palette.coral,
        blendMode: 'add',
        onFinished: () => this.removeFromParent(),
      }),
    );
  }
}
