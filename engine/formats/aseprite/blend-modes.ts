// Aseprite's blend modes follow the W3C's "Compositing and Blending", mostly in whole numbers from 0 to 255.
// Colours are 0xaabbggrr.

/** Mixes a backdrop's colour with a source's. The alphas play no part, and the result's alpha is 0. */
export type Mixer = (backdrop: number, source: number) => number;

type Channels = [red: number, green: number, blue: number];

/** Returns a * b / 255, rounded as Aseprite rounds it. `a` may be negative. */
export function scale(a: number, b: number): number {
  const product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

/** Returns a / b on a scale of 255, and at most 255. */
const ratio = (a: number, b: number): number => (a === 0 ? 0 : a >= b ? 255 : ((a * 255 + (b >> 1)) / b) | 0);
const screen = (back: number, source: number): number => back + source - scale(back, source);
const hardLight = (back: number, source: number): number =>
  source < 128 ? scale(back, 2 * source) : screen(back, 2 * source - 255);

function softLight(backByte: number, sourceByte: number): number {
  const [back, source] = [backByte / 255, sourceByte / 255];
  const lightest = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : Math.sqrt(back);
  const change = source <= 0.5 ? (2 * source - 1) * back * (1 - back) : (2 * source - 1) * (lightest - back);
  return Math.round((back + change) * 255);
}

const luminosityOf = ([red, green, blue]: Channels): number => 0.3 * red + 0.59 * green + 0.11 * blue;
const saturationOf = (color: Channels): number => Math.max(...color) - Math.min(...color);

function withSaturation(color: Channels, saturation: number): Channels {
  const [least, range] = [Math.min(...color), saturationOf(color)];
  return color.map((channel) => (range > 0 ? ((channel - least) * saturation) / range : 0)) as Channels;
}

/** Shifts a colour to a luminosity, and then moves it towards grey until its channels are within 0 to 1. */
function withLuminosity(color: Channels, luminosity: number): Channels {
  const shift = luminosity - luminosityOf(color);
  const shifted = color.map((channel) => channel + shift) as Channels;
  const [grey, least, most] = [luminosityOf(shifted), Math.min(...shifted), Math.max(...shifted)];
  return shifted.map((channel) => {
    if (least < 0) return grey + ((channel - grey) * grey) / (grey - least);
    return most > 1 ? grey + ((channel - grey) * (1 - grey)) / (most - grey) : channel;
  }) as Channels;
}

function byChannel(mix: (back: number, source: number) => number): Mixer {
  return (back, source) =>
    mix(back & 255, source & 255) |
    (mix((back >> 8) & 255, (source >> 8) & 255) << 8) |
    (mix((back >> 16) & 255, (source >> 16) & 255) << 16);
}

/** `mix` works on channels from 0 to 1. Aseprite rounds its results down. */
function byColor(mix: (back: Channels, source: Channels) => Channels): Mixer {
  const unpack = (color: number): Channels => [
    (color & 255) / 255,
    ((color >> 8) & 255) / 255,
    ((color >> 16) & 255) / 255,
  ];
  return (back, source) => {
    const [red, green, blue] = mix(unpack(back), unpack(source));
    return (255 * red) | ((255 * green) << 8) | ((255 * blue) << 16);
  };
}

/** In the order of their numbers in a file. */
// biome-ignore format: a table reads better than a column
export const BLEND_MODES = [
  'normal', 'multiply', 'screen', 'overlay', 'darken', 'lighten', 'color_dodge', 'color_burn', 'hard_light', 'soft_light',
  'difference', 'exclusion', 'hue', 'saturation', 'color', 'luminosity', 'addition', 'subtract', 'divide',
] as const;

const MIXERS: Readonly<Record<string, (() => Mixer) | undefined>> = {
  multiply: () => byChannel(scale),
  screen: () => byChannel(screen),
  overlay: () => byChannel((back, source) => hardLight(source, back)),
  darken: () => byChannel(Math.min),
  lighten: () => byChannel(Math.max),
  color_dodge: () => byChannel((back, source) => ratio(back, 255 - source)),
  color_burn: () => byChannel((back, source) => 255 - ratio(255 - back, source)),
  hard_light: () => byChannel(hardLight),
  soft_light: () => byChannel(softLight),
  difference: () => byChannel((back, source) => Math.abs(back - source)),
  exclusion: () => byChannel((back, source) => back + source - 2 * scale(back, source)),
  hue: () => byColor((back, source) => withLuminosity(withSaturation(source, saturationOf(back)), luminosityOf(back))),
  saturation: () =>
    byColor((back, source) => withLuminosity(withSaturation(back, saturationOf(source)), luminosityOf(back))),
  color: () => byColor((back, source) => withLuminosity(source, luminosityOf(back))),
  luminosity: () => byColor((back, source) => withLuminosity(back, luminosityOf(source))),
  addition: () => byChannel((back, source) => Math.min(back + source, 255)),
  subtract: () => byChannel((back, source) => Math.max(back - source, 0)),
  divide: () => byChannel(ratio),
};

/** Returns undefined for the normal mode, which does not mix colours. */
export function mixerOf(blendMode: string): Mixer | undefined {
  return MIXERS[blendMode]?.();
}
