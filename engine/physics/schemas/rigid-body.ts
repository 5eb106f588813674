import { defineSchema, property } from '../../index.js';
import type { Fixture } from '../fixture.js';
import { physicsAsset } from '../physics-asset.js';
import { RigidBody } from '../rigid-body.js';
import { bodyShapes } from './body-shapes.js';
import { material } from './material.js';
import { worldProviderFor } from './provide-world.js';
import { ANY, LENGTH, vectorOf } from './ranges.js';

const fixture = property.record({
  shape: bodyShapes,
  density: property.optional(material.density),
  friction: property.optional(material.friction),
  bounce: property.optional(material.bounce),
  sensor: property.optional(material.sensor),
  group: property.optional(material.group),
  mask: property.optional(material.mask),
});

const damping = property.number(0, { ...LENGTH, slider: [0, 10], description: 'How fast the motion dies away.' });

/** The schema of `RigidBody`. */
export const rigidBodySchema = defineSchema('RigidBody', RigidBody, {
  properties: {
    type: property.choice(['dynamic', 'kinematic', 'fixed']),
    shape: property.optional(bodyShapes, { readOnly: true, description: "Unset, it is the node's rectangle." }),
    ...material,
    fixtures: property.list(fixture, { readOnly: true, description: 'More shapes, with settings of their own.' }),
    velocity: vectorOf(0, 0, { description: 'Units a second.' }),
    angularVelocity: property.number(0, { ...ANY, isAngle: true, description: 'The turn in each second.' }),
    linearDamping: damping,
    angularDamping: damping,
    gravityScale: property.number(1, { min: -1e6, max: 1e6, slider: [0, 2], description: 'Multiplies gravity.' }),
    fixedRotation: property.boolean(false, { description: 'Contacts and torques do not turn it.' }),
    bullet: property.boolean(false, { description: 'It does not pass through moving bodies, however fast.' }),
    canSleep: property.boolean(true, { readOnly: true, description: 'At rest, it sleeps until it is disturbed.' }),
  },
  get: {
    shape: (body) => (body._fitsNode ? undefined : (mainFixtureOf(body)?.shape ?? [])),
    fixtures: (body) => body.fixtures.slice(mainFixtureOf(body) ? 1 : 0),
    velocity: (body) => (followsNode(body) ? { x: 0, y: 0 } : body.velocity),
    angularVelocity: (body) => (followsNode(body) ? 0 : body.angularVelocity),
  },
  assets: { physics: physicsAsset() },
  create(values, context) {
    // A schema that extends this one omits `fixtures` if its class adds them itself.
    const { type, shape, fixtures = [], canSleep } = values as Partial<typeof values>;
    const hasShape = [shape].flat().length > 0;
    const parts = shape && [...(hasShape ? [{ shape }] : []), ...fixtures];
    const body = new context.class({ type, shape: parts, canSleep });
    if (!parts) for (const each of fixtures) body.addFixture(each);
    body._provideWorld = worldProviderFor(context);
    return body;
  },
});

/** The fixture that is stored as `shape`: the first one, if it has no settings of its own. */
function mainFixtureOf({ fixtures: [first] }: RigidBody): Fixture | undefined {
  return first && Object.keys(first).length === 1 ? first : undefined;
}

/** A kinematic body that follows its node has only the velocity of the action that moves the node, which is not saved. */
function followsNode({ _link: link }: RigidBody): boolean {
  return link?.runtime.followers.has(link) ?? false;
}
