// node .scripts/art/night-sounds.mjs
// Makes the sounds of the positional sound example again. The results are kept in the repository.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../install.mjs';
import { hollow, mix, noise, notes, RATE, reedy, sine, tone } from './synth.mjs';
import { wavOf } from './wav.mjs';

const CRACKS = [0.03, 0.21, 0.26, 0.58, 0.83, 0.9, 1.17, 1.36];
const LULLABY = [69, 0, 72, 76, 74, 0, 72, 0, 67, 0, 71, 74, 72, 0, 0, 0];

const sounds = {
  fire: mix(1.5, [
    ...[0, 0.3, 0.6, 0.9, 1.2].map((start) => [start, noise(1.2, 0.5, 0.04)]),
    ...CRACKS.map((start, index) => [start, noise(0.015 + 0.01 * (index % 3), 0.5, 0.9)]),
  ]),
  // 165 Hz and the 6 Hz wobble both fit into the second a whole number of times.
  bee: Float32Array.from({ length: RATE }, (_, at) => {
    const time = at / RATE;
    return 0.25 * reedy(165 * time + 0.8 * sine(6 * time));
  }),
  frog: mix(
    0.3,
    [0, 0.05, 0.1, 0.15].map((start) => [start, tone(reedy, 0.1, 0.5, 150 + 400 * start, 110)]),
  ),
  music: mix(
    6.4,
    notes(0.4, LULLABY, (hertz) => tone(hollow, 1.4, 0.16, hertz)),
  ),
};

const folder = join(root, 'sandbox/examples/night-sounds/assets');
mkdirSync(folder, { recursive: true });
for (const [name, samples] of Object.entries(sounds)) writeFileSync(join(folder, `${name}.wav`), wavOf(samples, RATE));
