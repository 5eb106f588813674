import type * as Module from '@dimforge/rapier2d-deterministic-compat';

// Only types are imported here. The library's code arrives through `physicsAsset`.
// The types are internal, so that the package's declarations do not need the library's.
/** @internal */
export type Rapier = typeof Module;
/** @internal */
export type RapierBody = Module.RigidBody;
/** @internal */
export type RapierCollider = Module.Collider;
/** @internal */
export type RapierColliderDesc = Module.ColliderDesc;
/** @internal */
export type RapierEventQueue = Module.EventQueue;
/** @internal */
export type RapierJointData = Module.JointData;
/** @internal */
export type RapierWorld = Module.World;
