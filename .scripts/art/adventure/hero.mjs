// The hero, put together from a head, a body and legs for each way that he faces.
import { clip, still } from './atlas-writer.mjs';
import { layers, Picture, sheet } from './picture.mjs';

const [headDown, headUp, headSide, headHurt] = sheet`
  .....rr.r... ...r.rr..... ...r.rrr.... .....rr.r...
  ..qrryyrrq.. ..qrryyrrq.. ..qrryyyrr.. ..qrryyrrq..
  .qryyyrrrqq. .qryyyrrrqq. .qryyyrrrrrr .qryyyrrrqq.
  qrryrrrrqqqN qrryyrrrrqqN qrryrrrrrqq. qrryrrrrqqqN
  qrrrqrrqqqqN qrrrrrrqrqqN qrrrrqrrqrqq qrrrqrrqqqqN
  qrqqZqrqZqqN qrrqrrrqqqqN qrqrqqqZqZq. qrqqZqrqZqqN
  NqZSSSqSSZqN NqrqqrqqqNqN NqqqqqZSSSS. NqZSSSqSSZqN
  NZSkSSSSkSZN ZqqqqqqNqqNZ NqqSZqSSSkS. NZSSSSSSSSZN
  .ZSkSSSSkSZ. .NqNqqqNqNN. .NqZZNSSSkSS .ZkkSSSSkkZ.
  ..pSSSSSSp.. ..NNqNNqNN.. ..NNNZSSpSS. ..ZSSYYSSZ..
  ...ZSSSSZ... ...ZNZZNZ... ....YZZSSZ.. ...ZSSSSZ...`;

/** Each row of bodies is standing, in two strides, and reaching forward. */
const BODIES = {
  down: sheet`
    ..oppoooon.. ..oppoooon.. ..oppoooon.. .uoppoooont.
    .vunooonntt. .vunooonntt. .vunooonntt. .vunooonntt.
    .utuvuonsts. .SZuvuonsts. .utuvuonsSZ. .utuvuontts.
    .SZuuuuntSZ. ...uuuunttt. .uuuuuunt... ..SShyrhSZ..
    ...hhyrhg... ...hhyrhgSZ. .SZhhyrhg... ..ZZhyrhZZ..
    ...uuutts... ...uuutts... ...uuutts... ...uuutts...`,
  up: sheet`
    ..opooooon.. ..opooooon.. ..opooooon.. SZopoooooNSZ
    .vunponnttt. .vunponnttt. .vunponnttt. vuunponnttts
    .utuonuttts. .utuuontsSZ. .SZonuuttts. ...uonutt...
    .SZuonuttSZ. .uuuuontt... ...onuutttt. ...uonutt...
    ...hhnhhg... .SZhhhnhg... ...nhhhhgSZ. ...hhnhhg...
    ...uuutts... ...uuutts... ...uuutts... ...uuutts...`,
  side: sheet`
    ..nopoooon.. onnopoooon.. .nnopoooon.. ..nopoooon..
    .onunnnnt... .n.unnnnt... oo.unnnnt... .onunvvuuuSS
    .n.tvusut... ..vvusuut... ...ttvvuuS.. .n.tuttttsZZ
    ...tutsut... .SZtsuuutZ.. ..ZtusttSZ.. ...tuuuut...
    ...hSZhhy... ...hhhhhy... ...hhhhhy... ...hhhhhy...
    ...tuuutt... ...tuuutt... ...tuuutt... ...tuuutt...`,
};
const [standing, leftStep, rightStep, sideStanding, sideStep, sideOtherStep] = sheet`
  ...21..21... ...21..21... ...21..21... ....221..... ...21.21.... ...11.22....
  ...ih..ih... ...ih..hg... ...hg..ih... ....iih..... ..ih...hg.h. ..hg...ih.j.
  ..jih..ihh.. ..jih....... .......ihh.. ....ijji.... ..jih..hhh.. ..hhg..iji..`;
const [raisedArms, blade, slantedBlade] = sheet`
  SS............SZ .............. ..........ww
  SZ............ZZ .............. .........ww5
  vu............ut .............. ........ww5.
  vu............ut .............. .......ww5..
  .vu..........ut. ...y.......... ......ww5...
  .vu..........ts. SShywwwwwwwww. .....ww5....
  ..vu........ts.. ZZhr555555555w ..y.ww5.....
  ...u........s... ...r.......... ..yrw5......
  ................ .............. ...rr.......
  ................ .............. .Sh.rq......
  ................ .............. SSZ.........
  ................ .............. ZZ..........`;

