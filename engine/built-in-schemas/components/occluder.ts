import { convexShapes } from '../../collision/convex-shapes.js';
import { Occluder } from '../../lights/occluder.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { litDepth } from './lit-depth.js';
import { shapeListConverter } from './shape-list-converter.js';
import { SHAPE_CONVERTER, SHAPE_FORMS } from './shape-property.js';

const shapes = property.converted(
  property.oneOf({ ...SHAPE_FORMS, list: property.list(property.oneOf(SHAPE_FORMS)) }),
  shapeListConverter(SHAPE_CONVERTER, convexShapes),
);

/** The schema of `Occluder`. */
export const occluderSchema = defineSchema('Occluder', Occluder, {
  properties: { shape: property.optional(shapes, { description: "Unset, it is the node's rectangle." }), litDepth },
  preview: true,
});
