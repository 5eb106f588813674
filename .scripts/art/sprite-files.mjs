// node .scripts/art/sprite-files.mjs: writes an Aseprite file, a Starling atlas and a libGDX atlas for one example.
// A picture is a function from a pixel, with y down, to 0xrrggbb or to nothing.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { root } from '../install.mjs';
import { asepriteFile, cel, layer, linkedCel, slice, tags } from './aseprite-writer.mjs';

const INKS = {
  k: 0x1b1830,
  w: 0xf2f5fb,
  s: 0xc5d0e6,
  S: 0x7f8bab,
  c: 0x7df9ff,
  r: 0xf07178,
  R: 0xb04460,
  p: 0xb58cf5,
  P: 0x7a55c0,
  y: 0xffd54a,
};

/** A picture from rows of letters, with its top left corner at (left, top). */
function sketch(text, left = 0, top = 0) {
  const rows = text.trim().split(/\s+/);
  return (x, y) => INKS[rows[y - top]?.[x - left]];
}

function bytesOf(width, height, colorAt) {
  const data = Buffer.alloc(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    const color = colorAt(at % width, Math.floor(at / width));
    data.writeUInt32BE(color === undefined ? 0 : color * 256 + 255, at * 4);
  }
  return data;
}

const pngOf = (width, height, colorAt) => PNG.sync.write({ width, height, data: bytesOf(width, height, colorAt) });

const BODY = `.....yy..... ......S..... ..wwwwwwww.. .wssssssssS. .wskkkkkkkS. .wskkckkckS. .wskkckkckS. .wskkkkkkkS.
  ..SSSSSSSS.. ....rrrr.... ...rrrrrrR.. ...rryyrrR.. ...rrrrrrR.. ....RRRRR...`;
const ARMS = { down: 'S.......S s.......s w.......w', up: 'w...........w s...........s .S.........S. ..SS.....SS..' };
const LEGS = {
  stand: '..S..S... ..S..S... ..S..S... ..ss.ss..',
  stride: '..S..S... .S....S.. .S....S.s ss.....s.',
  pass: '...SS.... ...SS.... ..sS..... ...ss....',
  tuck: '..S..S... .ss..ss..',
};
/** Each frame's legs, arms, height above the ground, drop of the body, and duration in ms. */
const POSES = [
  ['stand', 'down', 0, 0, 500],
  ['stand', 'down', 0, 1, 350],
  ['stride', 'down', 0, 1, 110],
  ['pass', 'down', 0, 0, 110],
  ['stand', 'down', 0, 2, 70],
  ['tuck', 'up', 4, 0, 70],
  ['tuck', 'up', 7, 0, 180],
];

function robot() {
  const picture = (index, text, x, y) => {
    const rows = text.trim().split(/\s+/);
    return cel(index, rows[0].length, rows.length, bytesOf(rows[0].length, rows.length, sketch(text)), { x, y });
  };
  const shadowPlace = { x: 4, y: 25 };
  const frames = POSES.map(([legs, arms, lift, drop], index) => [
    index === 0 ? picture(0, '.kkkkkkkkkk. kkkkkkkkkkkk .kkkkkkkkkk.', 4, 25) : linkedCel(0, 0, shadowPlace),
    picture(2, LEGS[legs], 6, 22 - lift),
    picture(3, BODY, 4, 8 - lift + drop),
    arms === 'up' ? picture(4, ARMS.up, 4, 15 - lift) : picture(4, ARMS.down, 6, 18 + drop),
  ]);
  frames[0].unshift(
    layer('shadow', { opacity: 110 }),
    layer('robot', { type: 1 }),
    ...['legs', 'body', 'arms'].map((name) => layer(name, { depth: 1 })),
    tags(
      { name: 'idle', from: 0, to: 1 },
      { name: 'walk', from: 2, to: 3 },
      { name: 'cheer', from: 4, to: 6, direction: 2, repeat: 2 },
    ),
    slice('feet', { bounds: [6, 24, 8, 2], pivot: [4, 2] }),
  );
  return asepriteFile(20, 28, frames, { durations: POSES.map((pose) => pose[4]) });
}

/** The coin's width on each frame of its spin. The frames are trimmed to that width. */
const COIN_WIDTHS = [10, 8, 6, 2, 6, 8];
function coinAt(frame, x, y) {
  const width = COIN_WIDTHS[frame];
  const reach = Math.hypot((x + 0.5 - width / 2) / (width / 2), (y - 4.5) / 5);
  if (x >= width || reach > 1.04) return undefined;
  if (reach > 0.74) return x + y < width / 2 + 3 ? 0xfff3c4 : 0xe09a26;
  return width > 4 && x === width / 2 && y > 2 && y < 7 ? 0xe09a26 : 0xffd54a;
}

const coinsXml = `<TextureAtlas imagePath="coins.png">
${COIN_WIDTHS.map(
  (width, frame) =>
    `  <SubTexture name="spin_0${frame}" x="${12 * frame}" y="0" width="${width}" height="10" frameX="${width / 2 - 5}" frameY="0" frameWidth="10" frameHeight="10"/>`,
).join('\n')}
</TextureAtlas>
`;

const BATS = [
  'p.............p pp...........pp Ppp..p...p..ppP .Ppp.ppppp.ppP. .PPpppypypppPP. ..P.PpppppP.P.. ......PPP...... ............... ...............',
  '............... ............... .....p...p..... .ppp.ppppp.ppp. pPPpppypypppPPp P.P.PpppppP.P.P ......PPP...... ............... ...............',
  '............... ............... .....p...p..... .....ppppp..... ...pppypyppp... ..ppPpppppPpp.. .ppP..PPP..Ppp. .pP.........Pp. .P...........P.',
].map((text) => sketch(text));

function signAt(x, y) {
  const [across, down] = [Math.min(x, 8 - x), Math.min(y, 8 - y)];
  if (across + down < 1 || across < 0 || down < 0) return undefined;
  if (across === 0 || down === 0) return y === 8 ? 0x5a3a2c : 0xc98d55;
  return across === 1 && down === 1 ? 0xc98d55 : 0x3a2a33;
}

/** The bats lie a quarter turn counter-clockwise, as libGDX's packer leaves them. */
const propAt = (x, y) => (x < 33 ? BATS[Math.floor(x / 11)](14 - y, x % 11) : signAt(x - 33, y));
const propsAtlas = `props.png
size: 42, 15
filter: Nearest, Nearest
${BATS.map((_, index) => `bat/fly\nindex: ${index}\nbounds: ${11 * index}, 0, 15, 9\nrotate: true`).join('\n')}
sign
bounds: 33, 0, 9, 9
split: 3, 3, 3, 3
`;

const folder = join(root, 'sandbox/examples/sprite-files/assets');
const FILES = {
  'robot.aseprite': robot(),
  'coins.xml': coinsXml,
  'coins.png': pngOf(72, 10, (x, y) => coinAt(Math.floor(x / 12), x % 12, y)),
  'props.atlas': propsAtlas,
  'props.png': pngOf(42, 15, propAt),
};
mkdirSync(folder, { recursive: true });
for (const [name, content] of Object.entries(FILES)) writeFileSync(join(folder, name), content);
