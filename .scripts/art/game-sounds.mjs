import { hollow, mix, noise, notes, reedy, sine, tone } from './synth.mjs';

/** MIDI note numbers from text, with a dot for a rest. */
const score = (text) => text.split(/[ |]+/).map((note) => Number(note) || 0);
const together = (seconds, ...layers) =>
  mix(
    seconds,
    layers.map((layer) => [0, layer]),
  );
const jingle = (step, text) =>
  mix(
    step * 3 + 0.45,
    notes(step, score(text), (hertz) => tone(hollow, 0.45, 0.3, hertz)),
  );

const won = jingle(0.11, '72 76 79 84');
const lost = jingle(0.17, '67 63 60 55');

const MARCH = '62 . 65 67 69 . 69 . | 70 69 67 65 67 . 64 . | 65 . 69 72 74 . 72 69 | 67 65 64 60 62 . . .';
const MARCH_BASS = '50 57 50 57 | 43 50 48 55 | 53 57 46 53 | 48 45 50 45';

export const braveSounds = {
  swing: noise(0.16, 0.7, 0.1, 0.8),
  hit: together(0.18, tone(sine, 0.18, 0.6, 190, 60), noise(0.08, 0.5, 0.9, 0.3)),
  fall: tone(reedy, 0.5, 0.4, 330, 70),
  won,
  lost,
  music: mix(7.68, [
    ...notes(0.24, score(MARCH), (hertz) => tone(reedy, 0.55, 0.2, hertz)),
    ...notes(0.48, score(MARCH_BASS), (hertz) => tone(hollow, 0.5, 0.22, hertz)),
    ...notes(0.24, score('. 1 '.repeat(16).trim()), () => noise(0.05, 0.08, 0.9)),
  ]),
};

const ROOTS = [45, 41, 43, 40];
const arpeggio = ROOTS.flatMap((root) => [12, 19, 24, 26, 31, 26, 24, 19].map((step) => root + step));

export const shooterSounds = {
  shot: tone(hollow, 0.16, 0.3, 1400, 240),
  blast: together(0.5, noise(0.5, 0.9, 0.6, 0.03), tone(sine, 0.35, 0.45, 120, 35)),
  breach: mix(
    0.5,
    notes(0.2, [55, 49], (hertz) => tone(reedy, 0.3, 0.45, hertz)),
  ),
  won,
  lost,
  music: mix(6.4, [
    ...notes(0.2, arpeggio, (hertz) => tone(sine, 0.5, 0.16, hertz)),
    ...notes(
      0.4,
      ROOTS.flatMap((root) => [root, root, 0, root]),
      (hertz) => tone(reedy, 0.45, 0.28, hertz),
    ),
  ]),
};
