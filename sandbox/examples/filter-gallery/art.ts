import { Random, Texture } from 'hazel-web';
import { type Brush, gradient, line, oval, painted, shape } from '../../kit/painting.js';

const INK = '#3a1f33';
const CREAM = '#fff1dc';

/** Paints the left half of something, and then its mirror image about x = 80. */
function mirrored(brush: Brush, paint: () => void): void {
  paint();
  brush.save();
  brush.transform(-1, 0, 0, 1, 160, 0);
  paint();
  brush.restore();
}

function paintRidge(brush: Brush, random: Random, base: number, height: number, top: string, bottom: string): void {
  let path = 'M0 400';
  for (let x = -40; x < 900; x += random.range(90, 150)) {
    const peak = base - height * random.range(0.55, 1);
    path += `L${x} ${base - height * random.range(0, 0.25)}L${x + 28} ${peak + 22}L${x + 36} ${peak + 24}L${x + 54} ${peak}`;
  }
  shape(brush, gradient(brush, base - height, base + 24, top, bottom), `${path}L900 400Z`);
}

function paintPine(brush: Brush, color: string, x: number, y: number, height: number): void {
  for (let tier = 0; tier < 5; tier++) {
    const [top, half] = [y - height + tier * 0.16 * height, height * (0.09 + 0.04 * tier)];
    const bottom = top + 0.36 * height;
    shape(
      brush,
      color,
      `M${x} ${top}Q${x + half / 2} ${bottom - 6} ${x + half} ${bottom}H${x - half}Q${x - half / 2} ${bottom - 6} ${x} ${top}`,
    );
  }
}

/** A texture from a function that gives each pixel's red, green and blue, from 0 to 1. Row 0 is at the bottom. */
function computed(width: number, height: number, colorAt: (x: number, y: number) => number[]): Texture {
  const pixels = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++)
    pixels.set(
      [...colorAt(at % width, Math.floor(at / width)), 1].map((channel) => 255 * channel),
      4 * at,
    );
  return new Texture({ width, height, pixels });
}

export const art = {
  fox: painted(200, 200, (brush) => {
    const fur = gradient(brush, 20, 200, '#ff9a3c', '#f0702a', '#c94a26');
    shape(brush, fur, 'M100 196 C170 206 208 160 186 84 C170 112 140 114 134 142 C130 160 120 168 100 168Z');
    shape(
      brush,
      CREAM,
      'M186 84 C192 104 194 120 192 136 L180 128 L174 140 L165 126 L152 132 L153 115 C166 105 178 98 186 84Z',
    );
    shape(brush, fur, 'M56 96 C44 124 30 150 32 178 Q34 197 56 197 H104 Q126 197 128 178 C130 150 116 124 104 96Z');
    shape(brush, CREAM, 'M58 104 Q58 146 80 168 Q102 146 102 104Z');
    mirrored(brush, () => {
      shape(
        brush,
        gradient(brush, 150, 182, '#d9582600', INK),
        'M54 148 L61 190 Q54 198 66 198 Q77 198 76 190 L75 160Z',
      );
      shape(brush, gradient(brush, 4, 44, INK, '#f0702a', '#ff9a3c'), 'M34 62 Q22 28 32 3 Q60 14 72 40Z');
      shape(brush, '#ffd2bd', 'M40 50 Q34 34 37 20 Q52 28 58 42Z');
    });
    shape(brush, '#1f9c9c', 'M98 112 L122 146 L106 152 L90 116Z');
    shape(brush, '#35c9c0', 'M50 98 Q80 112 110 98 L114 114 Q80 132 46 114Z');
    shape(brush, fur, 'M80 32 C52 32 34 46 30 66 L16 84 Q44 104 80 110 Q116 104 144 84 L130 66 C126 46 108 32 80 32Z');
    mirrored(brush, () => {
      shape(brush, CREAM, 'M16 84 Q44 70 62 80 Q74 88 81 98 V110 Q44 106 16 84Z');
      oval(brush, INK, 57, 70, 5, 6.5);
      oval(brush, '#ff8f8f80', 44, 87, 7, 4);
    });
    for (const x of [58.5, 104.5]) oval(brush, '#ffffff', x, 67.5, 1.8);
    shape(brush, INK, 'M73 93 Q80 90 87 93 Q85 101 80 102 Q75 101 73 93Z');
  }),

  land: painted(800, 400, (brush) => {
    const random = new Random(11);
    for (let star = 0; star < 110; star++)
      oval(
        brush,
        star % 4 ? '#cfd3ff90' : '#ffffff',
        random.range(0, 800),
        random.range(0, 170),
        random.range(0.5, 1.3),
      );
    paintRidge(brush, random, 240, 110, '#4a3579', '#96507f');
    paintRidge(brush, random, 268, 70, '#30245e', '#623a72');
    for (let x = 0; x < 800; x += random.range(5, 13)) paintPine(brush, '#261c4c', x, 286, random.range(14, 34));
    shape(brush, gradient(brush, 284, 400, '#7a4277', '#37286a', '#1b1a45'), 'M0 284 H800 V400 H0Z');
    for (let y = 288; y < 384; y += 6) {
      const [x, half] = [470 + random.range(-12, 12), random.range(8, 20) + (y - 288) / 5];
      line(brush, `rgba(255, 226, 176, ${0.9 - (y - 288) / 125})`, 2, `M${x - half} ${y} H${x + half}`);
      line(brush, '#b98ad033', 1.5, `M${random.range(0, 800)} ${y} h${random.range(20, 70)}`);
    }
    shape(brush, gradient(brush, 340, 400, '#24305a', '#10142c'), 'M0 336 Q120 352 220 348 Q370 338 450 400 H0Z');
    for (const [x, height] of [
      [18, 250],
      [78, 170],
    ])
      paintPine(brush, '#141632', x, 356, height);
    for (let blade = 0; blade < 60; blade++) {
      const [x, y] = [random.range(0, 380), random.range(366, 402)];
      line(brush, '#33507a', 1.5, `M${x} ${y} q0 -6 ${random.range(-5, 5)} ${random.range(-14, -8)}`);
      if (blade % 6 === 0) oval(brush, '#7df3ff', x, y - 12, 2);
    }
  }),

  lantern: painted(28, 36, (brush) => {
    shape(brush, gradient(brush, 2, 34, '#e8552d', '#ffab40', '#fff3b8'), 'M7 33 Q-1 12 4 6 Q14 -2 24 6 Q29 12 21 33Z');
    oval(brush, '#ffffff', 14, 33, 7, 2.2);
  }),

  /** A displacement map of waves, which joins up with itself on every side. */
  waves: computed(64, 64, (x, y) => {
    const [across, up] = [(x * Math.PI) / 32, (y * Math.PI) / 32];
    return [0.5 + 0.5 * Math.sin(2 * up + Math.sin(across)), 0.5 + 0.5 * Math.sin(across + up), 0];
  }),

  /** A look-up table of 16 tiles, for teal shadows and golden light. A paint program can make one from a neutral table. */
  tealAndGold: computed(256, 16, (x, y) => {
    const [red, green, blue] = [x % 16, 15 - y, Math.floor(x / 16)].map((level) => level / 15);
    const light = 0.35 * red + 0.5 * green + 0.15 * blue;
    return [1.25 * red * red + 0.3 * light - 0.04, 0.05 + 0.25 * green + 0.9 * light, 0.14 + 0.2 * blue + 0.3 * light];
  }),
};
