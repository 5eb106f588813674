import { Random } from 'hazel-web';
import { gradient, line, oval, shape } from '../../sandbox/kit/painting.ts';
import { picture } from './packer.js';

const sky = picture(800, 360, (brush) => {
  shape(brush, gradient(brush, 0, 360, '#3d4b8f', '#b5709a', '#ffbe85'), 'M0 0 H800 V360 H0');
  for (const [x, y] of [
    [130, 120],
    [380, 70],
    [660, 130],
  ])
    line(brush, '#ffffff26', 20, `M${x} ${y} h110 M${x + 35} ${y - 16} h50`);
});

const sun = picture(160, 160, (brush) => {
  oval(brush, '#fff2c433', 80, 80, 78);
  oval(brush, '#fff2c4', 80, 80, 50);
});

const mountains = picture(800, 230, (brush) => {
  shape(brush, '#8a6a9e', 'M0 130 L110 30 L220 120 L300 70 L440 160 L560 110 L670 20 L800 130 V230 H0');
  shape(
    brush,
    '#e9cfdc',
    'M110 30 L147 60 L122 56 L106 68 L96 54 L79 58 M670 20 L708 52 L684 48 L668 62 L656 46 L633 50',
  );
  shape(brush, '#6a5a8c', 'M0 170 Q120 110 260 165 T520 160 T800 170 V230 H0');
});

const forest = picture(800, 190, (brush) => {
  const random = new Random(2);
  for (const color of ['#3f5270', '#2c4a55']) {
    for (let x = 40; x < 770; x += random.range(35, 95)) {
      const top = random.range(15, 95);
      shape(
        brush,
        color,
        `M${x} ${top} l20 42 h-10 l22 42 h-12 l20 50 V190 h-80 V${top + 134} l20 -50 h-12 l22 -42 h-10`,
      );
    }
  }
  shape(brush, '#2c4a55', 'M0 160 H800 V190 H0');
});

const road = picture(800, 270, (brush) => {
  const random = new Random(3);
  shape(brush, gradient(brush, 0, 270, '#5d9457', '#3c7046'), 'M0 0 H800 V270 H0');
  shape(
    brush,
    gradient(brush, 30, 240, '#c9a070', '#a87c55'),
    'M0 36 Q100 26 200 36 T400 36 T600 36 T800 36 V240 Q700 250 600 240 T400 240 T200 240 T0 240',
  );
  for (let count = 0; count < 36; count++) {
    const x = random.range(12, 788);
    oval(brush, random.pick(['#00000016', '#ffffff20']), x, random.range(52, 225), random.range(4, 12), 3);
    line(brush, '#84b865', 2.5, `M${x} ${random.pick([16, 26, 258, 266])} l-4 -9 m4 9 l1 -11 m-1 11 l5 -8`);
  }
});

const meadow = picture(400, 160, (brush) => {
  const random = new Random(5);
  shape(brush, '#3c7046', 'M0 0 H400 V160 H0');
  for (let tuft = 0; tuft < 12; tuft++) {
    const [x, y] = [tuft * 32 + random.range(10, 30), random.range(20, 154)];
    line(brush, '#5d9457', 2.5, `M${x} ${y} l-4 -9 m4 9 l1 -11 m-1 11 l5 -8`);
    if (tuft % 4 === 0) oval(brush, random.pick(['#fff2c4', '#e9cfdc']), x + 1, y - 13, 3);
  }
});

// Not trimmed, because these are drawn as tiles.
export const sheets = { scenery: { pictures: { sky, sun, mountains, forest, road, meadow } } };
