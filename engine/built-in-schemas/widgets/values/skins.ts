import { property } from '../../../schema/property.js';
import { type Property, type ValueOf } from '../../../schema/property-types.js';
import { isPicture, PARTS, type Skin, type Skins } from '../../../ui/base/skin.js';
import { positive } from '../../values/numbers.js';
import { insetsProperty, skinPicture } from './pictures.js';
import { recordFrom, withoutUnset } from './records.js';

/** The properties of a value for each state, but for `checked`. */
type StateProperties<Value> = Record<'normal', Property<Value>> &
  Record<'hover' | 'pressed' | 'focused' | 'disabled', Property<Value | undefined>>;

function statesOf<Value>(normal: Property<Value>): StateProperties<Value> {
  const other = property.optional(normal);
  return { normal, hover: other, pressed: other, focused: other, disabled: other };
}

const color = property.color(0xffffff);
const checkedColors = property.oneOf({ color, states: property.record(statesOf(color)) });
const colors = property.record({ ...statesOf(color), checked: property.optional(checkedColors) });

const skin = property.record({
  part: property.oneOf({ builtIn: property.choice(PARTS), own: property.text('game:part') }),
  ...statesOf(skinPicture),
  checked: property.optional(property.record(statesOf(skinPicture)), {
    description: 'While it is on, selected or open.',
  }),
  padding: property.optional(insetsProperty, { description: 'The space around the content, in texels.' }),
  textColor: property.optional(property.oneOf({ color, states: colors })),
  pressedOffset: property.optional(property.number(1), { description: 'How far the text moves down while pressed.' }),
  tile: property.optional(property.boolean(true), { description: 'Repeats the picture instead of stretching it.' }),
  scale: property.optional(positive(1), {
    description: "The size of a texel. Unset, it is the theme's pixelSize, or 1.",
  }),
});

/** A lone picture is stored as the `normal` state, which it stands for. */
const withStates = <States>(value: States): States => (isPicture(value) ? ({ normal: value } as States) : value);

/** A theme's `skins`, stored as a list because a game may have parts of its own. */
export const skinsProperty = property.converted(
  property.list(skin, { description: 'Pictures for the parts of widgets.' }),
  {
    fromStored: (list): Skins | undefined =>
      list.length > 0 ? recordFrom(list.map(({ part, ...rest }) => [part, withoutUnset(rest)])) : undefined,
    toStored: (skins = {}) =>
      Object.entries(skins).map(([part, given]) => {
        const { checked, ...rest } = withStates(given as Skin);
        return { part, ...rest, checked: withStates(checked) } as ValueOf<typeof skin>;
      }),
  },
);
