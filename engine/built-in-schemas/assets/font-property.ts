import { property } from '../../schema/property.js';
import type { Property } from '../../schema/property-types.js';
import type { BitmapFont } from '../../text/bitmap-font.js';
import { Font } from '../../text/font.js';
import type { FontLike } from '../../text/text-style.js';
import { bitmapFontAssetSchema } from './bitmap-font.js';
import { distanceFieldFontAssetSchema } from './distance-field-font.js';
import { fontWeight, webFontAssetSchema } from './web-font.js';

const family = property.text('system-ui, sans-serif');
const isOff = property.boolean(false);

const file: Property<Font | BitmapFont> = {
  kind: 'asset',
  schemas: [webFontAssetSchema, bitmapFontAssetSchema, distanceFieldFontAssetSchema],
};

const styled = property.converted(property.record({ family, weight: fontWeight, italic: isOff, ligatures: isOff }), {
  fromStored: ({ family: name, ...options }) => new Font(name, options),
  toStored: (font: Font) => (font instanceof Font ? font : (undefined as never)),
});

/**
 * A property that holds a family's name, a `Font` or a font file. The default is the system's font. A `Font` that a file
 * gave is saved as that file.
 */
export const fontProperty: Property<FontLike> = property.oneOf({ family, file, styled });
