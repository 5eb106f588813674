// The title: heavy letters that glow from below, with a flame over them.
import { shade } from './palette.mjs';
import { art, layers, Picture, sheet } from './picture.mjs';
import { hills } from './textures.mjs';

const [E, M, B, R, D, P] = sheet`
  wwwwwwww www.....www wwwwww.. wwwwww... wwwwww... wwwwwww.
  .ww...ww .www...www. .ww..ww. .ww..ww.. .ww..www. .ww..www
  .ww....w .wwww.wwww. .ww..ww. .ww...ww. .ww...www .ww...ww
  .ww..... .ww.www.ww. .ww..ww. .ww...ww. .ww....ww .ww...ww
  .ww..w.. .ww.www.ww. .wwwww.. .ww..ww.. .ww....ww .ww..www
  .wwwww.. .ww..w..ww. .ww..www .wwwww... .ww....ww .wwwwww.
  .ww..w.. .ww.....ww. .ww...ww .ww.ww... .ww....ww .ww.....
  .ww..... .ww.....ww. .ww...ww .ww..ww.. .ww....ww .ww.....
  .ww....w .ww.....ww. .ww...ww .ww..ww.. .ww...www .ww.....
  .ww...ww .ww.....ww. .ww..www .ww...ww. .ww..www. .ww.....
  wwwwwwww wwww...wwww wwwwwww. wwww..www wwwwww... wwww....`;

/** Twice the size, with the steps of its diagonals filled in. */
const doubled = (letter) =>
  new Picture(letter.width * 2, letter.height * 2, (x, y) => {
    const [column, row, right, down] = [x >> 1, y >> 1, (x % 2) * 2 - 1, (y % 2) * 2 - 1];
    const isStep = letter.at(column + right, row) !== '.' && letter.at(column, row + down) !== '.';
    return isStep ? 'w' : letter.at(column, row);
  });

const word = new Picture(170, 24);
let left = 0;
for (const letter of [E, M, B, E, R, D, E, E, P].map(doubled)) {
  word.draw(letter, left, 0);
  left += letter.width + 2;
}

const face = word.map((_, x, y) => {
  if (word.at(x, y - 1) === '.') return y < 14 ? 'w' : 'y';
  return shade('wyyrrqo', y / 3.6 + hills(x, y, 3) - 0.2 + ((x + y) % 2) * 0.3 + (word.at(x + 1, y) === '.'));
});
const depth = word.recolor('w', 'm');
const rule = new Picture(150, 5, (x, y) => {
  const [across, down] = [Math.abs(x - 74.5), Math.abs(y - 2)];
  return across + down < 3
    ? 'y'
    : down === 0 && across > 5 && (across < 64 || x % 3 === 0) && shade('rqN', across / 25);
});

const flame = art`
  ........o.......
  .......oo.......
  ......oqo.......
  .....oqqo...o...
  .....oqrqo..oo..
  ..o..oqrrqo.oqo.
  .oo.oqrryrqooqo.
  .oqooqryyrrqqqqo
  oqqqqrryyyrrqrqo
  oqrqrryywyyrrrqo
  oqrrryywwyyyrrqo
  oqrryywwwwyyrrqo
  oqrryywwwwwyyrqo
  .oqryywwwwwyrqo.
  .oqrryywwwyyrqo.
  ..ooqrryyyrqoo..
  ....ooqqqqoo....`;

export const logo = layers(
  176,
  54,
  [flame.outlined().outlined('K'), 78, 0],
  [layers(170, 24, [depth, 0, 2], [depth, 0, 1], [face]).outlined().outlined('K'), 1, 19],
  [rule.outlined(), 12, 47],
);
