import { Random } from 'hazel-web';
import { gradient, line, oval, shape } from '../../sandbox/kit/painting.ts';
import { box, cloud, pine, ridge, sun } from './landscape.js';
import { picture } from './packer.js';

/** A wave that repeats a whole number of times across the picture, so that copies join up. */
const wave = (x, times, phase = 0) => Math.sin((x * times * Math.PI) / 400 + phase);

function paintLandscape(brush, { hasSun }) {
  const random = new Random(7);
  shape(brush, gradient(brush, 0, 470, '#40579e', '#8f86c2', '#f0a9a6', '#ffdca6'), 'M0 0 H800 V600 H0');
  if (hasSun) sun(brush, 300, 345);
  cloud(brush, '#ffe9e055', 130, 190, 1.1);
  cloud(brush, '#ffe9e040', 420, 125, 0.7);
  cloud(brush, '#ffe9e066', 680, 215, 1.3);
  ridge(brush, '#c79ab5', (x) => 372 + 30 * wave(x, 2, -3.2) + 12 * wave(x, 3));
  ridge(brush, '#a387b0', (x) => 420 + 22 * wave(x, 1, 2) + 6 * wave(x, 3));
  const near = (x) => 474 + 16 * wave(x, 1, 3.2);
  for (let x = 20; x < 780; x += random.range(14, 60)) pine(brush, '#7779a0', x, near(x) + 6, random.range(34, 70));
  ridge(brush, '#7779a0', near);
  ridge(brush, '#5d7d8c', (x) => 503 + 8 * wave(x, 2));
}

/** What lies to the left and right of the valley's picture. */
const beyond = picture(800, 600, (brush) => paintLandscape(brush, { hasSun: false }));

const valley = picture(800, 600, (brush) => {
  const random = new Random(8);
  paintLandscape(brush, { hasSun: true });
  shape(brush, gradient(brush, 520, 600, '#7a5140', '#49302f'), 'M0 520 H800 V600 H0');
  for (let pebble = 0; pebble < 46; pebble++) {
    const size = random.range(2, 6);
    oval(brush, '#ffd9b01c', random.range(0, 800), random.range(550, 598), size * 1.5, size);
  }
  for (let x = 0; x <= 800; x += 20) oval(brush, '#00000022', x, 538, 13, 9);
  for (let x = 0; x <= 800; x += 20) oval(brush, '#62a551', x, 533, 13, 9);
  shape(brush, gradient(brush, 520, 534, '#a5d86e', '#62a551'), 'M0 520 H800 V534 H0');
  for (let x = 12; x < 800; x += random.range(25, 80)) {
    line(brush, '#a5d86e', 2, `M${x} 521 l-3 -6 M${x + 2} 521 v-9 M${x + 4} 521 l4 -6`);
    if (random.range(0, 1) < 0.4) oval(brush, random.pick(['#fff6d6', '#ffb454', '#ff9aa2']), x + 2, 511, 2.6);
  }
});

const SIZES = { post: [16, 72], beam: [112, 16], cube: [36, 36] };
const LOOKS = {
  wood: { edge: '#6e4023', light: '#f0b56c', dark: '#cf8a45' },
  stone: { edge: '#3d4259', light: '#b9c0d0', dark: '#868ea6' },
  glass: { edge: '#e9fbff', light: '#9fe3ff', dark: '#54b4ee' },
};

/** Each paints the surface of a block that lies on its long side. */
const SURFACES = {
  wood(brush, long, short) {
    for (let y = 5; y < short - 3; y += 6)
      line(brush, '#a5652f77', 1, `M9 ${y} Q${long / 2} ${y + 2} ${long - 9} ${y}`);
    for (const x of [5.5, long - 5.5]) oval(brush, '#6e4023', x, short / 2, 1.4);
  },
  stone(brush, long, short) {
    const random = new Random(long);
    for (let spot = 0; spot < (long * short) / 110; spot++) {
      oval(brush, '#3d425933', random.range(5, long - 5), random.range(5, short - 5), random.range(1, 2.6));
    }
  },
  glass(brush, long, short) {
    for (let x = 7; x < long - 20; x += 38) line(brush, '#ffffffaa', 2, `M${x} 12 l8 -8 M${x + 6} ${short - 4} l8 -8`);
  },
};

function block(material, [width, height], isCracked) {
  const { edge, light, dark } = LOOKS[material];
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  return picture(width, height, (brush) => {
    if (height > width) brush.transform(0, 1, 1, 0, 0, 0);
    if (material === 'glass') brush.globalAlpha = 0.8;
    box(brush, edge, 0.25, 0.25, long - 0.5, short - 0.5, 3);
    box(brush, gradient(brush, 0, short, light, dark), 1.75, 1.75, long - 3.5, short - 3.5, 2);
    SURFACES[material](brush, long, short);
    if (isCracked)
      line(brush, edge, 1.5, `M${long * 0.3} 1 l4 5 l-4 3 l6 4 M${long * 0.7} ${short - 1} l-4 -5 l5 -3 l-3 -4`);
  });
}

