import type * as Module from '@dimforge/rapier2d-deterministic-compat';

// Only types are imported here. The library's code arrives through `physicsAsset`.
export type Rapier = typeof Module;
export type RapierBody = Module.RigidBody;
export type RapierCollider = Module.Collider;
export type RapierColliderDesc = Module.ColliderDesc;
export type RapierEventQueue = Module.EventQueue;
export type RapierJointData = Module.JointData;
export type RapierWorld = Module.World;
