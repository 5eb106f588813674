// The things that the player works: fires, pots, chests, blocks, plates, gates and doors.
import { clip, still } from './atlas-writer.mjs';
import { flames } from './effects.mjs';
import { art, layers, oval, Picture, sheet } from './picture.mjs';
import { grounded } from './props.mjs';
import { drum } from './village-props.mjs';

const [pot, chestShut, chestOpen, brazier, sconce] = sheet`
  .............. ................ .yrhhhhhhhhhhrq. .............. ..............
  .............. ................ .rqggggggggggqN. .............. ..............
  ....SSpppq.... .yrjjjjjjjjjjrq. .rqgghgggghggqN. ...44444433... ..............
  ...SmggggmqN.. yrjLLLLLLLLLjirq .rqggggggggggqN. .44KKKKKKKK32. ..............
  ...pqmmmmqNN.. yrjjjjjjjjjjiirq yyrrrrrrrrrrrrrq 54KK1gK1gKKK22 ..............
  ....NqqqNNm... rqiiiiiiiiiihhqN yrkkkkkkkkkkkkrq 454KKg1KKgK321 ..............
  ..ppqNNNNNqN.. rqiiiiiyriiihhqN rqkKKKKKKKKKKkqN .345544433321. .....gggg.....
  .pSpqqqqqqqNN. yyrrrrywyrrrrrqN yyrrrrrrrrrrrrqN ..3r33r32q21.. ....544332....
  .pSqqqqqqqqNm. NNggggrkkqggggNm NNgggggrqgggggNm ...33222211... .....3221.....
  .llqllqLLqjjm. rqjjjjrkqqjjihqN rqjjjjjjjjjjihqN ......21...... ......jh......
  .qqlqqlqqjNNm. rqiiiiiqNiiihhqN rqiiiiiiiiiihhqN .....4321..... .....4321.....
  ..qqqqqqNNNm.. rqhhhhhhhhhhhgqN rqhhhhhhhhhhhgqN ....43..21.... ......ih......
  ...NqqNNNmm... yrqiiiiiiiihhrqN yrqiiiiiiiihhrqN ...43....21... ......hg......
  ....NNNmmm.... qqNggggggggggNNm qqNggggggggggNNm ..432....211.. ..............`.map((picture) => picture.outlined());

const block = art`
  55555555555554
  54444444444443
  54444444444443
  54443333334443
  54434444445443
  54434433445443
  54434355445443
  54434444445443
  54445555554443
  54444444444343
  54444444443443
  44444444444433
  33333333333332
  32222222222221
  32322222222121
  32222211222221
  32222221222221
  T2T22222222211
  TVTV1111111111`
  .recolor('12345', 'ABCDl')
  .outlined();

const [plateUp, plateDown] = sheet`
  .111111111111. .111111111111.
  1KyyyyyyyyyrK3 1KKKKKKKKKKKK3
  1KyrrrrrrrrqK3 1KKKKKKKKKKKK3
  1KyrrrqqrrrqK3 1KTTTTTTTTTTK3
  1KyrrqrryrrqK3 1KTUUUxxUUUTK3
  1KyrrqrryrrqK3 1KTUUxvvxUUTK3
  1KyrrryyrrrqK3 1KTUxvwwvxUTK3
  1KyrrrrrrrrqK3 1KTUxvwwvxUTK3
  1KrqqqqqqqqqK3 1KTUUxvvxUUTK3
  1KNNNNNNNNNNK3 1KTUUUxxUUUTK3
  1KNNNNNNNNNNK3 1KTTTTTTTTTTK3
  .333333333333. .333333333333.`;

const bar = art`
  .k..
  k5k.
  k5k.`;
/** Two bands with rivets hold the bars together. */
const BANDS = ['kkkk', 'rwrr', 'NqNN', 'kkkk'];
const bars = new Picture(16, 26, (x, y) => (y < 3 ? bar.at(x % 4, y) : (BANDS[(y % 12) - 7] ?? 'k5k.')[x % 4]));
const sill = new Picture(16, 5, (x, y) => (y === 2 && x % 4 < 3 ? 'k' : '14331'[y]));
const gate = (sunk) => layers(16, 28, [sill, 0, 23], [bars.crop(0, 0, 16, 26 - sunk), 0, sunk]);

const padlock = art`
  ..5544..
  .5....3.
  .4....3.
  ywyyyyrq
  yyrkkrrq
  yrrkkrqq
  yrrrkrqN
  rqqqqqNN`.outlined();
const door = (width) =>
  new Picture(width - 2, 26, (x, y) =>
    y < 4
      ? '543K'[y]
      : y % 13 > 6 && y % 13 < 10
        ? y % 13 === 8 && x % 5 === 2
          ? '5'
          : '321'[(y % 13) - 7]
        : 'jiihg'[x % 5],
  )
    .outlined()
    .draw(padlock, width / 2 - 5, 10);

const bowl = art`
  .....yyyyrrrrrrrq.....
  ..yyrggggggggggggrqq..
  yyrgghiggjhggihggggqqN
  yrggihhgjihgghhihgggqN
  ryyrgghgihggihgggrrqNN
  .qrryyyyrrrrrrrrqqNNm.
  ..NqrwrqrqqqqqqNqNNm..
  ...NqrqqqqqqqNNNNmm...
  .....NNqqqNNNNmmm.....
  ........NNNmmm........`.outlined();
const beacon = layers(
  36,
  74,
  [oval(34, 12, '_'), 2, 62],
  [drum(28, 18, () => '4'), 3, 52],
  [drum(16, 27, () => '3'), 9, 33],
  [bowl, 6, 26],
);

/** Frames of a picture with a flame whose base is `top` pixels below the picture's top. */
const burning = (picture, width, height, top, margin) =>
  clip(
    flames(width, height).map((flame) =>
      layers(picture.width, picture.height, [picture], [flame, (picture.width - width) / 2, top - height]),
    ),
    90,
    margin,
  );

const withHeadroom = (picture) => picture.crop(0, -10, picture.width, picture.height + 10);
const coldBrazier = withHeadroom(grounded(brazier, 12).picture);

export const FIXTURES = {
  'beacon-dark': still(beacon, 2),
  'beacon-lit': burning(beacon, 20, 30, 32, 2),
  torch: burning(withHeadroom(sconce), 8, 12, 18, 1),
  'brazier-dark': still(coldBrazier, 2),
  'brazier-lit': burning(coldBrazier, 12, 16, 17, 2),
  pot: grounded(pot, 12),
  'chest-shut': grounded(chestShut),
  'chest-open': grounded(chestOpen),
  block: still(block, 8),
  'plate-up': still(plateUp),
  'plate-down': still(plateDown),
  'gate-shut': still(gate(0), 8),
  'gate-open': still(gate(23), 8),
  'gate-opening': clip([2, 6, 11, 17, 23].map(gate), 80, 8),
  'door-locked': still(door(16), 8),
  'door-locked-wide': still(door(32), 8),
};
