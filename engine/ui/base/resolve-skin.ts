import { type Color, mixColors } from '../../math/color.js';
import type { Insets, RectLike } from '../../math/rect.js';
import type { Graphics } from '../../renderer/graphics.js';
import { isPicture, type Skin, type SkinPart, type SkinPicture, type SkinStates } from './skin.js';
import { drawPicture, insetsOf, type PictureStyle, sourceOf } from './skin-drawing.js';
import type { Theme } from './theme.js';

/** The state that a skin is drawn in. Of the first four, the earliest that is true picks the picture. */
export interface SkinState {
  /** Whether the widget or an ancestor is disabled. */
  disabled?: boolean;
  /** Whether a finger, button or key is down on the widget. */
  pressed?: boolean;
  /** Whether the mouse is over the widget. */
  hover?: boolean;
  /** Whether the widget has focus. */
  focused?: boolean;
  /** Whether the part is on, selected or open. */
  checked?: boolean;
}

/** A skin in one state, as `skinOf` returns it. Lengths are in the widget's units. */
export interface ResolvedSkin {
  /** The picture's own width in the widget's units, which suits a knob or an icon. */
  readonly width: number;
  /** The picture's own height in the widget's units, which suits a knob or an icon. */
  readonly height: number;
  /** The skin's padding, if it gives one. */
  readonly padding: Readonly<Insets> | undefined;
  /** The colour for text on the part, if the skin gives one. */
  readonly textColor: Color | undefined;
  /** The opacity for text on the part. It is below 1 while disabled, unless the skin has a text colour for that. */
  readonly textOpacity: number;
  /** How far to move the text down. It is 0 unless the part is pressed. */
  readonly textOffset: number;
  /**
   * Fills a rectangle with the picture.
   * @param share How much of the rectangle to fill from the left, from 0 to 1, as for a bar. 1 by default.
   */
  draw(graphics: Graphics, area: Readonly<RectLike>, share?: number): void;
}

/** The opacity of a disabled widget's parts. */
export const DISABLED_OPACITY = 0.4;
/** How much darker a state makes another state's picture. A tint cannot lighten. */
const [HOVER_SHADE, PRESSED_SHADE] = [0.12, 0.3];
/** The part whose skin stands in for a part that has none. */
const FALLBACKS: Partial<Record<SkinPart, SkinPart>> = {
  dropDown: 'button',
  dialog: 'panel',
  popup: 'panel',
};
const PRIORITY = ['disabled', 'pressed', 'hover', 'focused'] as const;

let resolver: typeof resolveGivenSkin | undefined;

/** `setTheme` calls this, so that an app that sets no theme does not bundle the code that draws skins. */
export function enableSkins(): void {
  resolver = resolveGivenSkin;
}

/** A part's skin in a state, or undefined if the theme has none. The last argument is for drawing outside any node. */
export const resolveSkin: typeof resolveGivenSkin = (theme, part, state, style) =>
  resolver?.(theme, part, state, style);

function resolveGivenSkin(
  theme: Theme,
  part: SkinPart,
  state: Readonly<SkinState> = {},
  { opacity = 1, zoom = 1 } = {},
): ResolvedSkin | undefined {
  const given = theme.skins?.[part] ?? theme.skins?.[FALLBACKS[part] ?? part];
  if (!given) return undefined;
  const skin: Skin = isPicture(given) ? { normal: given } : given;
  const { padding, textColor, pressedOffset = 0, tile = false } = skin;
  const scale = (skin.scale ?? theme.pixelSize ?? 1) * zoom;
  const [picture, shown] = pick<SkinPicture>(skin, state);
  const [color, colored] = typeof textColor === 'object' ? pick<Color>(textColor, state) : [textColor];
  const isPressed = state.pressed && !state.disabled;
  // A switch's track shows that it is on, so its knob needs no tint.
  const base = state.checked && !skin.checked && part !== 'toggleKnob' ? theme.accent : 0xffffff;
  const style: PictureStyle = {
    scale,
    tile,
    tint: mixColors(base, 0x000000, shadeOf(state, shown)),
    opacity: opacity * (state.disabled && shown !== 'disabled' ? DISABLED_OPACITY : 1),
  };
  const { width, height } = sourceOf(picture);
  return {
    width: width * scale,
    height: height * scale,
    padding: padding === undefined ? padding : insetsOf(padding, scale),
    textColor: color,
    textOpacity: state.disabled && colored !== 'disabled' ? DISABLED_OPACITY : 1,
    textOffset: isPressed ? pressedOffset * scale : 0,
    draw: (graphics, area, share = 1) => drawPicture(graphics, picture, area, style, share),
  };
}

/** The value for a state, and the name of the state that it was given for. */
function pick<Value>(all: SkinStates<Value>, state: Readonly<SkinState>): [Value, string] {
  const checked = state.checked ? all.checked : undefined;
  const hasStates = typeof checked === 'object' && !isPicture(checked);
  const states = (checked === undefined ? all : hasStates ? checked : { normal: checked }) as SkinStates<Value>;
  const names = state.disabled ? PRIORITY.slice(0, 1) : PRIORITY;
  const name = names.find((each) => state[each] && states[each] !== undefined) ?? 'normal';
  return [states[name] as Value, name];
}

function shadeOf({ disabled, pressed, hover }: Readonly<SkinState>, shown: string): number {
  if (disabled || shown === 'pressed') return 0;
  if (pressed) return PRESSED_SHADE;
  return hover && shown !== 'hover' ? HOVER_SHADE : 0;
}
