// The sound effects. Each has the peak that it is scaled to, so that they sit well together.
import { hollow, mix, noise, notes, RATE, reedy, sine, tone } from '../synth.mjs';
import { bell, horn, normalized } from './instruments.mjs';
import { times } from './picture.mjs';
import { chance } from './textures.mjs';

/** Mixes `[start, samples]` parts into a sound that is just long enough for them. */
const once = (peak, ...parts) =>
  normalized(mix(Math.max(...parts.map(([start, { length }]) => start + (length + 1) / RATE)), parts), peak);
const loop = (peak, seconds, ...parts) => normalized(mix(seconds, parts), peak);

const swelling = (samples) => samples.map((sample, at) => sample * Math.min(1, (at / samples.length) * 3.5) ** 2);
const thud = (seconds, from) => tone(sine, seconds, 1, from, from / 3);
const clang = (seconds, hertz) =>
  [1, 1.51, 2.32, 2.76].map((ratio) => tone(sine, seconds / ratio, 0.4 / ratio, hertz * ratio));
const at = (start, list) => list.map((samples) => [start, samples]);

/** A voice whose pitch and brightness rise and fall, with a growl of some depth. */
function cry(seconds, low, high, growl) {
  let phase = 0;
  return Float32Array.from({ length: seconds * RATE }, (_, index) => {
    const arch = Math.sin(Math.PI * (index / RATE / seconds) ** 0.7);
    phase += (low + (high - low) * arch + growl * low * (chance(index >> 5, 0) - 0.5)) / RATE;
    return sine(phase + (0.1 + 0.2 * arch + growl) * sine(phase)) * arch * (1 - growl * sine((index / RATE) * 27));
  });
}

export const sounds = () => ({
  swing: once(0.45, [0, swelling(noise(0.2, 1, 0.9, 0.15))]),
  hit: once(0.7, [0, noise(0.09, 0.8, 0.9, 0.3)], [0, tone(reedy, 0.13, 0.8, 420, 110)]),
  hurt: once(
    0.7,
    [0, tone(reedy, 0.12, 1, 620, 380)],
    [0.08, tone(reedy, 0.22, 1, 400, 130)],
    [0, noise(0.1, 0.6, 0.5)],
  ),
  'enemy-dies': once(
    0.6,
    [0, noise(0.35, 0.9, 0.7, 0.05)],
    ...notes(0.05, [74, 69, 62, 57], (hertz) => tone(hollow, 0.12, 0.5, hertz)),
  ),
  pot: once(
    0.6,
    [0, noise(0.16, 1, 0.95, 0.5)],
    [0, thud(0.08, 330)],
    ...notes(0.045, [95, 0, 100, 91, 98], (hertz) => tone(sine, 0.07, 0.3, hertz)),
  ),
  push: once(0.45, ...times(7, (step) => [step * 0.045, noise(0.12, 1, 0.08 + 0.05 * chance(step, 0))])),
  plate: once(0.55, [0, noise(0.03, 0.7, 0.8)], [0.06, thud(0.14, 260)], [0.1, bell(784, 0.3)]),
  gate: once(
    0.6,
    ...times(8, (step) => at(step * 0.055, [noise(0.05, 0.5, 0.5), tone(reedy, 0.05, 0.25, 190 + step * 12)])).flat(),
    ...at(0.45, [thud(0.25, 150), ...clang(0.3, 310)]),
  ),
  chest: once(
    0.5,
    [0, tone(reedy, 0.22, 0.4, 110, 210)],
    [0.16, thud(0.08, 240)],
    ...notes(0.06, [0, 0, 0, 79, 83, 86, 91], (hertz) => bell(hertz, 0.3)),
  ),
  coin: once(0.4, [0, tone(hollow, 0.08, 1, 1175)], [0.06, tone(hollow, 0.3, 1, 1568)]),
  fanfare: once(
    0.6,
    ...notes(0.11, [67, 72, 76, 74, 77], (hertz) => horn(hertz, 0.1)),
    ...notes(0, [48, 64, 72, 79], (hertz) => horn(hertz, 0.7)).map(([, samples]) => [0.6, samples]),
  ),
  potion: once(0.5, ...notes(0.08, [55, 59, 62, 67, 71], (hertz) => tone(sine, 0.11, 1, hertz, hertz * 2)), [
    0.42,
    bell(1568, 0.35),
  ]),
  blip: once(0.2, [0, tone(hollow, 0.045, 1, 520)]),
  'menu-move': once(0.25, [0, tone(hollow, 0.06, 1, 784)]),
  'menu-choose': once(0.35, ...notes(0.06, [79, 86], (hertz) => tone(hollow, 0.16, 1, hertz))),
  slam: once(0.9, [0, thud(0.6, 130)], [0, noise(0.7, 2, 0.3, 0.02)], [0, tone(reedy, 0.25, 0.5, 95, 45)]),
  roar: once(0.8, [0, cry(1.2, 55, 92, 0.5)], [0, swelling(noise(1.2, 3, 0.25, 0.05))]),
  ignite: once(0.55, [0, swelling(noise(0.7, 2, 0.05, 0.5))], [0.05, tone(sine, 0.4, 0.25, 90, 220)]),
  locked: once(
    0.45,
    ...at(0, [...clang(0.08, 420), thud(0.07, 200)]),
    ...at(0.11, [...clang(0.1, 370), thud(0.09, 170)]),
  ),
  fire: loop(
    0.5,
    2,
    ...times(10, (step) => [step / 5, swelling(noise(0.9, 1, 0.03 + 0.04 * chance(step, 1)))]),
    ...times(13, (step) => [2 * chance(step, 2), noise(0.012 + 0.02 * chance(step, 3), 0.7, 0.9)]),
  ),
  water: loop(
    0.35,
    2.5,
    ...times(5, (step) => [step / 2, swelling(noise(1.6, 0.7, 0.1 + 0.1 * chance(step, 4)))]),
    ...times(22, (step) => [2.5 * chance(step, 5), tone(sine, 0.06, 0.12, 400 + 500 * chance(step, 6), 1300)]),
  ),
  anvil: loop(0.55, 0.9, ...at(0.6, [...clang(0.29, 1180), noise(0.02, 0.6, 0.9)])),
  meow: loop(0.45, 3, [0.3, cry(0.6, 520, 800, 0)]),
});
