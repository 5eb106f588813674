import type { NodeData, RenderPass } from '../../scene/graph/node-data.js';
import { rectangleOf } from '../../scene/graph/world-transform.js';

/** How far a widget may draw past its rectangle, as for a glow, in its own units. */
const OVERHANG = 64;

/** Makes a node that paints itself skip that while it is clipped and far out of view, as most of a long list is. */
export function cullWhileClipped(data: NodeData): void {
  const { painter } = data;
  data.painter = (pass) => {
    if (!pass.clip || isNearView(pass, data)) painter?.(pass, data);
  };
}

function isNearView(pass: RenderPass, data: NodeData): boolean {
  const { a, b, c, d, tx, ty } = pass.worldTransformOf(data);
  const { center, width, height } = rectangleOf(data);
  const matrix = pass.viewProjection;
  for (let axis = 0; axis < 2; axis++) {
    // What a unit of its own x, and of its own y, adds along this axis of clip space, where the view is -1 to 1.
    const perX = matrix[axis] * a + matrix[4 + axis] * b;
    const perY = matrix[axis] * c + matrix[4 + axis] * d;
    const middle = perX * center.x + perY * center.y + matrix[axis] * tx + matrix[4 + axis] * ty + matrix[12 + axis];
    const reach = Math.abs(perX) * (width / 2 + OVERHANG) + Math.abs(perY) * (height / 2 + OVERHANG);
    if (Math.abs(middle) > 1 + reach) return false;
  }
  return true;
}
