import { Random } from 'hazel-web';
import { gradient, line, oval, posed, shape } from '../../sandbox/kit/painting.ts';
import { picture } from './packer.js';

/** A tile of stars. */
const space = picture(500, 500, (brush) => {
  const random = new Random(4);
  for (let star = 0; star < 90; star++) {
    const color = `rgb(220 230 255 / ${random.range(0.2, 0.9)})`;
    oval(brush, color, random.range(2, 498), random.range(2, 498), random.range(0.6, 1.8));
  }
});

const planet = picture(230, 130, (brush) =>
  posed(brush, 115, 65, -0.35, () => {
    line(brush, '#8a6bb055', 9, 'M-105 0 A105 22 0 0 1 105 0');
    oval(brush, gradient(brush, -58, 58, '#6b4f9b', '#2d2153'), 0, 0, 58);
    line(brush, '#8a6bb099', 9, 'M-105 0 A105 22 0 0 0 105 0');
  }),
);

const turret = picture(100, 72, (brush) => {
  shape(brush, gradient(brush, 26, 46, '#e8eefc', '#7d8bb0'), 'M36 27 H88 V45 H36');
  line(brush, '#ffb454', 8, 'M90 27 V45');
  oval(brush, '#283055', 36, 36, 32);
  oval(brush, gradient(brush, 8, 64, '#f2f5fb', '#8794b8'), 36, 36, 27);
  oval(brush, '#283055', 36, 36, 14);
  oval(brush, '#ffb454', 36, 36, 9);
});

const saucer = (color) =>
  picture(88, 56, (brush) => {
    oval(brush, `${color}44`, 44, 45, 24, 9);
    oval(brush, '#bfeaffaa', 44, 23, 19, 19);
    oval(brush, '#8fdc6a', 43, 21, 10, 11);
    for (const x of [38, 46]) oval(brush, '#16213a', x, 19, 2.2, 3.4);
    oval(brush, gradient(brush, 24, 48, color, color, '#2c2450'), 44, 35, 41, 12);
    for (const x of [-27, -10, 10, 27]) oval(brush, '#fff6cf', 44 + x, 38 - Math.abs(x) / 9, 3);
  });

const bolt = picture(56, 20, (brush) => {
  oval(brush, '#ff8a3055', 28, 10, 28, 9);
  oval(brush, '#ffb454', 32, 10, 20, 5);
  oval(brush, '#fff', 37, 10, 12, 2.5);
});

const blast = picture(140, 140, (brush) => {
  const glow = brush.createRadialGradient(70, 70, 0, 70, 70, 52);
  for (const [index, color] of ['#fff', '#ffb454', '#f0717800'].entries()) glow.addColorStop(index / 2, color);
  oval(brush, glow, 70, 70, 52);
  for (let ray = 0; ray < 11; ray++) {
    posed(brush, 70, 70, (ray * 2 * Math.PI) / 11, () => line(brush, '#ffd580', 4, `M${38 + (ray % 3) * 7} 0 h13`));
  }
});

const shield = picture(34, 38, (brush) => {
  shape(brush, gradient(brush, 0, 38, '#95e6cb', '#3aa0d8'), 'M17 2 Q24 7 32 7 Q33 28 17 36 Q1 28 2 7 Q10 7 17 2');
});

const [coral, violet, amber] = ['#f07178', '#c3a6ff', '#ffb454'].map(saucer);
const sprites = {
  turret: { ...turret, fields: { pivot: { x: 0.36, y: 0.5 } } },
  bolt,
  blast,
  shield,
  planet,
  'saucer-1': coral,
  'saucer-2': violet,
  'saucer-3': amber,
};

export const sheets = {
  sprites: { pictures: sprites, trim: true, rotate: true, width: 512 },
  space: { pictures: { space }, isPlain: true, width: 1000 },
};
