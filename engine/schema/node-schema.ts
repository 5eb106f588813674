import type { Filter } from '../scene/effects/filter.js';
import { isResizable } from '../scene/graph/node-access.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { deriveSchema } from './derive-schema.js';
import { property } from './property.js';
import type { ValuesOf } from './property-types.js';
import type { Schema } from './schema.js';

const angle = property.number(0, { isAngle: true });

const properties = {
  name: property.text(''),
  x: property.number(0),
  y: property.number(0),
  rotation: angle,
  scaleX: property.number(1),
  scaleY: property.number(1),
  width: property.number(0, { min: 0 }),
  height: property.number(0, { min: 0 }),
  anchorX: property.number(0.5),
  anchorY: property.number(0.5),
  skewX: angle,
  skewY: angle,
  flipX: property.boolean(false),
  flipY: property.boolean(false),
  visible: property.boolean(true),
  opacity: property.number(1, { slider: [0, 1] }),
  tint: property.color(0xffffff),
  zOrder: property.number(0),
  globalZOrder: property.number(0),
  ySort: property.boolean(false),
  ySortOffset: property.number(0),
  paused: property.boolean(false),
  tag: property.optional(property.oneOf({ text: property.text(''), number: property.number(0) })),
  filters: property.list(property.filter()),
};

/** The schema of `SceneNode`, whose type is "Node". Every file may use it, so it need not be listed. */
export const nodeSchema = deriveSchema('node', 'Node', SceneNode, {
  properties,
  get: {
    width: (node: SceneNode) => (isResizable(node) ? node.width : 0),
    height: (node: SceneNode) => (isResizable(node) ? node.height : 0),
    // Reading `node.filters` would make the renderer watch the node from then on.
    filters: (node: SceneNode) => (node._data.filters as Filter[] | undefined) ?? [],
  },
  preview: true,
}) as Schema<SceneNode, ValuesOf<typeof properties>>;
