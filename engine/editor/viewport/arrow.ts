import type { Color } from '../../math/color.js';
import { distanceToSegment } from '../../math/geometry.js';
import { atan2 } from '../../math/trigonometry.js';
import type { Vector2 } from '../../math/vector.js';
import { drawPolygon } from '../../renderer/polygons.js';
import { COLORS } from './colors.js';
import { cursorAlong, type Handle } from './handle.js';
import { polar } from './outlines.js';

/** In view units. */
export const ARROW_LENGTH = 72;
const START = 12;
const HALF_WIDTH = 6;

type Look = Pick<Handle, 'cursor' | 'contains' | 'draw'>;

/** One axis of a gizmo, from a point of the view. */
export function arrowLook(center: Vector2, direction: Vector2, color: Color, tip: 'point' | 'block'): Look {
  const angle = atan2(direction.y, direction.x);
  const [from, neck, end] = [START, ARROW_LENGTH - 12, ARROW_LENGTH].map((length) => polar(center, length, angle));
  return {
    cursor: cursorAlong(direction),
    contains: (point) => distanceToSegment(point, from, end) <= HALF_WIDTH,
    draw(graphics, isHot) {
      const shown = isHot ? COLORS.hot : color;
      graphics.drawLine(from.x, from.y, neck.x, neck.y, 4, COLORS.shadow, 0.5);
      graphics.drawLine(from.x, from.y, neck.x, neck.y, 2, shown);
      const block = polar(neck, 5, angle);
      if (tip === 'block') return graphics.drawRect(block.x, block.y, 10, 10, shown, { rotation: angle });
      drawPolygon(graphics, [end, polar(neck, 5, angle + Math.PI / 2), polar(neck, 5, angle - Math.PI / 2)], shown);
    },
  };
}

/** The middle of a gizmo, which acts along both axes. */
export function centerLook({ x, y }: Vector2, cursor: string): Look {
  return {
    cursor,
    contains: (point) => Math.max(Math.abs(point.x - x), Math.abs(point.y - y)) <= START - 3,
    draw(graphics, isHot) {
      graphics.drawRect(x, y, 16, 16, COLORS.shadow, { thickness: 4, opacity: 0.5, cornerRadius: 3 });
      graphics.drawRect(x, y, 14, 14, isHot ? COLORS.hot : COLORS.text, { thickness: 2, cornerRadius: 2 });
    },
  };
}
