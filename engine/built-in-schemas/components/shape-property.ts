import { boxShape, circleShape, polygonShape, Shape } from '../../collision/shape.js';
import { property } from '../../schema/property.js';
import type { Converter, Property, ValueOf } from '../../schema/property-types.js';

const center = { x: property.number(0), y: property.number(0) };
const size = property.number(100, { min: 0 });
const TRIANGLE = [
  { x: -50, y: -50 },
  { x: 50, y: -50 },
  { x: 0, y: 50 },
];

/** The forms in which a file holds a shape. */
export const SHAPE_FORMS = {
  box: property.record({ type: property.choice(['box']), width: size, height: size, ...center }),
  circle: property.record({ type: property.choice(['circle']), radius: property.number(50, { min: 0 }), ...center }),
  polygon: property.record({
    type: property.choice(['polygon']),
    points: { ...property.list(property.vector()), default: TRIANGLE },
  }),
};

export type StoredShape = ValueOf<(typeof SHAPE_FORMS)[keyof typeof SHAPE_FORMS]>;

/** A shape keeps only its corners, so this remembers the numbers that a file gave. */
const loaded = new WeakMap<Shape, StoredShape>();

export const SHAPE_CONVERTER: Converter<StoredShape, Shape> = {
  fromStored(stored) {
    const shape = shapeOf(stored);
    loaded.set(shape, stored);
    return shape;
  },
  // The encoder reports a value that is no shape.
  toStored: (shape) => (shape instanceof Shape ? (loaded.get(shape) ?? storedOf(shape)) : shape),
};

/** A property that holds a `boxShape`, a `circleShape` or a `polygonShape`. The default is a box of 100 by 100. */
export const shapeProperty: Property<Shape> = property.converted(property.oneOf(SHAPE_FORMS), SHAPE_CONVERTER);

function shapeOf(stored: StoredShape): Shape {
  if (stored.type === 'box') return boxShape(stored.width, stored.height, stored.x, stored.y);
  return stored.type === 'circle' ? circleShape(stored.radius, stored.x, stored.y) : polygonShape(stored.points);
}

function storedOf({ points, radius, isBox }: Shape): StoredShape {
  if (points.length === 1) return { type: 'circle', radius, ...points[0] };
  if (!isBox) return { type: 'polygon', points: [...points] };
  const [[width, x], [height, y]] = (['x', 'y'] as const).map((axis) => spanOf(points.map((point) => point[axis])));
  return { type: 'box', width, height, x, y };
}

/** The size and the centre of a box along one axis, in the fewest digits that give exactly its two sides. */
function spanOf(coordinates: readonly number[]): [size: number, center: number] {
  const [low, high] = [Math.min(...coordinates), Math.max(...coordinates)];
  const exact: [number, number] = [high - low, (low + high) / 2];
  for (let digits = 1; digits < 17; digits++) {
    const [size, center] = exact.map((value) => Number(value.toPrecision(digits)));
    if (center - size / 2 === low && center + size / 2 === high) return [size, center];
  }
  return exact;
}
