import type { Color } from '../../math/color.js';
import type { Gradient } from '../../scene/drawing/gradient.js';
import { LinearGradient, RadialGradient } from '../../scene/drawing/gradient-kinds.js';
import { property, withDefault } from '../../schema/property.js';
import type { Property } from '../../schema/property-types.js';
import { fraction, positive } from './numbers.js';

const stop = property.record({ offset: fraction(0), color: property.color(0xffffff), opacity: fraction(1) });

const common = {
  stops: withDefault('stops', property.list(stop), [
    { offset: 0, color: 0x000000, opacity: 1 },
    { offset: 1, color: 0xffffff, opacity: 1 },
  ]),
  units: property.choice(['box', 'local'], { description: "In box units, (1, 1) is the shape's top right." }),
};

/** A value of another class gets no `type`, so the next alternative is tried. */
const storedAs = (type: string, kind: abstract new (options: never) => Gradient) => (gradient: Gradient) =>
  (gradient instanceof kind ? Object.assign({ type }, gradient) : undefined) as never;

const linear = property.converted(
  property.record({
    type: property.choice(['linear']),
    ...common,
    from: property.vector(),
    to: property.vector({ x: 0, y: 1 }),
  }),
  {
    fromStored: ({ type: _type, ...options }): Gradient => new LinearGradient(options),
    toStored: storedAs('linear', LinearGradient),
  },
);

const radial = property.converted(
  property.record({
    type: property.choice(['radial']),
    ...common,
    center: property.vector({ x: 0.5, y: 0.5 }),
    radius: positive(0.5),
  }),
  {
    fromStored: ({ type: _type, ...options }): Gradient => new RadialGradient(options),
    toStored: storedAs('radial', RadialGradient),
  },
);

/** A colour or a gradient. */
export const paintProperty: Property<Color | Gradient> = property.oneOf({
  color: property.color(0xffffff),
  linear,
  radial,
});
