import type { Vector2 } from '../../math/vector.js';
import { type ShapeArguments, ShapeNode } from '../../scene/nodes/shape-node.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property, withDefault } from '../../schema/property.js';
import type { Property, ValueOf } from '../../schema/property-types.js';
import { nonNegative } from '../values/numbers.js';
import { paintProperty } from '../values/paint.js';
import { drawNodeSchema } from './draw-node.js';

const center = { x: property.number(0), y: property.number(0) };

const lineStyle = {
  stroke: property.optional(paintProperty),
  thickness: nonNegative(1, { slider: [0, 20] }),
  opacity: property.number(1, { slider: [0, 1] }),
};

const style = {
  fill: property.optional(paintProperty, { description: 'With neither fill nor stroke, the shape is white.' }),
  ...lineStyle,
};

const pointsOf = (...points: Vector2[]): Property<Vector2[]> =>
  withDefault('points', property.list(property.vector()), points);

const shape = property.oneOf({
  box: property.record({
    type: property.choice(['box']),
    width: nonNegative(100),
    height: nonNegative(100),
    ...center,
    cornerRadius: nonNegative(0),
    ...style,
  }),
  circle: property.record({ type: property.choice(['circle']), radius: nonNegative(50), ...center, ...style }),
  polygon: property.record({
    type: property.choice(['polygon']),
    points: pointsOf({ x: -50, y: -50 }, { x: 50, y: -50 }, { x: 0, y: 50 }),
    ...style,
  }),
  line: property.record({
    type: property.choice(['line']),
    points: pointsOf({ x: -50, y: 0 }, { x: 50, y: 0 }),
    ...lineStyle,
  }),
});

/** The schema of `ShapeNode`. A subclass that adds its shapes by itself should `omit` them. */
export const shapeNodeSchema = defineSchema('ShapeNode', ShapeNode, {
  extends: drawNodeSchema,
  properties: { shapes: property.list(shape) },
  get: { shapes: (node) => node._shapes.map(describeShape) },
  set: {
    shapes(node, shapes) {
      node.clear();
      for (const each of shapes) addShape(node, each);
    },
  },
  preview: true,
});

/** `addCircle` adds a square with fully round corners. */
function describeShape(given: ShapeArguments): object {
  const isCircle = given.type === 'box' && given.width === given.height && given.cornerRadius === given.width / 2;
  return isCircle ? { ...given, type: 'circle', radius: given.cornerRadius } : given;
}

function addShape(node: ShapeNode, each: ValueOf<typeof shape>): ShapeNode {
  const outline = { stroke: each.stroke, thickness: each.thickness, opacity: each.opacity };
  if (each.type === 'line') return node.addLine(each.points, outline);
  const filled = { ...outline, fill: each.fill };
  if (each.type === 'polygon') return node.addPolygon(each.points, filled);
  if (each.type === 'circle') return node.addCircle(each.x, each.y, each.radius, filled);
  return node.addRect(each.x, each.y, each.width, each.height, { ...filled, cornerRadius: each.cornerRadius });
}
