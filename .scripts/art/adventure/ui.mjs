// The skins of the widgets, and the pictures of the HUD and the on-screen controls.
import { nineSlice, still } from './atlas-writer.mjs';
import { coin, heart, key, potion, sword } from './items.mjs';
import { logo } from './logo.mjs';
import { art, layers, oval, Picture, sheet } from './picture.mjs';

/** A frame from its top left quarter, with a column and some `rows` between the quarters to stretch. */
function framed(corner, rows = 1) {
  const inset = corner.width - 1;
  const [width, height] = [2 * inset + 1, 2 * inset + rows];
  const fold = (at, size) => Math.min(at, size - 1 - at, inset);
  return nineSlice(new Picture(width, height, (x, y) => corner.at(fold(x, width), fold(y, height))), inset);
}

const panel = art`
  .kkkk...
  kwyyrkkk
  kyoqrLLL
  kyqrkhhh
  krrkkkkk
  .kLhk111
  .kLhk1KK
  .kLhk1KK`;
const [tooltip, minimap, ring, slot] = sheet`
  ..kkk kkkk. .wwww .kkkk
  .kLLL kyrkk wy... k2111
  kLKKK krLLL w.... k1kkk
  kLKKK kkLkk w.... k1kKK
  kLKKK .kLk. w.... k1kKK`;
const bossTrack = art`
  kkk.
  kyrk
  krLL
  .kLK`;

/** A raised button in the colours of its rim, top edge, face and lip. */
function button([rim, top, face, lip], isPressed = false) {
  const rows = isPressed ? `.k${lip}${face.repeat(4)}${lip}k` : `k${top}${face.repeat(4)}${lip}${lip}k`;
  const picture = new Picture(9, 9, (x, y) => {
    const [fromSide, fromEnd] = [Math.min(x, 8 - x), Math.min(y - isPressed, 8 - y)];
    if (fromEnd < 0 || fromSide + fromEnd < 2) return '.';
    return fromSide * fromEnd <= 1 ? 'k' : fromSide === 1 ? rim : rows[y];
  });
  return nineSlice(picture, 4);
}

const bar = (colors) => nineSlice(new Picture(3, colors.length, (_, y) => colors[y]), 1);
const slotOf = (corner) =>
  nineSlice(new Picture(22, 22, (x, y) => corner.at(Math.min(x, 21 - x, 4), Math.min(y, 21 - y, 4))), 4);

const [box, tick, knob, talk, bag, pause] = sheet`
  jjjjjjjjj ........f ..wyyr... .wwwwwww. ..L.j.i.. .ww5.ww5.
  jkkkkkkkL .......fe .wyyyrq.. wwwwwwww5 ...Lji... .ww5.ww5.
  jkKKKKKKL ......fe. .yyoorq.. wwwwwwww5 ...yrq... .ww5.ww5.
  jkKKKKKKL .f...fe.. .yopoNq.. w2ww2ww25 ..LLjji.. .ww5.ww5.
  jkKKKKKKL .ef.fe... .yooonq.. wwwwwwww5 .LlLjjii. .ww5.ww5.
  jkKKKKKKL ..efe.... .yronrq.. wwwwwww55 LlLjjjiih .ww5.ww5.
  jkKKKKKKL ...e..... .yrrrrq.. .5ww5555. LLjjjjiih .ww5.ww5.
  jkKKKKKKL ......... .rrrrqN.. ..w5..... jjjjiiihh .ww5.ww5.
  jLLLLLLLL ......... ..qqqN... ..5...... .iiihhhh. .554.554.`.map((picture) => picture.outlined());
const [markerHero, markerGoal, markerNpc, markerChest] = sheet`
  .kkk. ..k.. ..... kkkkk
  kwwwk .kyk. ..k.. krrrk
  kwowk kywyk .kvk. kqyqk
  kwwwk .kyk. ..k.. kqqqk
  .kkk. ..k.. ..... kkkkk`;
const more = art`
  ywyyr
  .yyr.
  ..r..`;

const emptyHeart = heart.map((_, __, y) => (y < 2 ? '1' : '2'));

/** A round control with a rim that is lit from the top left. */
const disc = (size, [light, dark], faceAt) =>
  oval(size - 2, size - 2, (u, v) => {
    const inside = ((1 - Math.hypot(u, v)) * (size - 2)) / 2;
    return inside < 1.6 ? (u + v < 0.2 ? light : dark) : faceAt(u, v, inside);
  }).outlined();

function stickFace(u, v) {
  const [along, across] = [Math.max(Math.abs(u), Math.abs(v)), Math.min(Math.abs(u), Math.abs(v))];
  return along > 0.62 && along + across < 0.8 ? 'l' : '_';
}

export const UI = {
  panel: framed(panel),
  tooltip: framed(tooltip),
  'minimap-frame': framed(minimap),
  'focus-ring': framed(ring),
  'boss-track': framed(bossTrack, 5),
  'boss-fill': bar('poonm'),
  'slider-track': nineSlice(
    layers(5, 5).fill(0, 0, 5, 5, (x, y) => (x % 4 && y % 4 ? 'k' : (x % 4 || y % 4) && '3')),
    2,
  ),
  'slider-fill': bar('yrq'),
  'slider-knob': still(knob.crop(1, 0, 8, 11)),
  'slider-knob-hover': still(knob.crop(1, 0, 8, 11).recolor('yrqN', 'wyrq')),
  'scroll-thumb': bar('lji'),
  button: button('2321'),
  'button-hover': button('3432'),
  'button-pressed': button('111K', true),
  'button-disabled': button('111K'),
  primary: button('qrNm'),
  'primary-hover': button('ryqN'),
  'primary-pressed': button('NNNm', true),
  slot: slotOf(slot.recolor('12', '23')),
  'slot-selected': slotOf(slot.recolor('12K', 'rw1')),
  'toggle-off': still(box),
  'toggle-on': still(layers(11, 11, [box], [tick])),
  'heart-full': still(heart.outlined()),
  'heart-half': still(heart.map((color, x, y) => (x < 5 ? color : emptyHeart.at(x, y))).outlined()),
  'heart-empty': still(emptyHeart.outlined()),
  'marker-hero': still(markerHero),
  'marker-goal': still(markerGoal),
  'marker-npc': still(markerNpc),
  'marker-chest': still(markerChest),
  stick: still(disc(48, 'Li', stickFace)),
  'stick-knob': still(disc(22, 'lj', (u, v) => (Math.hypot(u + 0.1, v + 0.15) < 0.55 ? '3' : '2'))),
  'round-button': still(disc(30, 'lj', (u, v, inside) => (inside < 3.5 && u + v > 0 ? 'K' : '1'))),
  'round-button-pressed': still(disc(30, 'ry', () => 'N')),
  'icon-sword': still(sword),
  'icon-potion': still(potion),
  'icon-coin': still(coin.crop(3, 3, 10, 10)),
  'icon-key': still(key),
  'icon-talk': still(talk.crop(0, 0, 12, 12)),
  'icon-bag': still(bag.crop(0, 0, 12, 12)),
  'icon-pause': still(pause.crop(0, 0, 12, 12)),
  more: still(more.outlined()),
  logo: still(logo),
};
