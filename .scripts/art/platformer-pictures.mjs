// The platformer's pixel art. A picture is a function from a pixel, with y down, to 0xrrggbb or to nothing.

const INKS = {
  k: 0x2b2540,
  w: 0xffffff,
  o: 0xf58b3c,
  O: 0xc95f2b,
  c: 0xffe9c7,
  p: 0xb06be0,
  P: 0x7d47b3,
  q: 0xdcb0ff,
  r: 0xe8505b,
  R: 0xa83248,
  y: 0xffd54a,
  Y: 0xe09a26,
  s: 0xd5dbe8,
  S: 0x858fa8,
  g: 0x7ed957,
  G: 0x3f9e4d,
  d: 0x2c7a4b,
  b: 0xc98d55,
  B: 0x8a5a3c,
};

/** A 16 x 16 picture from rows of letters, centred and standing on the bottom edge. */
function sketch(text) {
  const rows = text.trim().split(/\s+/);
  return (x, y) => INKS[rows[y - 16 + rows.length]?.[x - ((16 - rows[0].length) >> 1)]];
}

const speckle = (x, y) => (Math.imul(x * 73 + y * 151 + x * y * 7, 0x9e3779b1) >>> 24) / 256;
const within = (x, y, [centerX, centerY, radius]) => Math.hypot(x - centerX, y - centerY) <= radius;
const soil = (x, y) =>
  speckle(x >> 1, y >> 1) < 0.07 ? 0xb07a4e : speckle(y >> 1, x >> 1) > 0.88 ? 0x7c4f36 : 0x96613f;

/** `depth` is in pixels below the surface. */
function turf(x, y, depth) {
  const fringe = 4 + [0, 1, 1, 0, 0, 1, 0, -1][x & 7];
  return depth < 1
    ? 0xb4f06e
    : depth < fringe - 1
      ? INKS.g
      : depth <= fringe
        ? INKS.G
        : depth <= fringe + 1
          ? 0x6b432f
          : soil(x, y);
}

/** The bits of `open` say which sides are bare: 1 the top, 2 the left and 4 the right. */
const ground = (open) => (x, y) => {
  const edge = Math.min(open & 2 ? x : 9, open & 4 ? 15 - x : 9);
  if (open & 1 && edge + y < 2) return undefined;
  if (edge === 0) return open & 1 && y < 6 ? INKS.G : 0x5e3a2c;
  return open & 1 ? turf(x, y, y) : soil(x, y);
};

const coin = (halfWidth) => (x, y) => {
  const reach = Math.hypot((x - 7.5) / halfWidth, (y - 7.5) / 5.4);
  if (reach > 1) return undefined;
  return reach > 0.72 ? INKS.Y : x === 7 && y > 4 && y < 11 ? 0xfff6c9 : INKS.y;
};

const wave = (shift) => (x, y) => {
  const depth = y - 3 - Math.round(1.4 * Math.sin(((x + shift) * Math.PI) / 8));
  return depth < 0 ? undefined : depth < 1 ? 0xeafaff : depth < 4 ? 0x62c4f2 : 0x3d9be0;
};

const flag = (cloth, shade, phase) => (x, y) => {
  if (x === 3 || x === 4) return y < 2 ? INKS.y : x === 3 ? INKS.s : INKS.S;
  const middle = 5.5 + Math.sin(x * 0.7 + phase) * 0.9;
  return x > 4 && Math.abs(y - middle) < (15 - x) * 0.38 ? (y > middle + 0.5 ? shade : cloth) : undefined;
};

const FOX = `
  ....k.....k... ...kOk...kOk.. ...kookkkook.. ...koooooook.. ...kookoookok. ...kcokocckck. kk..kcccckcck.
  kck..kkcccck.. kcokkrrrrrk... .koookoocck... ..kOOkoocck...`;
const fox = (legs) => sketch(`${FOX} ${legs}`);

