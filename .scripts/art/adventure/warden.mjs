// The Warden, a golem of loose stones. A pose says where each stone is.
import { clip } from './atlas-writer.mjs';
import { art, layers, sheet } from './picture.mjs';

const [head, shoulder, fist, leg] = sheet`
  55............43 ....UUeU.... ..55555443.. ..........
  544..UUeUU...432 ..UUeUUUTT.. .5544444433. ..........
  .5445UUUUTT4432. .UUUUTUTT43. 554444443332 .33332221.
  .55555UT4T44332. 5UT5T44T4332 544qrrq43322 .43333221.
  ..554444444433.. 55T444444332 544r43r33322 .44333221.
  ..511114411112.. 544444423322 444qrrN33222 .43321221.
  ..41yw1441wy12.. 444443233222 443333333222 .43333221.
  ..431ry43yr122.. 443332332221 432432432321 5544443322
  ..443334333222.. .3333222221. 542542532321 5444433322
  ..433111111221.. ..22222111.. 431431431221 4324324221
  ...3314131321... ............ .3.32.32.21. 3213213211
  ....22222211.... ............ ............ ..........`.map((picture) => picture.outlined());

const torso = art`
  ....555555554444444443....
  ..5555444444444444443333..
  .555444444333333344433332.
  55544444433333333334333322
  55442444443333333333323322
  54444244444111111433233222
  5444442N441NqrrqN13N333222
  44444444q1NqryyrqN1q333222
  444U444441qrywwyq133333222
  44UT444431qrywyrq133332221
  43T4444331NqryrqN133322221
  .3333333q31NqqqN13q322221.
  .433333N33311111333N22221.
  ..333323333322q2222212211.
  ...2222222222N2222211111..
  .....111111111111111111...
  .....44333q33333q322221...
  .....4333333N3332222211...
  ......33322222222221111...`.outlined();

const elbow = art`
  .4433.
  443322
  433222
  433221
  332221
  .2211.`.outlined();

/** The colours that the ember's glow takes in each mood. */
const GLOW = { awake: 'Nqryw', hot: 'oryww', dazed: 'stuvx', dark: 'AAgAg' };

/** `sink` lowers the body, `hands` are each fist's `[outward, down]` from rest, and `steps` lift the legs. */
function pose({
  sink = 0,
  nod = 0,
  tilt = 0,
  hands = [
    [0, 0],
    [0, 0],
  ],
  steps = [0, 0],
  glow = 'awake',
}) {
  const sides = (place) => [-1, 1].map((side, index) => place(side, ...hands[index], steps[index]));
  const centred = (picture, right, y) => [picture, 36 + right - picture.width / 2, y];
  return layers(
    72,
    72,
    ...sides((side, _out, _down, step) => centred(leg, side * 7, 53 - step)),
    centred(torso, 0, 35 + sink),
    ...sides((side, out, down) => centred(elbow, side * (19 + out / 2), 41 + (sink + down * 1.2) / 2)),
    ...sides((side) => centred(shoulder, side * 16, 31 + sink + side * tilt)),
    centred(head, tilt * 2, 25 + sink + nod),
    ...sides((side, out, down) => centred(fist, side * (20 + out), 47 + down)),
  ).recolor(`${GLOW.awake}12345`, `${GLOW[glow]}ABCDl`);
}

const both = (out, down) => [
  [out, down],
  [out, down],
];
const poses = (list, ms) => clip(list.map(pose), ms, 6);
const slumped = { sink: 5, nod: 3, hands: both(1, 6) };
const landed = { sink: 7, nod: 3, hands: both(-11, 11) };

export const WARDEN = {
  'warden-sleep': poses([{ ...slumped, glow: 'dark' }], 1000),
  'warden-idle': poses([{}, { sink: 1 }, { sink: 1, nod: 1, hands: both(0, 1) }, { hands: both(0, 1) }], 260),
  'warden-walk': poses(
    [
      {
        steps: [3, 0],
        tilt: 1,
        hands: [
          [0, 2],
          [0, -3],
        ],
      },
      { sink: 2, hands: both(0, 1) },
      {
        steps: [0, 3],
        tilt: -1,
        hands: [
          [0, -3],
          [0, 2],
        ],
      },
      { sink: 2, hands: both(0, 1) },
    ],
    200,
  ),
  'warden-windup': poses(
    [
      { sink: 2, hands: both(3, -6) },
      { sink: -1, hands: both(2, -22), glow: 'hot' },
      { sink: -1, nod: -1, hands: both(-5, -30), glow: 'hot' },
    ],
    [120, 120, 300],
  ),
  'warden-slam': poses(
    [
      { sink: 2, hands: both(-10, -12), glow: 'hot' },
      { ...landed, glow: 'hot' },
      { ...landed, sink: 5 },
    ],
    [50, 150, 250],
  ),
  'warden-stunned': poses(
    [-1, 0, 1, 0].map((tilt) => ({ ...slumped, tilt, glow: 'dazed' })),
    180,
  ),
  'warden-crumble': poses(
    [
      { tilt: 1, hands: both(4, -10), glow: 'hot' },
      { tilt: -1, nod: -2, hands: both(6, -14), glow: 'hot' },
      { sink: 3, hands: both(5, 0) },
      { sink: 8, nod: 4, tilt: 2, hands: both(6, 7), glow: 'dark' },
      { sink: 13, nod: 19, tilt: 3, hands: both(8, 9), glow: 'dark' },
    ],
    [200, 300, 150, 150, 600],
  ),
};
