// node .scripts/art/platformer.mjs: writes the platformer's pictures, map and sounds.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { root } from '../install.mjs';
import { level, tileset } from './platformer-level.mjs';
import { PICTURES } from './platformer-pictures.mjs';
import { hollow, mix, noise, notes, RATE, reedy, sine, tone } from './synth.mjs';
import { wavOf } from './wav.mjs';

const chime = (step, numbers) =>
  mix(
    step * numbers.length + 0.2,
    notes(step, numbers, (hertz) => tone(hollow, 0.2 + step, 0.25, hertz)),
  );

const SOUNDS = {
  jump: tone(hollow, 0.16, 0.22, 280, 620),
  spring: tone(reedy, 0.35, 0.3, 160, 900),
  coin: chime(0.06, [83, 88]),
  stomp: mix(0.16, [
    [0, tone(sine, 0.16, 0.6, 320, 70)],
    [0, noise(0.06, 0.3, 0.6)],
  ]),
  hurt: tone(reedy, 0.45, 0.35, 440, 90),
  flag: chime(0.09, [72, 76, 79, 84]),
};

const folder = join(root, 'sandbox/examples/platformer/assets');
const write = (name, content) => writeFileSync(join(folder, name), content);
mkdirSync(folder, { recursive: true });
// A .tsx would be taken for TypeScript by the tools that read the sandbox.
write('meadow.xml', tileset);
write('meadow.tmx', level);
for (const [name, samples] of Object.entries(SOUNDS)) write(`${name}.wav`, wavOf(samples, RATE));
for (const [name, [width, height, colorAt]] of Object.entries(PICTURES)) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    const color = colorAt(at % width, Math.floor(at / width));
    png.data.writeUInt32BE(color === undefined ? 0 : color * 256 + 255, at * 4);
  }
  write(`${name}.png`, PNG.sync.write(png));
}
