import { shapeListConverter } from '../../built-in-schemas/components/shape-list-converter.js';
import type { SHAPE_CONVERTER, SHAPE_FORMS, StoredShape } from '../../built-in-schemas/components/shape-property.js';
import { convexShapes, type Property, property, shapeProperty } from '../../index.js';
import type { ValueOf } from '../../schema/property-types.js';
import { type BodyShape, CapsuleShape, ChainShape, capsuleShape, chainShape } from '../body-shape.js';
import { MAX_VALUE, MIN_THICKNESS } from '../limits.js';
import { ANY, vectorOf } from './ranges.js';

// The box, the circle and the polygon come from the main entry point, whose class of shapes they must have.
const convex = shapeProperty as unknown as {
  readonly of: { readonly alternatives: typeof SHAPE_FORMS };
  readonly converter: typeof SHAPE_CONVERTER;
};

const SIZE = { min: MIN_THICKNESS, max: MAX_VALUE };
const LINE = [
  { x: -100, y: 0 },
  { x: 100, y: 0 },
];

const capsule = property.record({
  type: property.choice(['capsule']),
  width: property.number(50, SIZE),
  height: property.number(100, SIZE),
  x: property.number(0, ANY),
  y: property.number(0, ANY),
});
const chain = property.record({
  type: property.choice(['chain']),
  points: { ...property.list(vectorOf(0, 0)), default: LINE },
  loop: property.boolean(false),
});
const forms = { ...convex.of.alternatives, capsule, chain };

type StoredBodyShape = StoredShape | ValueOf<typeof capsule> | ValueOf<typeof chain>;

function fromStored(stored: StoredBodyShape): BodyShape {
  if (stored.type === 'capsule') return capsuleShape(stored.width, stored.height, stored.x, stored.y);
  return stored.type === 'chain'
    ? chainShape(stored.points, { loop: stored.loop })
    : convex.converter.fromStored(stored);
}

function toStored(shape: BodyShape): StoredBodyShape {
  if (shape instanceof CapsuleShape)
    return { type: 'capsule', width: shape.width, height: shape.height, ...shape.center };
  if (!(shape instanceof ChainShape)) return convex.converter.toStored(shape);
  const { points } = shape;
  const loop = points[0].x === points.at(-1)?.x && points[0].y === points.at(-1)?.y;
  return { type: 'chain', points: points.slice(0, loop ? -1 : undefined), loop };
}

/** One shape of a body, or a list of them. */
export const bodyShapes: Property<BodyShape | readonly BodyShape[]> = property.converted(
  property.oneOf({ ...forms, list: property.list(property.oneOf(forms)) }),
  shapeListConverter<StoredBodyShape, BodyShape>({ fromStored, toStored }, convexShapes),
);
