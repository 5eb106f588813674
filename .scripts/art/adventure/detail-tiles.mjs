// Small things that are scattered over the ground.
import { layers, sheet } from './picture.mjs';
import { chance } from './textures.mjs';

const [daisy, poppy, bell, tuft, clover, pebble, cabbage, carrot] = sheet`
  ....... ....... ....... ...e... ....... ....... ..bbb.. .e.f.e.
  ...w... ..pp... ...x... .e.d..e ..ee... ....... .bdeeb. .cede..
  ..wyw.. .poon.. ..vuv.. .d.d.d. .edGe.. ..55... bdeffdb ..cdc..
  ..cw5.. .onyn.. ...t... .cdcdc. ..Gcee. .5443.. bdefecb ..rrq..
  ...c... ..nn.e. .e.c.e. ..ccc.. ....Gc. .4332.4 bcdedcb .hrqNh.
  ..ec... ..cce.. ..ccc.. .cbbbc. ....... ..ccc.3 .bcccb. ..hhh..
  ....... ..c.... ....... ....... ....... ....... ..hhh.. .......`;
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
  rubble: scattered(1, [rubble, rubble, crack, crack, puddle, sprout, gem]),
  crops: {
    variants: 2,
    paint: (_, variant) => layers(16, 16, [[cabbage, carrot][variant], 1, 1], [[cabbage, carrot][variant], 8, 7]),
  },
};
