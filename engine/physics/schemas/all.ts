import type { SchemaList } from '../../index.js';
import { dragJointSchema } from './drag-joint.js';
import { hingeJointSchema } from './hinge-joint.js';
import { physicsSchema } from './physics.js';
import { rigidBodySchema } from './rigid-body.js';
import { ropeJointSchema } from './rope-joint.js';
import { sliderJointSchema } from './slider-joint.js';
import { springJointSchema } from './spring-joint.js';
import { tileMapBodySchema } from './tile-map-body.js';
import { weldJointSchema } from './weld-joint.js';

/** Every schema of `hazel-web/physics`. Only a file that has a body loads the physics library. */
export const physicsSchemas: SchemaList = [
  physicsSchema,
  rigidBodySchema,
  tileMapBodySchema,
  hingeJointSchema,
  sliderJointSchema,
  weldJointSchema,
  ropeJointSchema,
  springJointSchema,
  dragJointSchema,
];
