import { Component, defineSchema, property, spriteSchema } from 'hazel-web';
import { rigidBodySchema } from 'hazel-web/physics';
import { breakableSchema } from './breakable.js';
import { pendulumSchema } from './pendulum.js';

/** The settings of a level, on its root. */
export class LevelRules extends Component {
  acorns = 3;
}

const levelRulesSchema = defineSchema('LevelRules', LevelRules, {
  properties: { acorns: property.number(3, { integer: true, min: 1, max: 5 }) },
});

/** The kinds that a level may use. The game and the editor share this list. */
export const schemas = [spriteSchema, rigidBodySchema, breakableSchema, pendulumSchema, levelRulesSchema];
