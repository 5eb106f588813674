import type { SceneLayer } from '../index.js';
import type { PhysicsWorld } from './physics-world.js';

/** The world of each scene that has one. The inspector reads this too, so it imports nothing else. */
export const worlds = /* @__PURE__ */ new WeakMap<SceneLayer, PhysicsWorld>();
