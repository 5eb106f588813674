import { checkChoice, checkPositive } from './checks.js';
import { exp, pow } from './powers.js';
import { cos, sin } from './trigonometry.js';

const FAMILIES = [
  'quad',
  'cubic',
  'quart',
  'quint',
  'sine',
  'expo',
  'circ',
  'back',
  'elastic',
  'bounce',
  'rate',
] as const;
const MODES = ['In', 'Out', 'InOut'] as const;

/** A built-in curve. `elastic` takes a period (0.3 by default), `rate` a power (2) and `back` an overshoot (1.70158). */
export type CurveName = 'linear' | `${(typeof FAMILIES)[number]}${(typeof MODES)[number]}`;

/** Maps progress from 0 to 1 onto progress, which may overshoot. */
export type Curve = (progress: number) => number;

/** The function of a built-in curve. It is exactly 0 up to 0, and exactly 1 from 1 on. */
export function easing(name: CurveName, param?: number): Curve {
  const names = FAMILIES.flatMap((family) => MODES.map((mode) => family + mode));
  const index = names.indexOf(checkChoice('The curve', name, [...names, 'linear']));
  if (index < 0) return easing('rateIn', 1);
  const family = FAMILIES[Math.floor(index / 3)];
  const mode = MODES[index % 3];
  const given = checkPositive(
    `The parameter of ${name}`,
    param ?? (family === 'elastic' ? 0.3 : family === 'back' ? 1.70158 : 2),
  );
  if (name === 'rateOut') return easing('rateIn', 1 / given);
  const amount = name === 'backInOut' ? given * 1.525 : given;

  // Every curve is this one function, so that code which calls many of them sees a single target.
  return (t) => {
    if (t <= 0 || t >= 1) return t <= 0 ? 0 : 1;
    const isMirrored = mode === 'Out' || (mode === 'InOut' && t >= 0.5);
    const scale = mode === 'InOut' ? 2 : 1;
    const value = easeIn(family, (isMirrored ? 1 - t : t) * scale, amount) / scale;
    return isMirrored ? 1 - value : value;
  };
}

function easeIn(family: (typeof FAMILIES)[number], t: number, amount: number): number {
  switch (family) {
    case 'quad':
      return t * t;
    case 'cubic':
      return t * t * t;
    case 'quart':
      return t * t * t * t;
    case 'quint':
      return t * t * t * t * t;
    case 'sine':
      return 1 - cos((t * Math.PI) / 2);
    case 'expo':
      return rise(t);
    case 'circ':
      return 1 - Math.sqrt(1 - t * t);
    case 'back':
      return t * t * ((amount + 1) * t - amount);
    case 'elastic':
      return -rise(t) * sin((2 * Math.PI * (t - 1 - amount / 4)) / amount);
    case 'bounce':
      return 1 - bounces(2.75 * (1 - t));
    case 'rate':
      return pow(t, amount);
  }
}

const rise = (t: number): number => exp(10 * Math.LN2 * (t - 1));

/** Four parabolas, each a quarter as deep as the one before. */
function bounces(u: number): number {
  const center = u < 1 ? 0 : u < 2 ? 1.5 : u < 2.5 ? 2.25 : 2.625;
  const floor = u < 1 ? 0 : u < 2 ? 0.75 : u < 2.5 ? 0.9375 : 0.984375;
  return (u - center) * (u - center) + floor;
}
