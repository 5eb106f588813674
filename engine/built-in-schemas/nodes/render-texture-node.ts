import { localBoundsOf } from '../../scene/graph/node-access.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import { RenderTextureNode } from '../../scene/nodes/render-texture-node.js';
import { ColorNode, Sprite } from '../../scene/nodes/sprite.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { samplingOptions } from '../assets/image-options.js';
import { positive } from '../values/numbers.js';
import { ownSize } from '../values/own-size.js';
import { PlaceholderNode, unlessPlaceholder } from '../values/placeholder-node.js';
import { spriteSchema } from './sprite.js';

const size = ownSize('area', (node: RenderTextureNode) => node.area);

const rectangle = property.record({
  x: property.number(-50),
  y: property.number(-50),
  width: positive(100),
  height: positive(100),
});

/**
 * The schema of `RenderTextureNode`. The source is assigned once every node exists, so it may be an ancestor. The
 * constructor gets a placeholder.
 */
export const renderTextureNodeSchema = defineSchema('RenderTextureNode', RenderTextureNode, {
  extends: spriteSchema,
  properties: {
    source: property.reference(SceneNode, { description: 'The node that is drawn, with its descendants.' }),
    area: property.optional(rectangle, { description: "In the source's space. Unset, it is the source's rectangle." }),
    ...size.properties,
    resolution: positive(1, { readOnly: true, description: 'Pixels for each unit of the area.' }),
    filter: samplingOptions.filter,
    live: property.boolean(true, { description: 'Whether the source is drawn again on every frame.' }),
  },
  omit: ['texture'],
  get: {
    ...size.get,
    source: ({ source }) => unlessPlaceholder(source),
    area: (node) => (hasDefaultArea(node) ? undefined : node.area),
    resolution: (node) => node._resolution,
  },
  set: {
    ...size.set,
    source: (node, source) => keepingSize(node, () => (node.source = source ?? new PlaceholderNode())),
    area: (node, area) => keepingSize(node, () => (node.area = area)),
  },
  create: ({ area, resolution }, context) => new context.class(new PlaceholderNode(), { area, resolution }),
  preview: true,
});

/** A size that a layout, a pin or a font gives may not be final while a file loads, so such a source's area is saved. */
function hasDefaultArea({ _isAreaDefault: isDefault, area, source }: RenderTextureNode): boolean {
  const isPlain = [SceneNode, ColorNode, Sprite, PlaceholderNode].some((kind) => source.constructor === kind);
  if (!isDefault || !isPlain || source.components.length > 0) return false;
  const bounds = localBoundsOf(source);
  return (['x', 'y', 'width', 'height'] as const).every((key) => area[key] === bounds[key]);
}

/** Changes the area. A side that is unset follows it, even if the other side is set. */
function keepingSize(node: RenderTextureNode, change: () => unknown): void {
  const [width, height] = [size.get.width(node), size.get.height(node)];
  change();
  size.set.width(node, width);
  size.set.height(node, height);
}
