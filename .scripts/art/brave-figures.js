import { line, oval, posed, shape } from '../../sandbox/kit/painting.ts';

const cycle = (count, poseAt) =>
  Array.from({ length: count }, (_, frame) => poseAt(Math.sin((2 * Math.PI * frame) / count)));

/** Angles are radians, clockwise for a figure that faces right. `swing` is that of the weapon arm, from level. */
const POSES = {
  idle: cycle(4, (wave) => ({ sink: 1.5 * wave, swing: 0.5 + 0.05 * wave })),
  walk: cycle(8, (wave) => ({ stride: 0.6 * wave, sink: 3 * Math.abs(wave), swing: 0.5 - 0.2 * wave, lean: 0.06 })),
  windUp: [
    { swing: -0.3, lean: -0.06 },
    { swing: -1.1, lean: -0.14, stride: 0.2 },
  ],
  strike: [
    { swing: 1.1, lean: 0.18, stride: 0.5, sink: 3, hasSlash: true },
    { swing: 1.4, lean: 0.14, stride: 0.5, sink: 3 },
    { swing: 0.9, stride: 0.2 },
  ],
  hurt: [{ lean: -0.28, stride: -0.3, swing: 0.1, isWincing: true }],
  die: [-0.4, -0.8, -1.25, -1.5].map((lean) => ({ lean, stride: 0.3, swing: 1.2, isWincing: true })),
};

const knight = {
  limbs: '#8f9bb8',
  body(brush) {
    shape(brush, '#d8454f', 'M-6 -68 Q-34 -52 -36 -22 Q-20 -16 -4 -26');
    line(brush, '#3f7fd6', 32, 'M0 -56 V-40');
    line(brush, '#ffcf5c', 5, 'M-14 -36 H14');
  },
  head(brush) {
    line(brush, '#d8454f', 10, 'M0 -22 Q-8 -36 -26 -22');
    oval(brush, '#ffd9b3', 2, 2, 19);
    shape(brush, '#d5dded', 'M22 -5 A22 22 0 0 0 -21 0 V14 Q-12 20 -3 16 V-5');
    line(brush, '#ffcf5c', 4, 'M-19 -6 H21');
  },
  weapon(brush) {
    shape(brush, '#f2f5fb', 'M-4 -8 V-52 L0 -62 L4 -52 V-8');
    line(brush, '#ffcf5c', 5, 'M-9 -8 H9 M0 -8 V8');
  },
};

const goblin = {
  limbs: '#5c9e45',
  body(brush) {
    oval(brush, '#6db653', 0, -48, 19, 22);
    shape(brush, '#7a4d2e', 'M-14 -66 L19 -46 L18 -24 L9 -29 L1 -22 L-7 -29 L-18 -24 V-48');
  },
  head(brush) {
    shape(brush, '#5c9e45', 'M-10 -4 L-42 -16 Q-32 10 -10 12');
    oval(brush, '#7cc760', 3, 3, 22, 19);
    oval(brush, '#6db653', 24, 6, 7, 5);
    line(brush, '#2c4a24', 2.5, 'M5 14 H19 M6 -7 L18 -3');
    shape(brush, '#fff', 'M8 14 L11 7 L14 14');
  },
  weapon(brush) {
    shape(brush, '#8d5f3a', 'M-3 8 L-10 -42 Q0 -58 10 -42 L3 8');
    line(brush, '#d5dded', 4, 'M8 -40 h6 M-8 -34 h-6 M6 -27 h6');
  },
};

/** Paints a figure with its feet at the origin. */
function paintFigure(brush, costume, { stride = 0, swing = 0, lean = 0, sink = 0, isWincing, hasSlash }) {
  if (hasSlash) shape(brush, '#ffffffaa', 'M10 -135 Q112 -110 100 -22 Q92 -96 10 -135');
  posed(brush, 0, sink, lean, () => {
    for (const side of [-1, 1]) {
      posed(brush, 5 * side, -30, -side * stride, () => {
        line(brush, costume.limbs, 11, 'M0 0 V20');
        line(brush, '#4a3526', 11, 'M-1 24 H6');
      });
    }
    costume.body(brush);
    posed(brush, 0, -88, 0, () => {
      costume.head(brush);
      if (isWincing) line(brush, '#22283a', 2.5, 'M8 -1 L15 2 L8 5');
      else oval(brush, '#22283a', 12, 2, 2.6, 3.6);
    });
    posed(brush, 2, -58, swing, () => {
      posed(brush, 24, 0, 0, () => costume.weapon(brush));
      line(brush, costume.limbs, 10, 'M0 0 H23');
    });
  });
}

/** Every pose as a frame, with a tag for each run of them. `windUp` is the milliseconds of warning before a blow. */
function sheetOf(name, costume, windUp) {
  const durations = { idle: 200, walk: 70, windUp: windUp / 2, strike: 70, hurt: 300, die: 90 };
  const pictures = {};
  const frameTags = [];
  for (const [tag, poses] of Object.entries(POSES)) {
    const from = Object.keys(pictures).length;
    const repeat = tag === 'idle' || tag === 'walk' ? undefined : '1';
    frameTags.push({ name: tag, from, to: from + poses.length - 1, direction: 'forward', repeat });
    for (const [index, pose] of poses.entries()) {
      const paint = (brush) => posed(brush, 130, 152, 0, () => paintFigure(brush, costume, pose));
      pictures[`${name} ${from + index}`] = { width: 260, height: 180, paint, fields: { duration: durations[tag] } };
    }
  }
  return { pictures, trim: true, meta: { frameTags } };
}

export const sheets = { knight: sheetOf('knight', knight, 120), goblin: sheetOf('goblin', goblin, 400) };
