// What the hero can pick up.
import { clip, still } from './atlas-writer.mjs';
import { flames } from './effects.mjs';
import { art, layers, sheet } from './picture.mjs';

const framed = (picture) => {
  const lined = picture.outlined();
  return layers(16, 16, [lined, (16 - lined.width) >> 1, (16 - lined.height) >> 1]);
};

export const [sword, key, potion, container, cat, coal] = sheet`
  ...........ww5 ....ywyr.... ....jLji.... ..yyy....yyr.. .w........q. ............
  ..........ww54 ...yy..rq... ....ijih.... .ywooy..yoonq. .ww......rq. ............
  .........ww54. ...yr..rq... ...xxxxvv... ywppooyroooonq .wpw....rpq. ............
  ........ww54.. ...yr..rq... ....x..v.... yopwpoooooonnq .wpwwwwrrpq. ............
  .......ww54... ....rrqq.... ....x..v.... yoppooooooonnq .wwwwwwrrrq. ............
  ..y...ww54.... .....yq..... ...xppoov... yooooooooonnmq wwwwwwwwrrqq ............
  ..yr.ww54..... .....yq..... ..xpwpooou.. .roooooooonnq. wwebwwwwebrq ....ryyr....
  ...yrw54...... .....yq..... .xpwpoooonu. .rnoooooonnmq. wwbbwwwwbbw5 ...rywwyq...
  ....rr4....... .....yq..... .xoppoooonu. ..rnoooonnmq.. 5wwwwppwww55 ..qrywwyrN..
  ...jhrq....... .....yryr... .vooooopnnu. ...qnoonnmq... .5www55ww55. ..qryyyrqN..
  ..jh..qq...... .....yq..... .vnoooonnmu. ....qnnnmN.... ..55wwww55.. ..NqrrrqNm..
  yrh........... .....yrrq... ..vnnnnnmu.. .....qnmN..... ...oooonn... ...NqqNNm...
  rq............ .....qN..... ...vuuuuu... ......qN...... .....yr..... ....NNmm....`.map(framed);

export const [coin, ...turningCoins] = sheet`
  ..yyyr.. ...yr... ...yr... ...yr...
  .ywwyrq. ..ywrq.. ...wr... ..yyrq..
  ywyrryrq .ywryrq. ...wr... .yyrrqN.
  ywyrwyrq .ywryrq. ...yr... .yryrqN.
  yyyrwyrq .yyryrq. ...yq... .yryrqN.
  ryyywyqq .ryyyqq. ...yq... .rrrrqN.
  .rrrrqN. ..rrqN.. ...rq... ..rqqN..
  ..qqqN.. ...qN... ...qN... ...qN...`.map(framed);

export const heart = art`
  .ooo.oon.
  opwpoooon
  oppoooonn
  ooooooonn
  .ooooonn.
  ..ooonn..
  ...onn...
  ....n....`;

const embers = flames(12, 14).map((flame) => layers(16, 16, [flame, 2, 0], [coal.recolor('k', 'N')]));

export const ITEMS = {
  'item-sword': still(sword),
  'item-key': still(key),
  'item-potion': still(potion),
  'item-coin': still(coin),
  'item-heart': still(framed(heart)),
  'item-container': still(container),
  'item-ember': still(embers[0]),
  'item-cat': still(cat),
  'coin-spin': clip([coin, ...turningCoins], [220, 90, 70, 90]),
  'ember-glow': clip(embers, 100),
};
