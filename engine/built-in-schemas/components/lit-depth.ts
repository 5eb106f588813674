import { property } from '../../schema/property.js';

export const litDepth = property.number(Infinity, {
  min: 0,
  max: Infinity,
  description: "How far light reaches into the occluder's own face.",
});
