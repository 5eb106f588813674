// Small things that are scattered over the ground.
import { layers, sheet } from './picture.mjs';
import { chance } from './textures.mjs';

const [daisy, poppy, bell, tuft, clover, pebble, cabbage, carrot] = sheet`
  ...w... ..ppo.. ...x... ...e... ....... ....... ..bbb.. .e.f.e.
  .wwww5. .ppoon. ..xvu.. .e.d..e ..ee... ....... .bdeeb. .cede..
  .wwyr5. .pogyn. ..vut.x .d.d.d. .edGe.. ..55... bdeffdb ..cdc..
  ..wr55. .oonnm. .xvuc.u .cdcdc. ..Gcee. .5443.. bdefecb ..rrq..
  .c.5c.. ..nnm.e .vutc.c ..ccc.. ....Gc. .4332.4 bcdedcb .hrqNh.
  .ecbce. .ecbce. ..ecbe. .cbbbc. ....... ..ccc.3 .bcccb. ..hhh..
  ..cbc.. ..cbc.. ..cbc.. ....... ....... ....... ..hhh.. .......`;
const [pad, lily, fern, cap] = sheet`
  ........ ...w.... ...U.... ........
  ..eeed.. ..pwp... U..U..U. ..pop...
  .eedddc. .epypdc. .U.U.U.. .owoon..
  .edd..t. .edppdc. U.UUU.U. .nnnnm..
  .cdddc.. .cddd... .UUVUU.. ...5....
  ..tccct. ..tccct. ..VVV... ..V4V...`;
const [rubble, crack, puddle, sprout, gem] = sheet`
  ........ 1....... ..1111.. ........ ........
  ..44.... .1...1.. .1ssst1. ..U..... ...v....
  .4332... .311.1.. 1stuttt3 ..T..U.. ..xu..v.
  .3221.4. ..3311.. 1tttvt3. U.T.T... .1ut1.t.
  ..111.21 ....3111 .33ttt3. .TVTV... ..111...
  4....... ....1.33 ...333.. ........ ........`;

const scattered = (count, marks) => ({
  variants: marks.length * 2,
  paint: (_, variant) =>
    layers(
      16,
      16,
      [marks[variant >> 1], chance(variant, 1) * 8, count > 1 ? 0 : chance(variant, 2) * 9],
      count > 1 && [marks[variant >> 1], (chance(variant, 1) * 8 + 5) % 9, 7 + (variant % 3)],
    ),
});

export const DETAIL_TILES = {
  flowers: scattered(2, [daisy, poppy, bell, daisy.recolor('wy5', 'yqr')]),
  weeds: scattered(1, [tuft, tuft, tuft, clover, clover, pebble, daisy]),
  lilies: scattered(2, [pad, lily, pad]),
  ferns: scattered(1, [fern, fern, cap]),
  rubble: scattered(1, [rubble, rubble, rubble, crack, crack, crack, puddle, sprout, gem]),
  crops: {
    variants: 2,
    paint: (_, variant) => layers(16, 16, [[cabbage, carrot][variant], 1, 1], [[cabbage, carrot][variant], 8, 7]),
  },
};
