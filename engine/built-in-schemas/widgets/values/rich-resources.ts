import { isRecord } from '../../../checks/is-record.js';
import { type TextureLike } from '../../../gl/texture-region.js';
import { type NamedImages, type NamedStyles } from '../../../rich-text/resources.js';
import { type SpanStyle } from '../../../rich-text/spans.js';
import { property } from '../../../schema/property.js';
import { type Property, type ValueOf } from '../../../schema/property-types.js';
import { atlasAssetSchema } from '../../assets/atlas.js';
import { fontProperty } from '../../assets/font-property.js';
import { textureProperty } from '../../assets/texture-property.js';
import { fontWeight } from '../../assets/web-font.js';
import { positive } from '../../values/numbers.js';
import { textStyleProperties } from '../../values/text-style.js';
import { recordFrom, withoutUnset } from './records.js';

const isOn = property.optional(property.boolean(true));
const color = property.optional(property.color(0xffffff));

const style = property.record({
  name: property.text('style', { description: 'The tag that gives this style.' }),
  color,
  bold: isOn,
  weight: property.optional(fontWeight),
  italic: isOn,
  fontSize: property.optional(positive(16)),
  font: property.optional(fontProperty),
  underline: isOn,
  strike: isOn,
  outline: textStyleProperties.outline,
  hover: property.optional(property.record({ color, underline: isOn }), { description: 'For a link under the mouse.' }),
});

/** A rich text's `styles`, without their effects, which are callbacks. */
export const namedStyles = property.converted(property.list(style), {
  fromStored: (list): NamedStyles =>
    recordFrom(
      list.map(({ name, hover, ...rest }): [string, SpanStyle] => [
        name,
        withoutUnset({ ...rest, hover: hover && withoutUnset(hover) }),
      ]),
    ),
  toStored: (styles) => Object.entries(styles).map(([name, each]) => ({ name, ...each }) as ValueOf<typeof style>),
});

const pictures = property.converted(
  property.list(property.record({ name: property.text('image'), texture: textureProperty })),
  {
    fromStored: (list): NamedImages => recordFrom(list.map(({ name, texture }) => [name, texture])),
    toStored(images) {
      // Anything else is refused here, so that it is tried as an atlas.
      if (!(images instanceof Map || isRecord(images))) return undefined as never;
      const entries = (images instanceof Map ? [...images] : Object.entries(images)) as [string, TextureLike][];
      return entries.map(([name, texture]) => ({ name, texture }));
    },
  },
);

export const namedImages: Property<NamedImages> = property.oneOf(
  { pictures, atlas: property.asset(atlasAssetSchema) },
  { description: 'What [img=name] can show.' },
);