/** In the order of their ids. */
export const TILES = {
  ...Object.fromEntries(Array.from({ length: 8 }, (_, open) => [`ground-${open}`, ground(open)])),
  slope: (x, y) => (x + y < 15 ? undefined : turf(x, y, x + y - 15)),
  'under-slope': (x, y) => turf(x, y, x + y + 1),
  plank: (x, y) =>
    y > 4 ? undefined : y === 4 || x === 15 ? 0x5e3a2c : y === 0 ? 0xf0c088 : y === 2 && x % 10 === 2 ? INKS.B : INKS.b,
  lift: (x, y) =>
    y > 5
      ? undefined
      : y === 5 || x === 0
        ? INKS.k
        : y === 0
          ? INKS.s
          : y > 1 && y < 4
            ? (x + y) % 8 < 4
              ? INKS.y
              : INKS.k
            : INKS.S,
  spikes: (x, y) => (y > 6 + Math.abs((x % 8) - 3.5) * 2.4 - 1 ? (x % 8 < 4 ? INKS.s : INKS.S) : undefined),
  spring: sketch(
    '.kkkkkkkkkkkk. krwwrrrrrrrrrk kRRRRRRRRRRRRk .kkkkkkkkkkkk. ...ssssSSSS... .....SSSS..... ...ssssSSSS... .kkkkkkkkkkkk.',
  ),
  tuft: sketch('..g......... g.g..g....g. gGg.gG..g.G. .GG.GG..GgG.'),
  flowers: sketch('.w.......... wyw......r.. .w......ryr. .G.......r.. .Gg..g..gG.. gG...G...G..'),
  deep: () => 0x3d9be0,
  ...Object.fromEntries([5.4, 3.8, 1.6, 3.8].map((half, frame) => [`coin-${frame}`, coin(half)])),
  ...Object.fromEntries([0, 1, 2, 3].map((frame) => [`water-${frame}`, wave(frame * 4)])),
  'fox-stand': fox('...kkkookok... .....kkk.kk...'),
  'fox-run-0': fox('...kkookkook.. ...kkk....kk..'),
  'fox-run-1': fox('...kkkoook.... ......kkkk....'),
  'fox-jump': fox('..kkookkkook.. ..kk.......... '),
  'slime-0': sketch(
    '....kkkk.... ..kkqqppkk.. .kqqppppppk. .kqpwkpwkpk. kpppwkpwkppk kppppppppppk kpppppkkpppk kPppppppppPk .kPPPPPPPPk. ..kkkkkkkk..',
  ),
  'slime-1': sketch(
    '....kkkkkk.... ..kkqqppppkk.. .kqqpwkpwkppk. kppppwkpwkpppk kppppppppppppk kPpppppkkpppPk .kPPPPPPPPPPk. ..kkkkkkkkkk..',
  ),
  heart: sketch(
    '.kkk.kkk. krwrkrrrk krrrrrrrk krrrrrrRk .krrrrRk. ..krrRk.. ...kRk... ....k.... ......... ......... ......... .........',
  ),
  sign: sketch(
    'kkkkkkkkkkkk kbbbbbbwbbbk kbwwwwwwwbbk kbbbbbbwbbbk kBBBBBBBBBBk kkkkkkkkkkkk ....kbBk.... ....kbBk.... ....kbBk....',
  ),
  'flag-0': flag(INKS.s, INKS.S, 0),
  'flag-1': flag(INKS.s, INKS.S, 3),
  'raised-0': flag(INKS.r, INKS.R, 0),
  'raised-1': flag(INKS.r, INKS.R, 3),
};

const names = Object.keys(TILES);
const CROWN = [
  [24, 15, 14],
  [12, 26, 11],
  [36, 26, 11],
  [24, 28, 11],
];
const CLOUDS = [
  [30, 34, 10],
  [45, 28, 14],
  [62, 34, 10],
  [150, 62, 8],
  [163, 57, 11],
  [177, 62, 8],
  [232, 18, 7],
  [243, 15, 9],
];

/** A skyline that repeats every `width` pixels. */
const hills = (width, height, rim, body) => (x, y) => {
  const turn = (2 * Math.PI * x) / width;
  const depth = y - height * (1.7 + Math.sin(2 * turn) + 0.6 * Math.sin(3 * turn + 1));
  return depth < 0 ? undefined : depth < 2 ? rim : body;
};

function tree(x, y) {
  if (!CROWN.some((ball) => within(x, y, ball)))
    return y > 30 && Math.abs(x - 23.5) < (y > 52 ? 5 : 3) ? (x < 24 ? INKS.B : 0x6b432f) : undefined;
  if (!CROWN.some((ball) => within(x + 2, y + 5, ball))) return INKS.d;
  return !CROWN.some((ball) => within(x - 2, y - 4, ball)) || speckle(x >> 1, y >> 1) < 0.06 ? 0x6cc75a : INKS.G;
}

function cottage(x, y) {
  const fromMiddle = Math.abs(x - 23.5);
  if (y < 22 && fromMiddle < y + 3) return y > 19 || fromMiddle > y + 1 || y % 4 === 3 ? INKS.R : INKS.r;
  if (y < 22 || fromMiddle > 19) return x > 33 && x < 39 && y > 4 && y < 22 ? INKS.S : undefined;
  if (within(x, Math.min(y, 32), [23.5, 32, 6])) return x === 27 && y === 36 ? INKS.y : x % 4 === 1 ? 0x6b432f : INKS.B;
  if (Math.abs(fromMiddle - 12.5) < 4 && Math.abs(y - 30) < 4) return fromMiddle === 12.5 || y === 30 ? INKS.B : INKS.y;
  return y < 24 || y > 41 || fromMiddle > 18 ? 0xd9b98f : INKS.c;
}

/** By file name: width, height and picture. */
export const PICTURES = {
  meadow: [128, 80, (x, y) => TILES[names[(y >> 4) * 8 + (x >> 4)]]?.(x & 15, y & 15)],
  tree: [48, 56, tree],
  cottage: [48, 44, cottage],
  sky: [
    8,
    224,
    (x, y) => [0x62b8f0, 0x74c3f3, 0x88cef5, 0x9ed9f6, 0xb6e4f6, 0xcfeef4][Math.min(5, (y + ((x + y) & 1) * 4) >> 5)],
  ],
  clouds: [
    288,
    72,
    (x, y) => {
      const puff = CLOUDS.find((ball) => within(x, y, ball) && y < ball[1] + ball[2] * 0.45 + (ball[2] > 10 ? 3 : 0));
      return puff && (y > puff[1] + puff[2] - 8 ? 0xe3f2fc : 0xffffff);
    },
  ],
  peaks: [320, 150, hills(320, 16, 0xb5d9ea, 0x9cc8e2)],
  hills: [256, 110, hills(256, 10, 0xa3dcb4, 0x84c7a8)],
};
