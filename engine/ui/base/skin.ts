import {
  checkBoolean,
  checkFinite,
  checkKeys,
  checkNonNegative,
  checkPositive,
  describe,
} from '../../checks/checks.js';
import { isRecord } from '../../checks/is-record.js';
import { Texture } from '../../gl/texture.js';
import { type TextureLike, TextureRegion } from '../../gl/texture-region.js';
import { type Color, checkColor } from '../../math/color.js';
import type { Insets } from '../../math/rect.js';
import { NineSlice } from './nine-slice.js';

/** A picture of a skin. A `NineSlice` keeps its corners, and a texture or a region stretches as a whole. */
export type SkinPicture = NineSlice | TextureLike;

/** A value for each state of a widget. A state that is left out falls back on `normal`. */
export interface SkinStates<Value> {
  readonly normal: Value;
  readonly hover?: Value;
  readonly pressed?: Value;
  readonly focused?: Value;
  readonly disabled?: Value;
  /** For a part that is on, selected or open. It may have states of its own. */
  readonly checked?: Value | Omit<SkinStates<Value>, 'checked'>;
}

/** The pictures of one part of a widget. Lengths are in the pictures' texels. */
export interface Skin extends SkinStates<SkinPicture> {
  /** The space between the part's edges and its content, such as a button's text or a track's fill. */
  readonly padding?: number | Readonly<Insets>;
  /** The colour of the text on the part, or a colour for each state. */
  readonly textColor?: Color | SkinStates<Color>;
  /** How far the text moves down while the part is pressed. */
  readonly pressedOffset?: number;
  /** Repeats the picture, or a `NineSlice`'s edges and middle, instead of stretching it. */
  readonly tile?: boolean;
  /** The size of a texel in the widget's units. It is the theme's `pixelSize` by default, or else 1. */
  readonly scale?: number;
}

export const PARTS = [
  'button',
  'primaryButton',
  'toggle',
  'toggleKnob',
  'sliderTrack',
  'sliderFill',
  'sliderKnob',
  'progressTrack',
  'progressFill',
  'panel',
  'dialog',
  'backdrop',
  'textField',
  'scrollTrack',
  'scrollThumb',
  'focusRing',
  'stick',
  'stickKnob',
  'screenButton',
  'tab',
  'choice',
  'choiceMark',
  'dropDown',
  'dropDownArrow',
  'popup',
  'tooltip',
  'dropHighlight',
] as const;

/** A drawn part of a widget. A part of your own has a colon in its name, such as `'game:slot'`. */
export type SkinPart = (typeof PARTS)[number] | `${string}:${string}`;

/** A theme's skins by part. A lone picture stands for `{ normal: picture }`. */
export type Skins = { readonly [Part in SkinPart]?: Skin | SkinPicture };

const STATES = ['normal', 'hover', 'pressed', 'focused', 'disabled'];
const SIDES = ['left', 'right', 'top', 'bottom'] as const;

export const isPicture = (value: unknown): value is SkinPicture =>
  value instanceof NineSlice || value instanceof Texture || value instanceof TextureRegion;

export function checkPart(call: string, part: string): void {
  if (typeof part === 'string' && (part.includes(':') || (PARTS as readonly string[]).includes(part))) return;
  throw new RangeError(
    `${call}: ${describe(part)} is no part of a widget. Use one of ${PARTS.join(', ')}, or a name with a colon for a part of your own.`,
  );
}

/** Checks a theme's skins, and returns a frozen copy, so that a later change to the original has no effect. */
export function copySkins(skins: Skins): Skins {
  if (!isRecord(skins))
    throw new TypeError(`setTheme: skins must be an object such as { button: picture }, but got ${describe(skins)}.`);
  return copyRecord(skins, (part, skin) => {
    checkPart('setTheme: skins', part);
    return isRecord(skin) ? copySkin(`setTheme: skins.${part}`, skin) : checkPicture(`setTheme: skins.${part}`, skin);
  });
}

function copySkin(what: string, skin: object): Skin {
  checkKeys(what, skin, [...STATES, 'checked', 'padding', 'textColor', 'pressedOffset', 'tile', 'scale']);
  const { padding, textColor, pressedOffset, tile, scale, ...pictures } = skin as Skin;
  checkFinite(`${what}.pressedOffset`, pressedOffset ?? 0);
  checkBoolean(`${what}.tile`, tile ?? false);
  checkPositive(`${what}.scale`, scale ?? 1);
  if (!isRecord(padding)) checkNonNegative(`${what}.padding`, padding ?? 0);
  else for (const side of SIDES) checkNonNegative(`${what}.padding.${side}`, padding[side]);
  return Object.freeze({
    ...skin,
    ...(copyStates(what, pictures, checkPicture, true) as SkinStates<SkinPicture>),
    ...(isRecord(padding) && { padding: Object.freeze({ ...padding }) }),
    ...(textColor !== undefined && { textColor: copyStates(`${what}.textColor`, textColor, checkColor, true) }),
  }) as Skin;
}

function copyStates(
  what: string,
  states: unknown,
  check: (what: string, value: never) => unknown,
  isTop = false,
): unknown {
  if (!isRecord(states)) return check(what, states as never);
  checkKeys(what, states, isTop ? [...STATES, 'checked'] : STATES);
  check(`${what}.normal`, Reflect.get(states, 'normal') as never);
  return copyRecord(states, (state, value) =>
    state === 'checked' ? copyStates(`${what}.checked`, value, check) : check(`${what}.${state}`, value as never),
  );
}

function checkPicture(what: string, picture: unknown): SkinPicture {
  if (isPicture(picture)) return picture;
  throw new TypeError(`${what} must be a NineSlice, a Texture or a TextureRegion, but got ${describe(picture)}.`);
}

function copyRecord(record: object, copy: (key: string, value: unknown) => unknown): Record<string, never> {
  const given = Object.entries(record).filter(([, value]) => value !== undefined);
  return Object.freeze(Object.fromEntries(given.map(([key, value]) => [key, copy(key, value) as never])));
}

/** Whether a value is a plain object, and not a picture, a list or a promise. */
