// What stands about the village.
import { shade } from './palette.mjs';
import { art, layers, oval, Picture, sheet } from './picture.mjs';
import { bevel, bricks, stones } from './textures.mjs';

export const [rock, stump, barrel, crate, anvil, sign] = sheet`
  .............. .............. ...jjjjjjji... lLLLLLLLLLLLLj .............. .lLLLLLLLLLLj.
  .............. .............. ..jhhhhhhhhi.. Ljjjjjjjjjjjji .............. .Ljjjjjjjjjji.
  .............. .............. .jhiiihiiihhh. Liiiiiiiiiiiii .............. .Ljhhjhhhjhji.
  ....555554.... ....llllLL.... .jhijihijiihh. Ljjjjjjjjjjjji 5555555555544. .Ljjjjjjjjjji.
  ...55555543... ..llLjjjjLLj.. .Ljhhhhhhhhih. lLLLLLLLLLLLLj .3444444443332 .Ljhhhjhjhhji.
  ..5555554432.. ..lLjLllLjLj.. .4LLjjjjjiih2. jhhhhhhhhhhhhi ...23333332221 .jjjjjjjjjjii.
  .544555443322. ..jLLjjjjLji.. .L4544333322h. LhLjiiiiiiihhi .....233221... .iiiiiiiiiihh.
  .544444233322. ..jijjjjjihh.. .LjLijjijihih. LhijLjiiiiihhi ......3221.... ......gg......
  .544443233222. ..jihiiihihh.. .LjLijjijihih. LhiiijLjiiihhi ....43332221.. ......ih......
  44443323322221 ..jihjiihihh.. .4jLijjijihi2. LhiiiiijLjihhi ...lLLLLLLji.. ......jh......
  43333332222221 .jjihjihhihhg. .j4544333322h. LhiiiiiiijLjhi ...jihjiihhh.. ......jh......
  d3d32222222c1c jjihgjihghhhhg ..jjijjiiihh.. Ljjjjjjjjjjjji ...jihjiihhh.. ......jh......
  .cdc2211111cb. .....ih....... ...iihiihhh... jiiiiiiiiiiiih ..jihhihhhhhg. .....jihg.....`.map((picture) =>
  picture.outlined('g'),
);

export const lamp = layers(
  16,
  38,
  [new Picture(4, 26, (x) => 'k31k'[x]), 6, 10],
  [
    art`
      ...32...
      ..3321..
      .333221.
      33222211
      .1ywyr1.
      .1wwyy1.
      .1ywyr1.
      .1ryrq1.
      ..2211..`.outlined(),
    3,
    0,
  ],
  [
    art`
      .3321.
      .3221.
      433221`.outlined(),
    4,
    33,
  ],
);

/** A round wall of stone, seen from the front. `inner` is what lies inside its rim. */
export function drum(width, height, inner) {
  const blockAt = bricks(6, 4, width);
  const rim = Math.round(width * 0.42);
  const side = new Picture(width, height, (x, y) => {
    const across = (2 * x + 1) / width - 1;
    const down = Math.floor(y - (rim / 2) * (1 + Math.sqrt(1 - across ** 2)));
    return (
      y > rim / 2 && down < height - rim && shade('12345', 2.6 - across + Math.min(0, bevel(blockAt, x, down) + 0.8))
    );
  });
  const cap = oval(width, rim, (u, v) => (Math.hypot(u, v * 1.15) < 0.72 ? inner(v) : u + v > 0.7 ? '4' : '5'));
  return side.draw(cap).outlined('K');
}

const pole = (height) => new Picture(4, height, (x) => 'gjhg'[x]);
const bucket = art`
  ..l..
  ..L..
  ..l..
  .343.
  jhhhi
  Ljjih
  43332
  .jih.`;
const shingles = new Picture(30, 11, (x, y) =>
  Math.min(x, 29 - x) < (10 - y) / 3 ? '.' : (x + (y >> 2) * 2) % 5 === 0 ? 'm' : 'oonm'[y % 4],
);

export const well = layers(
  32,
  40,
  [drum(24, 19, (v) => (v < -0.1 ? 'K' : 't')), 3, 19],
  [pole(17), 4, 9],
  [pole(17), 24, 9],
  [bucket, 14, 13],
  [shingles.outlined('g')],
);

const wares = art`
  ..l....l.....e.e......l...jjjj..
  ..5....5....edede.....5..jyryri.
  .pow..vxu...cdcdc....RwQ.Ljjjji.
  .oon..uut...jLjji....QQP.jijijh.
  .nnm..tts....jih.....QPP..iiih..`;
const awning = new Picture(46, 15, (x, y) => {
  if (Math.min(x, 45 - x) < (9 - y) / 3 || (y === 14 && ((x + 1) % 6) % 5 === 0)) return '.';
  return (Math.floor((x + 1) / 6) % 2 ? 'Dlw' : 'PQR')[y > 10 ? 1 : y === 10 ? 0 : y < 2 ? 1 : 2];
});
const counter = new Picture(40, 13, (x, y) => (y < 5 ? 'jLLLl'[y] : y === 5 ? 'g' : 'jiiiiiih'[x % 8]));

export const stall = layers(
  48,
  46,
  [pole(30), 4, 10],
  [pole(30), 40, 10],
  [counter.outlined('g'), 3, 31],
  [wares.outlined('g'), 7, 29],
  [awning.outlined('g')],
);

const archAt = stones(7, 7, 9);

export const caveMouth = new Picture(46, 38, (x, y) => {
  const reach = (atX, atY) => Math.hypot((atX - 23) / 22, Math.max(0, 26 - atY) / 25);
  const [here, stone] = [reach(x + 0.5, y), archAt(x, y)];
  if (here < 0.52) return y > 34 ? '1' : y > 31 && (x + y) % 2 ? 'K' : 'k';
  if (reach(stone.x, stone.y) > 0.92) return '.';
  return here < 0.6 ? 'K' : shade('12345', 2.9 + bevel(archAt, x, y) - (x > 28) * 0.95 + (y < 12 && x < 28) * 0.2);
}).outlined('K');