const HEADS = { down: headDown, up: headUp, side: headSide };
const FRONT_LEGS = [standing, leftStep, rightStep];
const LEGS = { down: FRONT_LEGS, up: FRONT_LEGS, side: [sideStanding, sideStep, sideOtherStep] };

/** A frame is 56 pixels square, so that the sword fits. The feet are 20 pixels above its bottom. */
const [SIZE, MARGIN] = [56, 20];

function figure(way, { body = 0, legs = body % 3, sink = 0, lean = 0, nod = 0, head = HEADS[way] } = {}) {
  const parts = [
    [LEGS[way][legs], 2, 18],
    [BODIES[way][body], 2, 12 + sink],
    [head, 2 + lean, 1 + sink + nod],
  ];
  return layers(SIZE, SIZE, [layers(16, 21, ...parts).outlined(), 19, 14]);
}

/** The sword, pointing a number of eighths of a turn clockwise from the right, with its hand near the chest. */
function sword(eighths) {
  const [angle, isSlanted] = [(eighths * Math.PI) / 4, eighths % 2 !== 0];
  const picture = (isSlanted ? slantedBlade : blade).turned((Math.ceil(eighths / 2) + 4) % 4).outlined();
  return [picture, 28 + 12 * Math.cos(angle) - picture.width / 2, 28 + 12 * Math.sin(angle) - picture.height / 2];
}

/** The trail behind a sword that turns clockwise (1) or the other way (-1), over a length in radians. */
const trail = (eighths, turn, length) =>
  new Picture(SIZE, SIZE, (x, y) => {
    const behind = (turn * ((eighths * Math.PI) / 4 - Math.atan2(y - 27.5, x - 27.5)) + 4 * Math.PI) % (2 * Math.PI);
    const inside = 22 - Math.hypot(x - 27.5, y - 27.5);
    return inside > 0 && inside < 9 * (1 - behind / length) && (inside < 2.5 ? 'W' : inside < 5 ? 'x' : '+');
  });

function attack(way, ahead, turn) {
  const steps = [
    [-2, 0],
    [0, 1.9],
    [1, 2.4],
    [1, 0.9],
  ];
  return steps.map(([eighths, length], index) => {
    const pose =
      index === 0 ? { lean: way === 'side' ? -1 : 0 } : { body: 3, legs: 1, sink: 1, lean: Number(way === 'side') };
    const aim = ahead + turn * eighths;
    const parts = [[figure(way, pose)], sword(aim)];
    return layers(
      SIZE,
      SIZE,
      length > 0 && [trail(aim, turn, length)],
      ...(way === 'up' || index === 0 ? parts.reverse() : parts),
    );
  });
}

const clipsOf = (way, ahead, turn) => {
  const poses = (list, ms) =>
    clip(
      list.map((pose) => figure(way, pose)),
      ms,
      MARGIN,
    );
  const push = { body: 3, lean: way === 'side' ? 2 : 0, nod: 1 };
  return {
    [`hero-idle-${way}`]: poses([{}, { nod: 1 }], [700, 400]),
    [`hero-walk-${way}`]: poses([{ body: 1, sink: 1 }, {}, { body: 2, sink: 1 }, {}], 120),
    [`hero-push-${way}`]: poses(
      [
        { ...push, legs: 1 },
        { ...push, legs: 2, sink: 1 },
      ],
      220,
    ),
    [`hero-attack-${way}`]: clip(attack(way, ahead, turn), [50, 60, 80, 90], MARGIN),
  };
};

const kneeling = figure('down', { body: 3, sink: 2, nod: 1, head: headHurt });
const lying = layers(SIZE, SIZE, [figure('down', { head: headHurt }).turned(3), 2, 3]);
const armless = figure('down').map((color, x, y) =>
  y > 27 && y < 33 && (x < 25 || x > 30) ? (x === 24 || x === 31) && 'k' : color,
);

export const HERO = {
  ...clipsOf('down', 2, -1),
  ...clipsOf('up', -2, -1),
  ...clipsOf('side', 0, 1),
  'hero-fall': clip([figure('down', { head: headHurt }), kneeling, lying], [200, 350, 600], MARGIN),
  'hero-hold': still(layers(SIZE, SIZE, [raisedArms.outlined(), 19, 19], [armless]), MARGIN),
};
