// The three houses, built from shared walls, roofs, doors and windows.
import { darker, shade } from './palette.mjs';
import { art, layers, oval, Picture, sheet } from './picture.mjs';
import { ballLight, bevel, bricks, chance, hills, stones } from './textures.mjs';

const [door, window, forge] = sheet`
  ....gggggg.... ..gggggggggg.. ...33444433...
  ..ggjjhjjigg.. TTgyywhyyygTT. .334kkkkkk433.
  .gjhjjhjihiig. UTgywyhyyrgUT. 34kkkkkkkkkk43
  .gjhjihjihiig. UTgyyyhyrrgUT. 4kkkkkkkkkkkk3
  gjjhjgggghiihg TVghhhhhhhgTV. 3kkkkkmmkkkkk2
  gjjhgyyyrgiihg UTgyyrhrrrgUT. 4kkkmmNmmmkkk3
  gjihgyrrrgiihg UTgyrrhrrqgUT. 4kkmNNqNmNmkk3
  g221jgggghiihg TVgrrrhrqqgTV. 3kmNqNrqNqNmk2
  gjihjihjihiihg ..gggggggggg.. 4kmqrqyrqrqmk3
  gjihjihjihiihg .cpdwcodcwdpc. 4mNrryyyryrNm3
  gjihjihjihyrhg .dcecdcecdcdb. 3mqrywywyyrqm2
  gjihjihjihrNhg .gjjjjjjjjjig. 4NqNqNqqNqNqN3
  gjihjihjihiihg .giiiiiiiiihg. 55555555555544
  g221jihiihiihg ..gggggggggg.. 43333233332332
  gjihiihiihihhg .............. 33332333323322
  giihiihihhihhg .............. 22222222222221
  ghhghhghhghhgg .............. 43323333233332
  54444444444443 .............. 33223332233322
  43333333333332 .............. 11111111111111`;
const attic = art`
  ..gggg..
  .gywhyg.
  gyyyhyrg
  ghhhhhhg
  gyyrhrrg
  .grrhqg.
  ..gggg..`;

const masonry = (ramp, stoneAt) => (x, y) => shade(ramp, 2 + bevel(stoneAt, x, y) - (stoneAt(x, y).id < 0.25));
const rubbleWall = masonry('23445', stones(8, 5, 3));

/** Plaster between beams, on a stone base. */
const timberWall = (width) => (x, y) => {
  const fromSide = Math.min(x, width - 1 - x);
  if (y > 22) return y === 23 ? 'h' : rubbleWall(x, y);
  if (fromSide < 3 || y < 4) return 'jih'[y < 4 ? 1 + (y > 2) : x < 3 ? x : 2 - fromSide];
  if (fromSide === 22 || fromSide === 23) return 'ih'[x % 2];
  return hills(x, y, 4, width) + y / 50 > 0.95 || x === 3 ? 'l' : 'w';
};

/** The eaves darken the top of a wall. */
const wall = (width, colorAt) =>
  new Picture(width, 30, colorAt)
    .map((color, _, y) => (y > 7 ? color : ({ w: 'D', l: 'D' }[color] ?? darker(color))))
    .outlined('g');

/** Rows of rounded tiles on a hipped roof. */
const tiledRoof = (width, height, ramp) =>
  new Picture(width, height, (x, y) => {
    const fromSide = Math.min(x, width - 1 - x) - Math.floor((height - 1 - y) / 5);
    if (fromSide < 0) return '.';
    if (y < 4) return shade(ramp, x % 7 === 6 ? 1 : [4, 3, 2, 0][y]);
    if (fromSide < 2 || y > height - 3)
      return y === height - 1 || x > width / 2 + (y > height - 3) * width ? 'h' : fromSide === 0 ? 'j' : 'i';
    const row = Math.floor((y - 4) / 5);
    const [across, down] = [(x + row * 3) % 6, (y - 4) % 5];
    const tone = 2.9 - x / width / 1.6 - y / height / 2.5 + chance(Math.floor((x + row * 3) / 6), row, width) * 0.9;
    if (down === 4 || (down === 3 && across % 5 === 0)) return shade(ramp, across % 5 === 0 && down === 4 ? 0 : 1);
    return shade(ramp, across === 5 ? tone - 1 : down === 3 || (across === 0 && down > 0) ? tone + 0.7 : tone);
  }).outlined('g');

