import type { Affine } from '../../math/affine.js';
import { boundsOf } from '../../math/geometry.js';
import { distance, type Vector2 } from '../../math/vector.js';
import { boxHandles } from './box-handles.js';
import {
  type Changes,
  decimalsIn,
  type Handle,
  type Pointer,
  placeIn,
  pointHandle,
  snapped,
  type ToolContext,
} from './handle.js';
import { middleOf, polar, subtract } from './outlines.js';
import { circleScaleOf, type EditableShape, isClosed, type PathForm, shapesOf, shift } from './shapes.js';
import type { Target } from './targets.js';
import { tidy, tidyPoint } from './tidy.js';

const label = 'Edit shape';

/** Handles for the shapes of a node's colliders, occluders and body. */
export function shapeHandles(context: ToolContext, { mirror, space }: Target): Handle[] {
  return shapesOf(context.document, mirror).flatMap((shape) => [
    centerHandle(context, shape, space),
    ...edgeHandles(context, shape, space),
  ]);
}

function centerHandle(context: ToolContext, { name, form, color, replace }: EditableShape, space: Affine): Handle {
  const center = 'points' in form ? boundsOf(form.points).center : form;
  return pointHandle(context, {
    name,
    at: space.apply(center),
    look: 'round',
    cursor: 'move',
    color,
    label,
    move(pointer) {
      // The middle of a path is not stored, so it is the offset that is rounded.
      const exact = subtract(space.applyInverse(snapped(context, pointer)), center);
      const offset =
        'points' in form
          ? tidyPoint(exact, decimalsIn(context, pointer, space))
          : subtract(placeIn(context, pointer, space), center);
      return {
        changes: replace(shift(form, offset)),
        readout: `${tidy(center.x + offset.x)}, ${tidy(center.y + offset.y)}`,
      };
    },
  });
}

function edgeHandles(context: ToolContext, shape: EditableShape, space: Affine): Handle[] {
  const { name, form, color, replace } = shape;
  if ('points' in form) return pathHandles(context, shape, form, space);
  if (form.type !== 'circle') {
    const box = { ...form, x: form.x - form.width / 2, y: form.y - form.height / 2 };
    return boxHandles(context, {
      name,
      label,
      color,
      box,
      space,
      change: ({ x, y, width, height }) =>
        replace({ ...form, width, height, ...tidyPoint({ x: x + width / 2, y: y + height / 2 }) }),
    });
  }
  const [center, scale] = [space.apply(form), circleScaleOf(space)];
  return [0, 1, 2, 3].map((quarter) =>
    pointHandle(context, {
      name: `${name} ${quarter}`,
      label,
      color,
      look: 'square',
      at: polar(center, form.radius * scale, (quarter * Math.PI) / 2),
      cursor: quarter % 2 === 0 ? 'ew-resize' : 'ns-resize',
      move(pointer) {
        const length = distance(center, snapped(context, pointer)) / scale;
        const radius = tidy(length, decimalsIn(context, pointer, space)) || 1;
        return { changes: replace({ ...form, radius }), readout: `radius ${radius}` };
      },
    }),
  );
}

/** A handle on each point, which an Alt-click removes, and one on each edge, which adds a point. */
function pathHandles(context: ToolContext, shape: EditableShape, form: PathForm, space: Affine): Handle[] {
  const { name, color, replace } = shape;
  const { points } = form;
  const splice = (index: number, count: number, ...added: Vector2[]): Changes =>
    replace({ ...form, points: points.toSpliced(index, count, ...added) });
  const moveTo = (index: number, count: number) => (pointer: Pointer) => {
    const point = placeIn(context, pointer, space);
    return { changes: splice(index, count, point), readout: `${point.x}, ${point.y}` };
  };
  const edges = points.slice(0, isClosed(form) ? undefined : -1).map((point, index) => {
    const middle = tidyPoint(middleOf(point, points[(index + 1) % points.length]));
    return pointHandle(context, {
      name: `${name} edge ${index}`,
      at: space.apply(middle),
      look: 'small',
      cursor: 'copy',
      color,
      label: 'Add point',
      move: moveTo(index + 1, 0),
      click: () => ({ label: 'Add point', changes: splice(index + 1, 0, middle) }),
    });
  });
  const canRemove = points.length > (isClosed(form) ? 3 : 2);
  const corners = points.map((point, index) =>
    pointHandle(context, {
      name: `${name} point ${index}`,
      at: space.apply(point),
      look: 'square',
      color,
      label,
      move: moveTo(index, 1),
      click: ({ altKey }) => ({ label: 'Remove point', changes: altKey && canRemove ? splice(index, 1) : [] }),
    }),
  );
  return [...edges, ...corners];
}
