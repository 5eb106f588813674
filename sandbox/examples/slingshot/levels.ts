/** Each place is the middle of the piece's bottom edge. The ground is at y = 0. */
export interface Level {
  readonly acorns: number;
  readonly blocks: readonly BlockPlan[];
  readonly imps: readonly { readonly x: number; readonly y: number }[];
  /** A pendulum's place is its hinge. */
  readonly pendulums: readonly PendulumPlan[];
}

export interface BlockPlan {
  readonly material: 'wood' | 'stone' | 'glass';
  /** A post measures 16 by 72, a beam 112 by 16, and a cube 36 by 36. */
  readonly shape: 'post' | 'beam' | 'cube';
  readonly x: number;
  readonly y: number;
}

export interface PendulumPlan {
  readonly x: number;
  readonly y: number;
  readonly length: number;
}

export const LEVELS: readonly Level[] = [
  {
    acorns: 3,
    blocks: [
      { material: 'wood', shape: 'post', x: 576, y: 0 },
      { material: 'wood', shape: 'post', x: 664, y: 0 },
      { material: 'wood', shape: 'beam', x: 620, y: 72 },
      { material: 'glass', shape: 'post', x: 584, y: 88 },
      { material: 'glass', shape: 'post', x: 656, y: 88 },
      { material: 'wood', shape: 'beam', x: 620, y: 160 },
      { material: 'glass', shape: 'cube', x: 620, y: 176 },
      { material: 'stone', shape: 'cube', x: 520, y: 0 },
    ],
    imps: [
      { x: 620, y: 0 },
      { x: 620, y: 88 },
    ],
    pendulums: [],
  },
  {
    acorns: 4,
    blocks: [
      { material: 'wood', shape: 'post', x: 456, y: 0 },
      { material: 'wood', shape: 'post', x: 544, y: 0 },
      { material: 'wood', shape: 'beam', x: 500, y: 72 },
      { material: 'glass', shape: 'post', x: 464, y: 88 },
      { material: 'glass', shape: 'post', x: 536, y: 88 },
      { material: 'glass', shape: 'beam', x: 500, y: 160 },
      { material: 'stone', shape: 'post', x: 646, y: 0 },
      { material: 'stone', shape: 'post', x: 734, y: 0 },
      { material: 'stone', shape: 'beam', x: 690, y: 72 },
      { material: 'wood', shape: 'post', x: 650, y: 88 },
      { material: 'wood', shape: 'post', x: 730, y: 88 },
      { material: 'wood', shape: 'beam', x: 690, y: 160 },
      { material: 'glass', shape: 'post', x: 656, y: 176 },
      { material: 'glass', shape: 'post', x: 724, y: 176 },
      { material: 'wood', shape: 'beam', x: 690, y: 248 },
      { material: 'wood', shape: 'cube', x: 690, y: 264 },
      { material: 'stone', shape: 'cube', x: 595, y: 0 },
      { material: 'glass', shape: 'cube', x: 595, y: 36 },
    ],
    imps: [
      { x: 500, y: 88 },
      { x: 690, y: 88 },
      { x: 690, y: 176 },
    ],
    pendulums: [],
  },
  {
    acorns: 5,
    blocks: [
      { material: 'stone', shape: 'post', x: 556, y: 0 },
      { material: 'stone', shape: 'post', x: 644, y: 0 },
      { material: 'stone', shape: 'beam', x: 600, y: 72 },
      { material: 'stone', shape: 'post', x: 676, y: 0 },
      { material: 'stone', shape: 'post', x: 764, y: 0 },
      { material: 'stone', shape: 'beam', x: 720, y: 72 },
      { material: 'glass', shape: 'post', x: 560, y: 88 },
      { material: 'wood', shape: 'post', x: 640, y: 88 },
      { material: 'wood', shape: 'beam', x: 600, y: 160 },
      { material: 'wood', shape: 'post', x: 680, y: 88 },
      { material: 'wood', shape: 'post', x: 760, y: 88 },
      { material: 'wood', shape: 'beam', x: 720, y: 160 },
      { material: 'glass', shape: 'post', x: 616, y: 176 },
      { material: 'glass', shape: 'post', x: 704, y: 176 },
      { material: 'wood', shape: 'beam', x: 660, y: 248 },
      { material: 'stone', shape: 'cube', x: 490, y: 0 },
      { material: 'stone', shape: 'cube', x: 490, y: 36 },
      { material: 'glass', shape: 'cube', x: 570, y: 176 },
      { material: 'glass', shape: 'cube', x: 750, y: 176 },
      { material: 'wood', shape: 'cube', x: 720, y: 88 },
    ],
    imps: [
      { x: 600, y: 88 },
      { x: 660, y: 176 },
      { x: 660, y: 264 },
    ],
    pendulums: [{ x: 490, y: 370, length: 220 }],
  },
];