const imp = (isHurt) =>
  picture(48, 48, (brush) => {
    shape(brush, '#fff0cf', 'M10 15 Q4 8 8 1 Q11 7 18 8 M38 15 Q44 8 40 1 Q37 7 30 8');
    oval(brush, '#24502e', 24, 24, 18.5);
    oval(brush, gradient(brush, 7, 41, '#c4f07c', '#5fb84e'), 24, 24, 16.7);
    for (const x of [17, 31]) {
      oval(brush, isHurt && x === 17 ? '#9a78d0' : '#fff', x, 22, 5.4);
      oval(brush, '#1c2434', x - 1.6, 22.6, isHurt ? 1.4 : 2.5);
    }
    line(brush, '#24502e', 2.2, isHurt ? 'M12 16 l9 -2 M36 16 l-9 -2' : 'M12 14.5 l9 3 M36 14.5 l-9 3');
    line(brush, '#24502e', 2, isHurt ? 'M19 34 Q24 30 29 34' : 'M17 31 Q24 37 31 31');
    if (!isHurt) shape(brush, '#fff', 'M25 34.6 l2.4 3.4 l1.6 -4.6');
  });

const acorn = picture(36, 36, (brush) => {
  line(brush, '#4a2a1c', 3, 'M18 6 q0 -3 3 -4');
  shape(brush, '#4a2a1c', 'M4.5 15 Q4 30 18 34 Q32 30 31.5 15');
  shape(brush, gradient(brush, 14, 32, '#ffc566', '#e8792e'), 'M6.3 15 Q6 28.5 18 32 Q30 28.5 29.7 15');
  shape(brush, '#4a2a1c', 'M2.5 17 Q3 4 18 4 Q33 4 33.5 17 Q18 21 2.5 17');
  shape(brush, '#96592f', 'M4.5 15.6 Q5.5 6 18 6 Q30.5 6 31.5 15.6 Q18 19 4.5 15.6');
  line(brush, '#c58a50', 1.2, 'M9 13 q2 2 4 0 M16 14 q2 2 4 0 M23 13 q2 2 4 0 M12.5 9.5 q2 2 4 0 M19.5 9.5 q2 2 4 0');
  line(brush, '#fff3d0cc', 2, 'M10 22 q1 3 3 5');
});

const fork = picture(68, 134, (brush) => {
  const path = 'M34 126 V66 Q12 50 11 9 M34 66 Q56 50 57 9';
  line(brush, '#4a2a1c', 15, path);
  line(brush, '#b9773f', 11, path);
  line(brush, '#e2a866', 3, 'M31.5 122 V92 M22 52 Q12 40 9.5 22 M46 49 Q53 38 54 22');
  line(brush, '#f3e0b8', 3, 'M27 74 l14 2 M27 79 l14 2 M27 84 l14 2');
  line(brush, '#8c3541', 6, 'M5 11 h12 M51 11 h12');
  oval(brush, '#8cc763', 34, 131, 20, 3);
});

const boulder = picture(60, 60, (brush) => {
  oval(brush, '#2b2f44', 30, 30, 28.5);
  oval(brush, gradient(brush, 4, 56, '#8f98b3', '#454b68'), 30, 30, 26.5);
  line(brush, '#2b2f44', 7, 'M6 30 Q30 40 54 30');
  for (const x of [-16, 0, 16]) oval(brush, '#ffb454', 30 + x, 35 - Math.abs(x) / 8, 2);
  line(brush, '#ffffff88', 3, 'M13 20 Q17 12 25 10');
});

const chip = (color, path) => picture(16, 16, (brush) => shape(brush, color, path));

const sprites = {
  acorn,
  fork,
  boulder,
  cloud: picture(170, 90, (brush) => cloud(brush, '#ffe9e030', 85, 62, 1.3)),
  imp: imp(false),
  'imp-cracked': imp(true),
  'imp-chip': chip('#e3ffa8', 'M8 0 L10 6 L16 8 L10 10 L8 16 L6 10 L0 8 L6 6'),
  'wood-chip': chip('#e0a059', 'M1 6 L15 5 L12 8 L15 10 L2 11'),
  'stone-chip': chip('#a3abbf', 'M3 4 L10 2 L14 8 L10 14 L2 11'),
  'glass-chip': chip('#c9f1ff', 'M2 13 L9 1 L13 11'),
};
for (const material of Object.keys(LOOKS)) {
  for (const [name, size] of Object.entries(SIZES)) {
    sprites[`${material}-${name}`] = block(material, size, false);
    sprites[`${material}-${name}-cracked`] = block(material, size, true);
  }
}

export const sheets = {
  sprites: { pictures: sprites, width: 720 },
  beyond: { pictures: { beyond }, isPlain: true },
  valley: { pictures: { valley }, isPlain: true },
};
