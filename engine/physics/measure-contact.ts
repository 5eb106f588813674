import { directionBetween, type Vector2 } from '../index.js';
import type { BodyCollider } from './body-colliders.js';
import type { BodyContact } from './body-contact.js';
import { MAX_VALUE } from './limits.js';
import type { RapierWorld } from './rapier.js';
import { difference, scaled } from './vectors.js';

type Touching = readonly [BodyCollider, BodyCollider];

/** Adds up the impulses of the colliders that touch. The rest comes from the two that hit hardest. */
export function measureContact(world: RapierWorld, touching: readonly Touching[]): BodyContact {
  const contacts = touching.flatMap((colliders) => solidContactsOf(world, colliders));
  if (contacts.length === 0) return nearestContactOf(world, touching[0]);
  const hardest = contacts.reduce((best, each) => (each.impulse > best.impulse ? each : best));
  return { ...hardest, impulse: contacts.reduce((sum, { impulse }) => sum + impulse, 0) };
}

/** The same contact, as the other body sees it. */
export function reversed({ point, normal, fixture, otherFixture, ...rest }: BodyContact): BodyContact {
  return { ...rest, point: { ...point }, normal: scaled(normal, -1), fixture: otherFixture, otherFixture: fixture };
}

/** Whether two colliders met on their way in the last step. Rapier also reports a near miss of a sensor as a crossing. */
export function haveCrossed(world: RapierWorld, touching: Touching): boolean {
  const [one, other] = touching.map(({ handle }) => world.getCollider(handle));
  const [back, otherBack] = touching.map(({ side: { link } }) => difference(link.pose.previous, link.pose.current));
  // A hit at time 0 means that they touch now, which the next step reports.
  return (one.castCollider(back, other, otherBack, 0, 1, true)?.time_of_impact ?? 0) > 0;
}

function solidContactsOf(world: RapierWorld, [first, second]: Touching): BodyContact[] {
  const contacts: BodyContact[] = [];
  world.narrowPhase.contactPair(first.handle, second.handle, world.bodies, (manifold, isFlipped) => {
    const count = manifold.numSolverContacts();
    if (count === 0) return;
    const point = { x: 0, y: 0 };
    for (let index = 0; index < count; index++) {
      const { x, y } = manifold.solverContactPoint(index) as Vector2;
      point.x += x / count;
      point.y += y / count;
    }
    let impulse = 0;
    for (let index = 0; index < manifold.numContacts(); index++) impulse += manifold.contactImpulse(index);
    const normal = scaled(manifold.normal(), isFlipped ? -1 : 1);
    contacts.push({ point, normal, impulse, isSensor: false, fixture: first.fixture, otherFixture: second.fixture });
  });
  return contacts;
}

/** Rapier keeps no points for a sensor, so they are worked out from where the two colliders are now. */
function nearestContactOf(world: RapierWorld, [first, second]: Touching): BodyContact {
  const [one, other] = [world.getCollider(first.handle), world.getCollider(second.handle)];
  const nearest = one.contactCollider(other, MAX_VALUE);
  const { x, y } = nearest?.point1 ?? one.translation();
  return {
    point: { x, y },
    normal: scaled(nearest?.normal1 ?? directionBetween(one.translation(), other.translation()), 1),
    impulse: 0,
    isSensor: first.side.isSensor || second.side.isSensor,
    fixture: first.fixture,
    otherFixture: second.fixture,
  };
}
