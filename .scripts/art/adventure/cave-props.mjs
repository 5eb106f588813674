// What stands about the cave.
import { shade } from './palette.mjs';
import { art, layers, Picture, sheet } from './picture.mjs';
import { chance } from './textures.mjs';

export const [stalagmite, crystal, banner] = sheet`
  .....5........ ......x....... Ljjjjjjjjjjjji
  .....53....... .....xwv...... .nooooooooonm.
  .....43....... .....xxvu..... .nyrrrrrrrrqm.
  ....5432...... ....xxxvu..... .nonnnnnnnnmm.
  ....5432...... ....xxvvu..... .nonnnrnnnnmm.
  ....4332...... ....xxvuu...x. .nonnnyrnnnmm.
  ....5422...... ....xwvuu..xvu .nonnryrnrnmm.
  ...54332...... .x..xxvut.xxvu .nonrryyrrnmm.
  ...543322..4.. xwv.xxvut.xvut .nonrywyyrnmm.
  ...443321..42. xxvutxvuttxvut .nonrywwyqnmm.
  ...533221.532. .xvutxvutxvut. .nonnryyqnnmm.
  ..5443321.432. .xvuttvutxvut. .nonnnqqnnnmm.
  ..54333221432. ..vvutvutvut.. .nonnnnnnnnmm.
  .5443232214322 ..3vutuutvut2. .nonnnmmnnnmm.
  .4433322213221 .4432tuttut221 .nonnm..mnnmm.
  44333222211221 43322132213221 .nonm....mnmm.
  .322222111111. .221112111111. .rrq......qqq.`.map((picture) => picture.outlined());

export const [mushrooms, bones] = sheet`
  ...xxvv....... ..............
  ..xwxvvu...... ..www5........
  .xxvvvxuu..... .wwww55.......
  .vuuuuutt.xvu. .wKwwK5....w..
  ....54...xvvut .wKw5K4...w5w.
  .xv.54....54.. ..wK54...w5...
  vuut543...53.. ..5.5..ww5....
  .5..543....... ........5.....`.map((picture) => picture.outlined('K'));

const column = (width, height, colors) => new Picture(width, height, (x, y) => colors[y % colors.length][x]);
const capital = column(16, 7, [
  '5555555555555554',
  ...Array(3).fill('5444444444444443'),
  '4333333333333332',
  '3333333333222221',
  '.11111111111111.',
]);
const shaft = column(12, 30, ['453443342321']).map((color, x, y) =>
  y % 11 === 10 ? '2' : y > 20 + 8 * chance(x, 1) ? shade('UTTV', x / 3) : color,
);

export const pillar = layers(18, 44, [capital.outlined(), 0, 35], [shaft.outlined(), 2, 7], [capital.outlined()]);

const figure = art`
  .......5544.......
  .....55544433.....
  ....5554444332....
  ....5542222332....
  ....5421111232....
  ....541v11v132....
  ....5421111232....
  ...554421123322...
  ..55444433333222..
  .5544344443323222.
  .544434w553323222.
  .5443445543332322.
  .5443555444432321.
  .4434442543332221.
  ..44333254222221..
  ..54433254233221..
  ..54343254232321..
  ..54343254232321..
  ..54343254232321..
  ..44343254232321..
  .5443432542323221.
  .U4T4333432323T21.
  UTUT3TU33222TVTV11`;

export const statue = layers(
  24,
  34,
  [new Picture(22, 10, (x, y) => shade('12345', [4, 3, 3, 3, 4, 2, 2, 2, 2, 1][y] - (x > 19))).outlined(), 0, 22],
  [figure.outlined(), 2, 2],
);

export const stairs = new Picture(16, 16, (x, y) =>
  shade('K12345', (y >> 2) + [2, 1, 1, -1][y % 4] - (chance(x, y) < 0.06)),
);
