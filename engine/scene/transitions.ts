import { checkChoice, checkNonNegative } from '../checks/checks.js';
import { trackLayerTarget } from '../core/gl-target.js';
import { type Color, checkColor } from '../math/color.js';
import { Renderer2D } from '../renderer/renderer-2d.js';
import type { Transition } from './transition.js';

/** A transition in which the old scene fades into a colour, black by default, and the new one out of it. */
export function fadeTransition(seconds: number, color: Color = 0x000000): Transition {
  checkColor('fadeTransition: color', color);
  return {
    duration: checkNonNegative('fadeTransition: seconds', seconds),
    onRender(gl, progress) {
      trackLayerTarget(gl);
      const renderer = Renderer2D.for(gl);
      renderer.beginScene({ viewProjection: new Float32Array([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]) });
      renderer.drawQuad(0, 0, 2, 2, color, 1 - Math.abs(2 * progress - 1));
      renderer.endScene();
    },
  };
}

const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, 1], down: [0, -1] } as const;

/** A transition in which the new scene pushes the old one out. Both move in `direction`, to the left by default. */
export function slideTransition(seconds: number, direction: 'left' | 'right' | 'up' | 'down' = 'left'): Transition {
  const [x, y] = DIRECTIONS[checkChoice('slideTransition: direction', direction, Object.keys(DIRECTIONS))];
  return {
    duration: checkNonNegative('slideTransition: seconds', seconds),
    enterAt: 0,
    leaveAt: 1,
    offsets(progress) {
      const gone = progress * progress * (3 - 2 * progress);
      return { from: { x: x * gone, y: y * gone }, to: { x: x * (gone - 1), y: y * (gone - 1) } };
    },
  };
}
