// The tileset of the LDtk example. A tile is a function from a pixel, with y down, to 0xrrggbbaa.

const solid = (color) => color * 256 + 255;
const noise = (x, y) => ((Math.imul(x * 73 + y * 151 + 19, 0x9e3779b1) >>> 9) * (x + 3 * y + 7)) % 23;

/** Turns rows of letters into a tile, centred and standing on the tile's bottom edge. */
function drawn(palette, rows) {
  const [left, top] = [(16 - rows[0].length) >> 1, 16 - rows.length];
  return (x, y) => {
    const color = palette[rows[y - top]?.[x - left]];
    return color === undefined ? 0 : solid(color);
  };
}

const floor = (variant) => (x, y) => {
  if (x === 0 || y === 0 || (variant && (x === 8 || y === 8))) return solid(0x4b4466);
  return solid(x === 1 || y === 1 ? 0x6b6388 : noise(x + variant, y) === 0 ? 0x544d72 : 0x5e567c);
};

function brick(x, y) {
  if (y < 3) return solid(y === 0 ? 0xd9b48f : 0xb88d6d);
  const isMortar = (y - 3) % 4 === 0 || (x + 4 * ((y - 3) >> 2)) % 8 === 0;
  return solid(isMortar ? 0x54384a : y > 11 ? 0x7a5058 : 0x93625c);
}

function plate(color, radius) {
  return (x, y) => {
    const reach = Math.hypot(x - 7.5, y - 7.5);
    return reach > radius ? 0 : solid(reach > radius - 1.3 ? 0x2a2440 : color);
  };
}

const gate = (color) => (x, y) =>
  x % 4 === 1 || y % 8 === 3 ? solid(color) : x % 4 === 2 || y % 8 === 4 ? solid(0x2a2440) : 0;

/** By tile id. */
export const TILES = {
  floor: floor(0),
  cobbles: floor(1),
  roof: (x, y) => solid(noise(x, y) === 1 ? 0x352c4d : 0x2a2440),
  brick,
  roofSide: (x) => (x < 2 ? solid(x === 0 ? 0xd9b48f : 0xb88d6d) : 0),
  roofBack: (_x, y) => (y < 2 ? solid(y === 0 ? 0xd9b48f : 0xb88d6d) : 0),
  shadow: (_x, y) => (y < 5 ? solid(0x171425) : 0),
  water: (x, y) => solid((x + 5 * (y >> 2)) % 11 < 3 && y % 4 === 1 ? 0x7fd4e8 : 0x3587b8),
  bank: (_x, y) => (y < 4 ? solid(y < 3 ? 0x3a3454 : 0xbdeef5) : 0),
  moss: drawn({ a: 0x69b06a, b: 0x458a5e }, ['.a..a.', 'ab.ab.', '.bbb.a', '..bb.b']),
  socket: plate(0x3a3454, 7),
  amberPlate: plate(0xffb454, 6),
  rosePlate: plate(0xff7a9c, 6),
  amberGate: gate(0xffb454),
  roseGate: gate(0xff7a9c),
  gem: drawn({ w: 0xeafff7, a: 0x6ff0c0, b: 0x2bb596, k: 0x1b4a55 }, [
    '..kkkkkk..',
    '.kwwaaabk.',
    'kwwaaaabbk',
    'kaabbbbbbk',
    '.kaabbbbk.',
    '..kabbbk..',
    '...kabk...',
    '....kk....',
    '..........',
    '..........',
  ]),
  hero: drawn({ k: 0x171425, h: 0xe8574f, d: 0xa83a4a, s: 0xffd9b0, c: 0xf4f0e0, b: 0x6b4430 }, [
    '....kkkk....',
    '..kkhhhhkk..',
    '.khhhhhhhhk.',
    '.khhddddddk.',
    '.khdskssksk.',
    '.khdskssksk.',
    '.khdssssssk.',
    '..kddddddk..',
    '.khhhcchhhk.',
    'kshhhcchhhsk',
    '.kdhhcchhdk.',
    '..kddddddk..',
    '..kbbkkbbk..',
    '...kk..kk...',
  ]),
};
