import {
  CoefficientCombineRule,
  ColliderDesc,
  init,
  RigidBodyDesc,
  World,
} from '@dimforge/rapier2d-deterministic-compat';
import { DT } from '../lib/sprites.js';
import { GRAVITY, SIZE, UNITS_PER_METER, WALLS } from './scenes.js';

/** Bare Rapier with hazel-web's settings. A frame is a step and the reading of every pose, with no events or drawing. */
export default async function start(starts, onUpdated) {
  await init();
  const world = new World({ x: 0, y: -GRAVITY });
  Object.assign(world, { lengthUnit: UNITS_PER_METER, timestep: DT, numSolverIterations: 4 });
  const add = (bodyDesc, { x, y }, colliderDesc) => {
    const body = world.createRigidBody(bodyDesc.setTranslation(x, y).setCanSleep(false));
    colliderDesc.setFriction(Math.sqrt(0.5)).setFrictionCombineRule(CoefficientCombineRule.Multiply);
    world.createCollider(colliderDesc.setDensity(1 / UNITS_PER_METER ** 2), body);
    return body;
  };
  for (const wall of WALLS) add(RigidBodyDesc.fixed(), wall, ColliderDesc.cuboid(wall.width / 2, wall.height / 2));
  const bodies = starts.map((body) =>
    add(
      RigidBodyDesc.dynamic(),
      body,
      body.isBall ? ColliderDesc.ball(SIZE / 2) : ColliderDesc.cuboid(SIZE / 2, SIZE / 2),
    ),
  );
  const poses = starts.map(() => ({ x: 0.5, y: 0.5, angle: 0.5 }));
  return {
    step() {
      world.step();
      for (let index = 0; index < bodies.length; index++) {
        bodies[index].translation(poses[index]);
        poses[index].angle = bodies[index].rotation();
      }
      onUpdated();
    },
    bodies: () => poses.map((pose, index) => ({ ...pose, isSleeping: bodies[index].isSleeping() })),
  };
}
