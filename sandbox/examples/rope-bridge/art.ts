// Everything is seen from the side. The truck points to the right.
import { gradient, line, oval, painted, posed, shape } from '../../kit/painting.js';

const DARK_WOOD = '#6b4226';
const STEEL = '#3a3f4d';

export const art = {
  sky: painted(2, 128, (brush) =>
    shape(brush, gradient(brush, 0, 128, '#5fa8e0', '#a9d6ee', '#fdeccb', '#fdeccb'), 'M0 0 H2 V128 H0Z'),
  ),
  /** The middle of the picture is on the floor of the bed. */
  chassis: painted(176, 96, (brush) => {
    brush.translate(88, 48);
    const paint = gradient(brush, -44, 16, '#f4695c', '#cf3f3f');
    shape(brush, paint, 'M16 0 V-39 Q16 -44 21 -44 H49 Q53 -44 55 -40 L65 -21 L77 -18 Q82 -16 82 -10 V0Z');
    shape(brush, paint, 'M-82 -18 h6 V0 H82 V14 H-82Z');
    shape(brush, gradient(brush, -38, -20, '#e3f6ff', '#8ccbea'), 'M24 -38 H49 L58 -20 H24Z');
    oval(brush, '#f2c49b', 37, -27, 6);
    shape(brush, '#2f5d8a', 'M31 -29 a6 6 0 0 1 12 -1 h5 v2 H31Z M29 -20 q8 -4 16 0Z');
    line(brush, '#fff3dc', 2.5, 'M-80 4 H80');
    line(brush, '#8f2a30', 1.5, 'M21 -16 V0 M60 -16 V0 M26 -13 h7');
    for (const x of [-52, 52]) shape(brush, STEEL, `M${x - 24} 16 q4 -10 14 -10 h20 q10 0 14 10Z`);
    line(brush, STEEL, 4, 'M-80 14 H80');
    line(brush, '#d5dae3', 6, 'M-84 12 h5 M78 12 h6');
    oval(brush, '#ffe9a3', 80, -9, 3, 5);
  }),
  tyre: painted(44, 44, (brush) => {
    oval(brush, '#272b36', 22, 22, 19.5);
    for (let lug = 0; lug < 14; lug++)
      posed(brush, 22, 22, (lug * Math.PI) / 7, () => shape(brush, '#272b36', 'M17 -3 h4.5 v6 H17Z'));
    oval(brush, '#f3ead6', 22, 22, 11);
    for (let nut = 0; nut < 5; nut++) posed(brush, 22, 22, nut * 0.4 * Math.PI, () => oval(brush, STEEL, 7, 0, 1.8));
    oval(brush, '#cf3f3f', 22, 22, 3.5);
  }),
  crate: painted(28, 28, (brush) => {
    shape(brush, DARK_WOOD, 'M0 0 H28 V28 H0Z');
    shape(brush, '#c98d4b', 'M1 1 H27 V27 H1Z');
    line(brush, '#a56d36', 1, 'M2 10.5 H26 M2 17.5 H26');
    line(brush, '#edc07c', 3.5, 'M3 3 H25 V25 H3Z M3 25 L25 3');
  }),
  plank: painted(38, 10, (brush) => {
    line(brush, '#e9d3a1', 3, 'M0 5 H38');
    shape(brush, gradient(brush, 0, 10, '#d9a066', '#a56d36', DARK_WOOD), 'M3 0 H35 l1 1 V9 l-1 1 H3 l-1 -1 V1Z');
    line(brush, '#e9d3a1', 2, 'M17.5 0 V10 M20.5 0 V10');
  }),
  post: painted(20, 120, (brush) => {
    line(brush, DARK_WOOD, 13, 'M10 7 V113');
    line(brush, '#94602f', 5, 'M8 7 V113');
    line(brush, '#e9d3a1', 2.5, 'M3 10 L17 9 M3 14 L17 13 M3 18 L17 17');
  }),
  fir: painted(80, 140, (brush) => {
    line(brush, DARK_WOOD, 8, 'M40 100 V140');
    shape(brush, '#2c6b52', 'M40 40 L78 114 Q40 124 2 114Z');
    shape(brush, '#357d59', 'M40 18 L70 82 Q40 92 10 82Z');
    shape(brush, '#439160', 'M40 0 L61 50 Q40 58 19 50Z');
  }),
  /** The middle of the picture is on the pole. */
  flag: painted(136, 140, (brush) => {
    for (let square = 0; square < 24; square++) {
      const [column, row] = [square % 6, Math.floor(square / 6)];
      const top = 10 + 10 * row + 3 * Math.sin(column);
      shape(brush, (column + row) % 2 ? '#272b36' : '#ffffff', `M${70 + 10 * column} ${top} h10 v10 h-10Z`);
    }
    line(brush, '#f3ead6', 5, 'M68 6 V140');
    oval(brush, '#ffb454', 68, 6, 5.5);
  }),
};
