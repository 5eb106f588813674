import type { Size } from '../../math/vector.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { property } from '../../schema/property.js';
import type { Property } from '../../schema/property-types.js';
import { nonNegative } from './numbers.js';

type Sides<Value> = Record<keyof Size, Value>;

/** The parts of a schema for a width and a height that are unset while they are those of the node's content. */
export interface OwnSize<Kind> {
  readonly properties: Sides<Property<number | undefined>>;
  readonly get: Sides<(node: Kind) => number | undefined>;
  readonly set: Sides<(node: Kind, length: number | undefined) => void>;
}

/** @param content Names the content in the editor, such as "texture". */
export function ownSize<Kind extends SceneNode>(
  content: string,
  sizeOf: (node: Kind) => Readonly<Size>,
): OwnSize<Kind> {
  const length = property.optional(nonNegative(100), { description: `Unset, it is that of the ${content}.` });
  const get = (side: keyof Size) => (node: Kind) => (node[side] === sizeOf(node)[side] ? undefined : node[side]);
  const set = (side: keyof Size) => (node: Kind, value?: number) => void (node[side] = value ?? sizeOf(node)[side]);
  return {
    properties: { width: length, height: length },
    get: { width: get('width'), height: get('height') },
    set: { width: set('width'), height: set('height') },
  };
}
