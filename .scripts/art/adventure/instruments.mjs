// The instruments of the music. Each takes a frequency and the seconds that the note is held, and gives samples.
import { noise, RATE, sine, tone } from '../synth.mjs';

/**
 * An instrument made of harmonics with the given strengths. `decay` is how fast the first dies away each second, and
 * higher ones die faster. Harmonics that the sample rate cannot hold are left out.
 */
const instrument =
  (strengths, { attack = 0.005, release = 0.08, decay = 0, vibrato = 0 }) =>
  (hertz, seconds) =>
    Float32Array.from({ length: Math.round((seconds + release) * RATE) }, (_, at) => {
      const time = at / RATE;
      const phase = hertz * (time + (vibrato * Math.min(1, time * 2.5) * sine(time * 5.5)) / 35);
      const level = Math.min(1, time / attack) * Math.min(1, (seconds + release - time) / release) ** 2;
      const add = (sum, strength, index) =>
        hertz * (index + 1) > RATE * 0.45
          ? sum
          : sum + strength * sine(phase * (index + 1)) * Math.exp(-decay * time * (1 + index / 2));
      return level * strengths.reduce(add, 0);
    });

export const flute = instrument([1, 0.3, 0.14, 0.04], { attack: 0.035, decay: 0.35, vibrato: 0.007 });
export const horn = instrument([0.7, 0.5, 0.36, 0.24, 0.16, 0.1, 0.06], { attack: 0.015, decay: 0.6, vibrato: 0.005 });
export const harp = instrument([1, 0.45, 0.25, 0.12, 0.06], { release: 0.5, decay: 4 });
export const bell = instrument([0.7, 0, 0.1, 0.25, 0, 0.06], { attack: 0.003, release: 0.25, decay: 2.6 });
export const bass = instrument([1, 0.6, 0.35, 0.18, 0.1], { attack: 0.008, release: 0.05, decay: 1.4 });
export const strings = instrument([0.6, 0.3, 0.2, 0.12, 0.08], { attack: 0.35, release: 0.4, vibrato: 0.004 });

/** Drums by their letters in a pattern: kick, snare and hi-hat. */
export const DRUMS = { k: tone(sine, 0.16, 1, 150, 45), s: noise(0.15, 0.8, 0.8, 0.5), h: noise(0.035, 0.3, 1) };

/** Scales samples so that the loudest is `peak`. */
export function normalized(samples, peak) {
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return samples.map((sample) => (sample * peak) / loudest);
}
