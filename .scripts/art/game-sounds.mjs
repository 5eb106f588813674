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

const STROLL = '67 . 71 74 . 71 69 . | 64 . 67 72 . 71 67 . | 66 . 69 74 . 72 69 . | 71 69 67 62 67 . . .';
const STROLL_BASS = '43 50 47 50 | 48 55 52 55 | 50 57 54 57 | 43 50 43 .';

export const slingshotSounds = {
  won,
  lost,
  shot: together(0.3, tone(reedy, 0.2, 0.4, 130, 330), noise(0.3, 0.4, 0.1, 0.7)),
  knock: together(0.1, tone(sine, 0.1, 0.5, 240, 130), noise(0.03, 0.3, 0.5)),
  wood: together(0.25, tone(hollow, 0.12, 0.35, 260, 110), noise(0.25, 0.5, 0.8, 0.2)),
  stone: together(0.4, tone(sine, 0.3, 0.5, 110, 45), noise(0.4, 0.7, 0.3, 0.05)),
  glass: mix(0.4, [
    [0, noise(0.1, 0.25, 1)],
    ...notes(0.035, [100, 105, 98, 103, 107], (hertz) => tone(sine, 0.22, 0.16, hertz)),
  ]),
  imp: together(0.28, tone(hollow, 0.28, 0.35, 380, 1100), noise(0.06, 0.3, 0.6)),
  music: mix(8.32, [
    ...notes(0.26, score(STROLL), (hertz) => tone(sine, 0.5, 0.24, hertz)),
    ...notes(0.52, score(STROLL_BASS), (hertz) => tone(hollow, 0.45, 0.2, hertz)),
  ]),
};
