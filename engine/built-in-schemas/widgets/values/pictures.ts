import { type TextureLike } from '../../../gl/texture-region.js';
import { type Insets } from '../../../math/rect.js';
import { property } from '../../../schema/property.js';
import { ValueError } from '../../../schema/value-error.js';
import { NineSlice } from '../../../ui/base/nine-slice.js';
import { type SkinPicture } from '../../../ui/base/skin.js';
import { textureProperty } from '../../assets/texture-property.js';
import { nonNegative } from '../../values/numbers.js';

const inset = nonNegative(4);

/** One length for all four edges, or one for each. */
export const insetsProperty = property.oneOf({
  all: inset,
  edges: property.record({ left: inset, right: inset, top: inset, bottom: inset }),
});

const insets = { ...insetsProperty, description: "How far the nine-slice's cuts lie from the edges, in pixels." };

export const nineSliceProperty = property.converted(property.record({ texture: textureProperty, insets }), {
  fromStored: (stored) => new NineSlice(stored.texture, stored.insets),
  toStored: storedSliceOf,
});

/** A nine-slice, or without `insets` a texture that stretches as a whole. */
export const skinPicture = property.converted(
  property.record({ texture: textureProperty, insets: property.optional(insets) }),
  {
    fromStored: (stored): SkinPicture =>
      stored.insets === undefined ? stored.texture : new NineSlice(stored.texture, stored.insets),
    toStored: (picture) =>
      picture instanceof NineSlice ? storedSliceOf(picture) : { texture: picture, insets: undefined },
  },
);

function storedSliceOf(slice: NineSlice): { texture: TextureLike; insets: number | Insets } {
  if (slice.constructor !== NineSlice)
    throw new ValueError(`is a ${slice.constructor.name}, which a file cannot hold. Use a plain NineSlice.`);
  const isEven = new Set(Object.values(slice._insets)).size === 1;
  return { texture: slice._source, insets: isEven ? slice._insets.left : slice._insets };
}