/** Layers of straw on a rounded roof, with moss. */
const thatchedRoof = (width, height) =>
  new Picture(width, height, (x, y) => {
    const across = (2 * x + 1) / width - 1;
    if (Math.abs(across) ** 3.2 + (1 - y / height) ** 3.2 > 1 || y > height - 3 + chance(x, 0) * 3) return '.';
    const straw = Math.round((across / (0.55 + y / height / 2)) * 36);
    const down = (y + 4 * across ** 2 + chance(straw, 1) * 3) % 11;
    const light = 3.2 * ballLight(across * 0.9, y / height - 0.6) + Math.min(down, 7) / 4 + chance(straw, y >> 2) * 0.8;
    const isMoss = hills(x, y * 1.5, 9, 23) + chance(x, y) * 0.08 > 0.8;
    return shade(isMoss ? 'abcGde' : 'hijLl', light - (down < 1.2) * 0.8 - (y > height - 4));
  }).outlined('g');

/** A pointed front that stands out of a roof. */
const gable = (width, height, ramp) =>
  new Picture(width, height, (x, y) => {
    const inside = y - Math.abs(x - width / 2 + 0.5) * 0.9;
    if (inside < 0 || (Math.min(x, width - 1 - x) < 3 && inside > 6)) return '.';
    if (inside < 4) return shade(ramp, (x < width / 2 ? 4 : 2) - ((x + 1) % 4 === 0));
    return inside < 6 ? 'ih'[Math.floor(inside - 4)] : inside < 8.5 ? 'D' : y > height - 3 ? 'i' : 'w';
  }).outlined('g');

const chimney = (width, height) =>
  new Picture(width, height, masonry('ABCCD', bricks(5, 3)))
    .fill(0, 0, width, 5, (x, y) => (y > 0 && y < 3 && x > 1 && x < width - 2 ? 'k' : '54443'[y]))
    .outlined('g');

const house = (width, ...parts) => layers(width, 84, [new Picture(width - 6, 30, () => '_'), 6, 54], ...parts);

export const keeperHouse = house(
  80,
  [wall(70, timberWall(70)), 4, 49],
  [tiledRoof(78, 44, 'Kstuv'), 0, 8],
  [chimney(9, 16), 57, 1],
  [gable(36, 27, 'Kstuv'), 21, 27],
  [attic, 36, 41],
  [door, 33, 63],
  [window, 11, 59],
  [window, 56, 59],
);

export const smithHouse = house(
  96,
  [wall(86, rubbleWall), 4, 49],
  [tiledRoof(94, 42, 'gmnop'), 0, 10],
  [chimney(16, 28), 66, 0],
  [gable(22, 17, 'gmnop'), 16, 24],
  [attic, 24, 33],
  [door, 41, 63],
  [window.recolor('UTV', 'jih'), 16, 59],
  [forge, 68, 61],
);

export const herbalistHouse = house(
  80,
  [wall(70, timberWall(70)), 4, 49],
  [chimney(8, 16), 14, 1],
  [thatchedRoof(78, 48), 0, 6],
  [oval(14, 13, (_, v) => (v < -0.5 ? 'l' : 'h')), 33, 29],
  [attic, 36, 33],
  [door.recolor('jih', 'UTV'), 33, 63],
  [window.recolor('UTV', 'RQP'), 11, 59],
  [window.recolor('UTV', 'RQP'), 56, 59],
);
