import { type Property, property } from '../../index.js';
import type { JointLimits } from '../axis-joint.js';
import type { JointMotor } from '../motor.js';
import { ANY, DAMPING_RATIO, FORCE, FREQUENCY } from './ranges.js';

interface AxisProperties {
  readonly limits: Property<JointLimits | undefined>;
  readonly motor: Property<JointMotor | undefined>;
}

/** The limits and the motor of a hinge, which counts angles, or of a slider. `reach` gives the default limits. */
export function axisProperties(isAngle: boolean, reach: number): AxisProperties {
  const position = (initial: number): Property<number> => property.number(initial, { ...ANY, isAngle });
  const motor = property.record({
    speed: property.optional(position(0), { description: 'For each second. Set this or the target.' }),
    target: property.optional(position(0), { description: 'The motor pulls toward it, as a spring does.' }),
    frequency: property.optional(property.number(5, FREQUENCY)),
    dampingRatio: property.optional(property.number(1, DAMPING_RATIO)),
    maxForce: property.optional(property.number(1e6, FORCE), { description: 'Unset, there is no limit.' }),
  });
  return {
    limits: property.optional(property.record({ min: position(-reach), max: position(reach) }), {
      description: 'How far the joint can go from where it began.',
    }),
    // A motor needs a speed or a target, so a new one in the editor starts with a speed.
    motor: property.optional({ ...motor, default: { speed: 0 } }),
  };
}
