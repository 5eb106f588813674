import {
  ease,
  fadeOut,
  Label,
  moveBy,
  ParticleEmitter,
  removeSelf,
  type SceneNode,
  sequence,
  spawn,
  type TextureLike,
  type Vector2,
} from 'hazel-web';
import { font } from '../../kit/font.js';
import { palette } from '../../kit/palette.js';

/** The chips that a piece breaks into. The emitter removes itself. */
export function debrisOf({ rotation, width, height }: SceneNode, { x, y }: Vector2, texture: TextureLike): SceneNode {
  return new ParticleEmitter({
    x,
    y,
    rotation,
    texture,
    burst: 16,
    spread: { x: width / 2, y: height / 2 },
    lifespan: { value: 0.7, variance: 0.25 },
    speed: { value: 130, variance: 90 },
    gravity: { x: 0, y: -500 },
    startSize: { value: 16, variance: 6 },
    startRotation: { value: 0, variance: 3 },
    endRotation: { value: 0, variance: 9 },
    startOpacity: 1,
    endOpacity: 0.3,
    endSize: 5,
    autoRemove: true,
  });
}

const RISE = sequence(
  spawn(ease(moveBy(1.4, { x: 0, y: 50 }), 'cubicOut'), ease(fadeOut(1.4), 'quartIn')),
  removeSelf(),
);

/** Words that rise and fade. */
export function notice(text: string, { x, y }: Vector2, fontSize: number): SceneNode {
  const outline = { width: fontSize / 10, color: palette.night };
  const label = new Label(text, { x, y, font, fontSize, color: palette.amber, outline, zOrder: 2 });
  label.runAction(RISE);
  return label;
}
