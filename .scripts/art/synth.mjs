/** Samples each second. Low, to keep the files small. */
export const RATE = 11_025;

/** One cycle of each, with `phase` from 0 to 1. They have few harmonics, since this rate cannot hold high ones. */
const partial = (phase, harmonic) => Math.sin(2 * Math.PI * phase * harmonic) / harmonic;
export const sine = (phase) => partial(phase, 1);
export const hollow = (phase) => partial(phase, 1) + partial(phase, 3) * 0.7;
export const reedy = (phase) => (partial(phase, 1) + partial(phase, 2) + partial(phase, 3)) * 0.7;

/** The frequency of a MIDI note number. */
export const pitch = (note) => 440 * 2 ** ((note - 69) / 12);

/** Rises in 4 ms and dies away to nothing, so that neither end clicks. */
function shaped(seconds, volume, sampleAt) {
  return Float32Array.from({ length: Math.round(seconds * RATE) }, (_, at) => {
    const share = at / RATE / seconds;
    return sampleAt(share) * volume * Math.min(1, at / RATE / 0.004) * (1 - share) ** 2;
  });
}

/** A note that slides from one frequency to another. */
export function tone(wave, seconds, volume, from, to = from) {
  let phase = 0;
  return shaped(seconds, volume, (share) => wave((phase += (from * (to / from) ** share) / RATE)));
}

/** Seeded noise whose brightness, from 0 to 1, slides. */
export function noise(seconds, volume, from, to = from) {
  let [seed, level] = [1, 0];
  return shaped(seconds, volume, (share) => {
    seed = (seed * 48271) % 0x7fffffff;
    level += (seed / 0x40000000 - 1 - level) * (from + (to - from) * share);
    return level;
  });
}

/** Adds up `[start in seconds, samples]` parts. What runs past the end comes round to the start, so it can loop. */
export function mix(seconds, parts) {
  const mixed = new Float32Array(Math.round(seconds * RATE));
  for (const [start, samples] of parts) {
    for (const [at, sample] of samples.entries()) mixed[(Math.round(start * RATE) + at) % mixed.length] += sample;
  }
  return mixed;
}

/** Parts for `mix`: a note on each step, with 0 for a rest. */
export const notes = (step, numbers, play) =>
  numbers.flatMap((note, index) => (note ? [[index * step, play(pitch(note))]] : []));
