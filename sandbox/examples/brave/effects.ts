import {
  ease,
  fadeOut,
  Label,
  moveBy,
  ParticleEmitter,
  removeSelf,
  ShapeNode,
  scaleBy,
  sequence,
  spawn,
  type Vector2,
} from 'hazel-web';
import { palette } from '../../kit/palette.js';

/** Sparks from a blow. The emitter removes itself when they end. */
export function sparks({ x, y }: Vector2): ParticleEmitter {
  return new ParticleEmitter({
    name: 'sparks',
    x,
    y,
    burst: 18,
    autoRemove: true,
    lifespan: { value: 0.4, variance: 0.15 },
    angle: { value: Math.PI / 2, variance: 1.4 },
    speed: { value: 230, variance: 110 },
    gravity: { x: 0, y: -800 },
    startSize: { value: 15, variance: 5 },
    endSize: 4,
    startColor: 0xffffff,
    endColor: palette.amber,
    endOpacity: 0.5,
  });
}

/** A damage number that floats up and disappears. */
export function damageLabel({ x, y }: Vector2, damage: number, color: number): Label {
  const label = new Label(`-${damage}`, { x, y, color, fontSize: 26, outline: { width: 3, color: palette.night } });
  label.runAction(sequence(spawn(moveBy(0.7, { x: 0, y: 40 }), ease(fadeOut(0.7), 'quadIn')), removeSelf()));
  return label;
}

/** A ring on the road that shows where a tap sends the hero. */
export function marker({ x, y }: Vector2, stroke: number): ShapeNode {
  const ring = new ShapeNode({ x, y, scaleY: 0.4 }).addCircle(0, 0, 34, { stroke, thickness: 6 });
  ring.runAction(sequence(spawn(scaleBy(0.4, 0.4), fadeOut(0.4)), removeSelf()));
  return ring;
}
