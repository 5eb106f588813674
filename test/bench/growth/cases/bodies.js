// Rigid bodies: adding, removing, querying and joining them, and tile maps as ground.
import * as hz from 'hazel-web';
import { addTileBody, enablePhysics, HingeJoint, RigidBody } from 'hazel-web/physics';
import { library } from '../../../support/physics.js';
import { mapOf, tileLayer } from '../../../support/tiled.js';
import { addNodes, counter, idle, inEachOrder, listOf, MANY_PASSES, placeOf, repeated, times } from '../kit.js';

const SMALL = { ...MANY_PASSES, size: 300 };
const weightless = (scene) => enablePhysics(scene, library, { gravity: { x: 0, y: 0 } });
const addBodies = (root, count, options) =>
  addNodes(root, count).map((node) => node.addComponent(new RigidBody(options)));

export const cases = [
  repeated(
    'bodies: add N, each after a query for a free place',
    (n, { root, scene, step }) => {
      const physics = weightless(scene);
      const add = (index) => {
        if (physics.queryPoint(placeOf(index)).length > 0) return;
        root.addChild(new hz.SceneNode({ ...placeOf(index), width: 10, height: 10 })).addComponent(new RigidBody());
      };
      return { run: () => (times(n, add), step()), check: () => physics.bodies.length === n };
    },
    SMALL,
  ),
  repeated(
    'bodies: teleport N, each with a query',
    (n, { root, scene, step }) => {
      const physics = weightless(scene);
      const bodies = addBodies(root, n);
      const found = counter();
      const teleport = (body) => {
        body.node.x += 5000;
        if (physics.queryPoint(body.node)[0] === body) found.add();
      };
      step();
      return { run: () => (bodies.forEach(teleport), step()), check: () => found.count === n };
    },
    SMALL,
  ),
  ...inEachOrder(
    'bodies: remove N that touch one sensor',
    (n, { root, scene, step }, inOrder) => {
      weightless(scene);
      const ended = counter();
      addBodies(root, 1, { type: 'fixed', sensor: true, shape: hz.boxShape(1e5, 1e5), onEnded: () => ended.add() });
      const bodies = inOrder(addBodies(root, n));
      step(2);
      const run = () => (bodies.forEach(({ node }) => node.removeFromParent()), step());
      return { run, check: () => ended.count === n };
    },
    SMALL,
  ),
  repeated(
    'bodies: hinge N to the world, then break each joint',
    (n, { root, scene, step }) => {
      weightless(scene);
      const bodies = addBodies(root, n);
      const connected = counter();
      const run = () => {
        const joints = bodies.map(({ node }) => node.addComponent(new HingeJoint()));
        step();
        for (const joint of joints) if (joint.worldAnchors) connected.add();
        for (const joint of joints) joint.remove();
        step();
      };
      return { run, check: () => connected.count === n };
    },
    SMALL,
  ),
  repeated(
    'bodies: dig every other tile of a floor of N',
    (n, { root, scene, step }) => {
      const physics = weightless(scene);
      const layer = root.addChild(mapOf([tileLayer(listOf(2, () => Array(n).fill(1)))])).tileLayer('ground');
      addTileBody(layer);
      step();
      const heightAt = (x) => Math.round(physics.castRay({ x, y: 100 }, { x, y: 0 })[0].point.y);
      const run = () => (times(n / 2, (index) => layer.setTile(2 * index, 0, undefined)), step());
      return { run, check: () => heightAt(8) === 16 && heightAt(24) === 32 };
    },
    SMALL,
  ),
  idle('sleeping bodies', (n, { root, scene, step }) => {
    weightless(scene);
    const bodies = addBodies(root, n);
    step(60);
    return () => bodies.every(({ isSleeping }) => isSleeping);
  }),
];
