import { line, oval, painted, shape } from '../../kit/painting.js';

export const art = {
  walker: painted(48, 56, (brush) => {
    shape(brush, '#c3a6ff', 'M8 54 Q6 24 24 24 Q42 24 40 54Z');
    oval(brush, '#f6d3a8', 24, 17, 12);
    line(brush, '#f2f5fb', 4, 'M11 20 Q10 3 24 3 Q38 3 37 20');
  }),
  fire: painted(96, 96, (brush) => {
    oval(brush, '#ffb45422', 48, 56, 46, 38);
    line(brush, '#6b4226', 9, 'M24 80 L70 68 M26 68 L72 80');
    shape(brush, '#f0713a', 'M48 12 Q76 48 62 68 Q48 78 34 68 Q20 52 38 34 Q40 44 44 44 Q42 26 48 12Z');
    shape(brush, '#ffd866', 'M49 42 Q62 60 54 70 Q48 73 42 69 Q38 58 49 42Z');
  }),
  pond: painted(200, 120, (brush) => {
    oval(brush, '#1d4e6b', 100, 60, 96, 54);
    oval(brush, '#2f7d4f', 100, 68, 28, 13);
    oval(brush, '#bae67e', 100, 58, 15, 11);
    for (const x of [92, 108]) oval(brush, '#f2f5fb', x, 47, 4);
  }),
  bee: painted(40, 36, (brush) => {
    oval(brush, '#f2f5fbaa', 18, 10, 7, 9);
    oval(brush, '#ffd866', 20, 23, 15, 9);
    line(brush, '#22283a', 3.5, 'M14 17 V29 M23 16 V30');
  }),
  tuft: painted(32, 24, (brush) => line(brush, '#2c5240', 3, 'M16 22 L6 8 M16 22 V3 M16 22 L26 8')),
};
