import { type Brush, line, oval, painted, shape } from '../../kit/painting.js';

const shadow = (brush: Brush): void => oval(brush, '#00000055', 32, 58, 20, 6);

export const art = {
  hero: painted(64, 64, (brush) => {
    shadow(brush);
    shape(brush, '#2b2f55', 'M16 57 Q14 28 32 28 Q50 28 48 57Z');
    oval(brush, '#f6d3a8', 32, 22, 13);
    shape(brush, '#c4452f', 'M17 19 Q22 2 38 5 L12 2 Q20 9 17 19 Q32 12 46 18 Q45 7 36 5Z');
    for (const x of [33, 40]) oval(brush, '#22283a', x, 23, 1.8, 2.4);
  }),
  pot: painted(64, 64, (brush) => {
    shadow(brush);
    shape(brush, '#b9693b', 'M22 16 H42 L40 23 Q60 36 43 58 H21 Q4 36 24 23Z');
    oval(brush, '#4b2615', 32, 16, 10, 3.5);
    line(brush, '#f0c987', 2.5, 'M16 39 L22 35 L27 41 L32 35 L37 41 L42 35 L48 39');
  }),
  sign: painted(64, 64, (brush) => {
    shadow(brush);
    shape(brush, '#6b4226', 'M28 30 h8 v28 h-8Z');
    shape(brush, '#cf9f63', 'M6 8 h52 v30 h-52Z');
    line(brush, '#6b4226', 2.5, 'M14 17 H50 M14 23 H44 M14 29 H48');
  }),
  /** A grey room to be tinted, with a doorway in each side wall. */
  room: painted(800, 600, (brush) => {
    shape(brush, '#404040', 'M0 0 h800 v600 h-800Z');
    for (let x = 0; x < 800; x += 50) {
      for (let y = 100; y < 550; y += 50) {
        const isFloor = (x > 0 && x < 750) || y === 250 || y === 300;
        if (isFloor) shape(brush, (x + y) % 100 ? '#c8c8c8' : '#b8b8b8', `M${x + 1} ${y + 1} h48 v48 h-48Z`);
      }
    }
  }),
};
