import { Application, boxShape, circleShape, HeadlessWindow, loaderOf } from 'hazel-web';
import { enablePhysics, physicsAsset, RigidBody } from 'hazel-web/physics';
import { sceneRig } from './scene.js';

async function loadLibrary() {
  const app = new Application(new HeadlessWindow());
  const loading = loaderOf(app).load({ library: physicsAsset() });
  await loaderOf(app).idle();
  app.step(0);
  const { library } = await loading;
  return library;
}

const { instantiate } = WebAssembly;
const results = [];
WebAssembly.instantiate = (...given) => results[results.push(instantiate(...given)) - 1];
export const library = await loadLibrary();
WebAssembly.instantiate = instantiate;
/** Rapier's memory. */
export const { memory } = (await Promise.all(results)).find(({ instance }) => instance?.exports.reserve_memory).instance
  .exports;

export const NO_GRAVITY = { gravity: { x: 0, y: 0 } };
/** The default gravity, in units a second squared. */
export const GRAVITY = 9.81 * 50;

/** A `sceneRig` with physics, and short ways to add bodies. Each returns the body. */
export function physicsRig(settings) {
  const rig = sceneRig();
  const physics = enablePhysics(rig.scene, library, settings);
  const body = (x, y, { parent, name = '', rotation = 0, ...options } = {}) =>
    rig.add({ x, y, name, rotation }, parent).addComponent(new RigidBody(options));
  return {
    ...rig,
    physics,
    body,
    /** A box of 50 by 50 units, which is a square metre and a kilogram. */
    box: (x, y, options) => body(x, y, { shape: boxShape(50, 50), ...options }),
    ball: (x, y, options) => body(x, y, { shape: circleShape(10), ...options }),
    /** Ground whose top is at y = 0. */
    ground: (options) => body(0, -20, { type: 'fixed', name: 'ground', shape: boxShape(4000, 40), ...options }),
    /** Handlers that log "name+other" and "name-other". */
    logged: (name) => ({
      name,
      onBegan: (other) => rig.log.push(`${name}+${other.node.name}`),
      onEnded: (other) => rig.log.push(`${name}-${other.node.name}`),
    }),
  };
}

export const placeOf = ({ node }) => node.localToWorld({ x: 0, y: 0 });
