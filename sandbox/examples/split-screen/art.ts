// Everything is seen from above. A boat points to the right.
import { Random, type Texture } from 'hazel-web';
import { type Brush, gradient, line, oval, painted, posed, shape } from '../../kit/painting.js';

const SHADOW = '#06283d44';
const HULL = 'M92 48 Q72 28 40 29 L12 33 Q7 48 12 63 L40 67 Q72 68 92 48Z';

function glow(brush: Brush, center: number, radius: number, color: string): CanvasGradient {
  const blend = brush.createRadialGradient(center, center, 0, center, center, radius);
  blend.addColorStop(0, color);
  blend.addColorStop(1, `${color.slice(0, 7)}00`);
  return blend;
}

export const art = {
  hull: painted(96, 96, (brush) => {
    line(brush, '#ffffff40', 7, HULL);
    shape(brush, '#6b4226', HULL);
    shape(
      brush,
      gradient(brush, 32, 64, '#ecc995', '#cf9f63'),
      'M85 48 Q68 33 40 33 L15 37 Q12 48 15 59 L40 63 Q68 63 85 48Z',
    );
    line(brush, '#a8763f', 1, 'M15 42 H74 M14 48 H82 M15 54 H74');
    shape(brush, '#6b4226', 'M20 41 h14 v14 h-14Z');
  }),
  sails: painted(96, 96, (brush) => {
    for (const path of ['M46 10 Q76 48 46 86 Q52 48 46 10Z', 'M68 26 Q88 48 68 70 Q72 48 68 26Z']) {
      posed(brush, -4, 2, 0, () => shape(brush, SHADOW, path));
      shape(brush, gradient(brush, 10, 86, '#ffffff', '#ffffff', '#d0d0d0'), path);
    }
    line(brush, '#555555', 2.5, 'M46 10 Q52 48 46 86 M68 26 Q72 48 68 70');
  }),
  wake: painted(96, 64, (brush) => {
    const foam = brush.createLinearGradient(0, 0, 96, 0);
    foam.addColorStop(0, '#ffffff00');
    foam.addColorStop(1, '#ffffffd0');
    shape(brush, foam, 'M96 14 Q50 12 0 0 L40 24 L6 32 L40 40 L0 64 Q50 52 96 50Z');
  }),
  wave: painted(56, 16, (brush) =>
    line(brush, '#d9f6ff', 3, 'M4 10 Q12 12 16 5 Q22 13 28 11 Q36 12 40 5 Q44 12 52 10'),
  ),
  star: painted(72, 72, (brush) => {
    oval(brush, glow(brush, 36, 36, '#fff3b0a0'), 36, 36, 36);
    for (const [color, path] of [
      ['#ffe066', 'M0 0 L-7 -9.6 L0 -23Z'],
      ['#f5b428', 'M0 0 L7 -9.6 L0 -23Z'],
    ])
      for (let point = 0; point < 5; point++)
        posed(brush, 36, 36, point * 0.4 * Math.PI, () => shape(brush, color, path));
  }),
  lighthouse: painted(80, 80, (brush) => {
    oval(brush, SHADOW, 46, 46, 30);
    for (const [index, color] of ['#c9ced6', '#e5484d', '#ffffff', '#e5484d', '#ffe9a3'].entries())
      oval(brush, color, 40, 40, 30 - 5.5 * index);
  }),
  beam: painted(560, 560, (brush) =>
    shape(brush, glow(brush, 280, 280, '#ffe9a3d0'), 'M280 280 L560 220 V340Z M280 280 L0 220 V340Z'),
  ),
};

/** A ragged island with shallows, a beach and palms. Each seed gives another coast. */
export function paintIsland(radius: number, seed: number): Texture {
  const half = radius + 56;
  return painted(2 * half, 2 * half, (brush) => {
    const random = new Random(seed);
    const [twist, ripple] = [random.range(0, 6), random.range(0, 6)];
    const coast = (reach: number): string => {
      const points = Array.from({ length: 96 }, (_, index) => {
        const angle = (index * Math.PI) / 48;
        const length = reach + 7 * Math.sin(3 * angle + twist) + 4 * Math.sin(7 * angle + ripple);
        return `${length * Math.cos(angle)} ${length * Math.sin(angle)}`;
      });
      return `M${points.join('L')}Z`;
    };
    brush.translate(half, half);
    const bands = { '#4fd0d630': 42, '#6fe0dc60': 22, '#f2fffcc0': 5, '#f3dda6': 0, '#57a05a': -22, '#79c26a': -27 };
    for (const [color, offset] of Object.entries(bands)) shape(brush, color, coast(radius + offset));
    for (let palm = 0; palm < 6; palm++) {
      const angle = palm + random.range(0, 0.5);
      const reach = random.range(58, radius - 38);
      const [x, y] = [reach * Math.cos(angle), reach * Math.sin(angle)];
      oval(brush, '#06283d22', x + 6, y + 7, 20);
      for (let leaf = 0; leaf < 7; leaf++)
        posed(brush, x, y, angle + leaf * 0.9, () =>
          shape(brush, leaf % 2 ? '#2f8a4c' : '#23703f', 'M0 0 Q12 -10 27 2 Q12 6 0 0Z'),
        );
      oval(brush, '#8a5a2b', x, y, 3.5);
    }
  });
}
