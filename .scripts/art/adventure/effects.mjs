// Flames, smoke, sparks and the small pictures that particles use.
import { clip, still } from './atlas-writer.mjs';
import { shade } from './palette.mjs';
import { art, layers, oval, Picture, sheet, times } from './picture.mjs';
import { ballLight, bevel, hills, stones } from './textures.mjs';

/** Six frames of a flame, which loop. */
export const flames = (width, height) =>
  times(
    6,
    (frame) =>
      new Picture(width, height, (x, y) => {
        const up = 1 - (y + 0.5) / height;
        const sway = Math.sin(up * 5 - (frame * Math.PI) / 3) * up * 0.3;
        const girth = up < 0.25 ? Math.sqrt(up * 4) : 1.25 - up;
        const lick = hills((x * 24) / width, (y * 12) / height + frame * 4, 4, 2, 24) - 0.5;
        const heat = girth - Math.abs((2 * x + 1) / width - 1 + sway) + lick * up * 1.3;
        return heat > 0.08 && shade('oqryyw', heat * 6.4 - up * 1.5);
      }),
  );

/** Frames of `count` things that fly out from the centre. `make` gets the share of the time that has gone. */
const burst = (size, frames, count, make) =>
  times(frames, (frame) => {
    const parts = times(count, (index) => {
      const [picture, angle] = [make(frame / frames, index), (index / count) * 2 * Math.PI + 0.4];
      const reach = size * 0.36 * Math.sqrt((frame + 0.4) / frames);
      return [
        picture,
        (size - picture.width) / 2 + reach * Math.cos(angle),
        (size - picture.height) / 2 + reach * Math.sin(angle) * 0.85,
      ];
    });
    return layers(size, size, ...parts);
  });

const puff = (size) => oval(Math.ceil(size), Math.ceil(size), (u, v) => shade('45ww', ballLight(u, v) * 4));
const star = (reach, ramp) =>
  new Picture(reach * 2 + 1, reach * 2 + 1, (x, y) => {
    const distance = (Math.abs(x - reach) ** 0.6 + Math.abs(y - reach) ** 0.6) / (reach + 0.1) ** 0.6;
    return distance <= 1 && shade(ramp, distance * ramp.length);
  });
const centred = (size, picture) =>
  layers(size, size, [picture, (size - picture.width) / 2, (size - picture.height) / 2]);

const facetAt = stones(6, 5, 12);
const boulder = oval(14, 13, (u, v, x, y) => shade('ABCDl', ballLight(u, v) * 4.6 + 0.4 + bevel(facetAt, x, y) * 0.5));

const [shard0, shard1, shard2, pebble, leaf] = sheet`
  pq.. .pq. qp.. .44. ..ee
  qqN. pqqN NqqN 4332 .edc
  .NN. .N.. ..N. .22. dc..`;

const bubble = art`
  .wwwwwww.
  wwwwoowww
  wwwwoowww
  wwwwoowww
  wwwwwwwww
  wwwwoowww
  .555ww55.
  ....w5...`.outlined();

export const EFFECTS = {
  boulder: still(boulder.outlined()),
  slash: clip(
    [5, 10, 7, 3].map((reach) => centred(23, star(reach, 'WWWwy'))),
    45,
  ),
  dust: clip(
    burst(16, 4, 3, (gone) => puff(6 - 5 * gone)),
    70,
  ),
  poof: clip(
    burst(32, 6, 7, (gone, index) => puff((12 - (index % 2) * 3) * (1 - gone))),
    65,
  ),
  sparks: clip(
    burst(28, 5, 6, (gone, index) => star(Math.ceil((3 - (index % 2)) * (1 - gone)), 'wyyr')),
    60,
  ),
  warning: still(oval(48, 32, (u, v) => (Math.hypot(u, v) > 0.92 ? 'o' : Math.hypot(u, v) > 0.86 ? 'y' : '!'))),
  shadow: still(oval(14, 6, '_')),
  'shadow-large': still(oval(40, 12, '_')),
  'shard-0': still(shard0),
  'shard-1': still(shard1),
  'shard-2': still(shard2),
  smoke: still(puff(6)),
  pebble: still(pebble),
  leaf: still(leaf),
  spark: still(star(1, 'W')),
  dot: still(new Picture(2, 2, () => 'W')),
  prompt: clip(
    [0, 2].map((top) => layers(12, 12, [bubble, 0, top])),
    350,
  ),
};
