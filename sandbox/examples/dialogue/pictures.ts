import { line, oval, painted, shape } from '../../kit/painting.js';

export const images = {
  coin: painted(32, 32, (brush) => {
    oval(brush, '#c9821f', 16, 17, 15);
    oval(brush, '#ffcf5a', 16, 15.5, 14);
    line(brush, '#c9821f', 3, 'M16 9 V22');
  }),
  gem: painted(32, 32, (brush) => {
    shape(brush, '#59c2ff', 'M8 3 H24 L32 13 L16 32 L0 13 Z');
    shape(brush, '#c8ecff', 'M8 3 H24 L21 13 H11 Z');
    shape(brush, '#8fd8ff', 'M11 13 H21 L16 32 Z');
  }),
};

/** The librarian, in front of the moon. */
export const owl = painted(200, 200, (brush) => {
  oval(brush, '#1a2236', 100, 100, 100);
  oval(brush, '#f3e7bd', 100, 96, 80);
  shape(brush, '#5d4a86', 'M52 44 L80 62 H120 L148 44 L146 84 Q166 140 138 186 H62 Q34 140 54 84 Z');
  oval(brush, '#8872b8', 100, 152, 32, 34);
  line(brush, '#5d4a86', 3, 'M84 142 q5 7 10 0 M106 142 q5 7 10 0 M95 158 q5 7 10 0');
  for (const x of [79, 121]) {
    oval(brush, '#ffb454', x, 94, 22);
    oval(brush, '#f2f5fb', x, 94, 18);
    oval(brush, '#11151f', x, 95, 9);
    oval(brush, '#ffffff', x + 3, 91, 3);
  }
  shape(brush, '#ff9440', 'M92 108 H108 L100 124 Z');
  shape(brush, '#b8484f', 'M30 182 H170 V200 H30 Z');
  shape(brush, '#f3e7bd', 'M38 187 H170 V195 H38 Z');
});
