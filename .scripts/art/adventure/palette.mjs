// The game's colours. Each has a character, in which the pictures are written. A dot is a clear pixel.

/** Each ramp runs from dark to light, and from cool to warm. */
// biome-ignore format: a table reads better than a column
const RAMPS = [
  { k: 0x140f22, K: 0x241c38, 1: 0x362d50, 2: 0x4c4468, X: 0x585174, 3: 0x6b6488, E: 0x7d7798, 4: 0x9490ac, 5: 0xc4c0cf, w: 0xfff3d6 }, // Stone
  { a: 0x17363c, b: 0x22573f, c: 0x3a7d47, G: 0x4e9449, d: 0x5fa44c, e: 0x8cc456, f: 0xc8e27a }, // Leaves
  { g: 0x3d2431, h: 0x653a35, i: 0x935a3c, j: 0xbb8550, L: 0xd2a467, l: 0xe8c68a }, // Wood and earth
  { A: 0x46303f, B: 0x6f4c4c, H: 0x7c6064, C: 0x986f5c, D: 0xc09878 }, // Sandstone
  { m: 0x66203e, n: 0xa5343f, o: 0xe0484e, p: 0xf58a74 }, // Red
  { N: 0x9e3c2c, q: 0xe06c2a, r: 0xffa53a, y: 0xffd95e }, // Fire
  { s: 0x1f2f62, t: 0x2a5599, u: 0x3a86c4, v: 0x62c0dc, x: 0xb8f0ec }, // Blue
  { V: 0x1b4455, T: 0x22706f, U: 0x38a08c }, // Moss
  { P: 0x4a2a68, Q: 0x80469c, R: 0xbd7ad0 }, // Purple
  { Y: 0xa86050, Z: 0xdd9872, S: 0xf9cda4 }, // Skin
];

/** Colours as 0xrrggbbaa. The last four are a shadow, a faint shadow, a faint red and a faint white. */
export const RGBA = {
  ...Object.fromEntries(RAMPS.flatMap(Object.entries).map(([name, color]) => [name, color * 256 + 255])),
  '.': 0,
  _: 0x140f3058,
  '-': 0x140f302c,
  '!': 0xe0484e58,
  '+': 0xffffff70,
  W: 0xffffffff,
};

/** The colour at a level of a ramp, which is a string of colours. Levels past either end give that end. */
export const shade = (ramp, level) => ramp[Math.max(0, Math.min(ramp.length - 1, Math.floor(level)))];

const SHADING = ['kK12345w', 'kabcGdef', 'kghijLl', 'kABCD', 'kmnop', 'mNqry', 'kstuvx', 'kVTU', 'kPQR', 'hYZS'];

/** The next darker colour of a colour's ramp. */
export function darker(color) {
  const ramp = SHADING.find((colors) => colors.indexOf(color) > 0);
  return ramp ? ramp[ramp.indexOf(color) - 1] : color;
}
