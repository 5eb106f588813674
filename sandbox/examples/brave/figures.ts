import { AnimationClip, sliceTexture } from 'hazel-web';
import { type Brush, line, oval, painted, posed, shape } from '../../kit/painting.js';

export type Clips = Record<keyof typeof POSES, AnimationClip>;

const CELL_WIDTH = 260;
const CELL_HEIGHT = 180;
const COLUMNS = 5;
const FOOT_MARGIN = 28;
export const FOOT_ANCHOR = FOOT_MARGIN / CELL_HEIGHT;

/** Angles are radians, clockwise for a figure that faces right. */
interface Pose {
  stride?: number;
  /** Of the weapon arm, from level. */
  swing?: number;
  lean?: number;
  sink?: number;
  isWincing?: boolean;
  hasSlash?: boolean;
}

const cycle = (count: number, poseAt: (wave: number) => Pose): Pose[] =>
  Array.from({ length: count }, (_, frame) => poseAt(Math.sin((2 * Math.PI * frame) / count)));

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
} satisfies Record<string, Pose[]>;

interface Costume {
  readonly limbs: string;
  body(brush: Brush): void;
  head(brush: Brush): void;
  weapon(brush: Brush): void;
}

const knight: Costume = {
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

const goblin: Costume = {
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
function paintFigure(
  brush: Brush,
  costume: Costume,
  { stride = 0, swing = 0, lean = 0, sink = 0, isWincing, hasSlash }: Pose,
): void {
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

/** Paints every pose onto one sheet, and cuts it into clips. `windUp` is the seconds of warning before a blow. */
function clipsOf(costume: Costume, windUp: number): Clips {
  const poses: Pose[] = Object.values(POSES).flat();
  const sheet = painted(COLUMNS * CELL_WIDTH, Math.ceil(poses.length / COLUMNS) * CELL_HEIGHT, (brush) => {
    for (const [index, pose] of poses.entries()) {
      const x = ((index % COLUMNS) + 0.5) * CELL_WIDTH;
      const y = (Math.floor(index / COLUMNS) + 1) * CELL_HEIGHT - FOOT_MARGIN;
      posed(brush, x, y, 0, () => paintFigure(brush, costume, pose));
    }
  });
  const cells = sliceTexture(sheet, CELL_WIDTH, CELL_HEIGHT);
  const clip = (name: keyof Clips, frameDuration: number, mode: AnimationClip['mode'] = 'once'): AnimationClip =>
    new AnimationClip(
      POSES[name].map((pose) => cells[poses.indexOf(pose)]),
      { frameDuration, mode },
    );
  return {
    idle: clip('idle', 0.2, 'loop'),
    walk: clip('walk', 0.07, 'loop'),
    windUp: clip('windUp', windUp / 2),
    strike: clip('strike', 0.07),
    hurt: clip('hurt', 0.3),
    die: clip('die', 0.09),
  };
}

export const knightClips = clipsOf(knight, 0.12);
export const goblinClips = clipsOf(goblin, 0.4);
