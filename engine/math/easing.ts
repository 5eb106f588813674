import { checkChoice, checkPositive } from '../checks/checks.js';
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

/**
 * The name of a built-in curve. `elastic` takes a period (0.3 by default), `rate` a power (2) and `back` an overshoot
 * (1.70158).
 */
export type CurveName = 'linear' | `${(typeof FAMILIES)[number]}${(typeof MODES)[number]}`;

/** Maps linear progress, from 0 to 1, to eased progress, which may overshoot. */
export type Curve = (progress: number) => number;

/** An easing curve as data. All curves share this class, so that a loop over many actions calls a single function. */
export class Easing {
  /** From this progress on, the curve is the mirror image of its `In` form. */
  readonly mirroredFrom: number;
  readonly scale: number;
  /** The exponent, 2 to 5, for `quad` to `quint`. It is 0 for the other families. */
  readonly power: number;
  private progress = 0.5;

  constructor(
    private readonly family: (typeof FAMILIES)[number] | Curve,
    mode: (typeof MODES)[number],
    private readonly amount: number,
  ) {
    this.mirroredFrom = mode === 'In' ? 1 : mode === 'Out' ? 0 : 0.5;
    this.scale = mode === 'InOut' ? 2 : 1;
    this.power = Math.max(0, ['', '', ...FAMILIES.slice(0, 4)].indexOf(family as string));
  }

  get isCustom(): boolean {
    return typeof this.family === 'function';
  }

  /** Evaluates the curve. The method is small enough to inline; rarer curves pass values in a field to avoid boxing. */
  at(progress: number): number {
    if (progress <= 0 || progress >= 1) return this.isCustom ? (this.family as Curve)(progress) : progress > 0 ? 1 : 0;
    const isMirrored = progress >= this.mirroredFrom;
    const t = (isMirrored ? 1 - progress : progress) * this.scale;
    let value = t * t;
    if (this.power === 0) {
      this.progress = t;
      this.easeIn();
      value = this.progress;
    }
    for (let power = this.power; power > 2; power--) value *= t;
    if (this.scale === 2) value *= 0.5;
    return isMirrored ? 1 - value : value;
  }

  applyTo(box: { progress: number }): void {
    box.progress = this.at(box.progress);
  }

  private easeIn(): void {
    const { amount } = this;
    const t = this.progress;
    switch (this.family) {
      case 'sine':
        this.progress = 1 - cos((t * Math.PI) / 2);
        break;
      case 'expo':
        this.progress = exponential(t);
        break;
      case 'circ':
        this.progress = 1 - Math.sqrt(1 - t * t);
        break;
      case 'back':
        this.progress = t * t * ((amount + 1) * t - amount);
        break;
      case 'elastic':
        this.progress = -exponential(t) * sin((2 * Math.PI * (t - 1 - amount / 4)) / amount);
        break;
      case 'bounce':
        this.progress = 1 - bounces(2.75 * (1 - t));
        break;
      case 'rate':
        this.progress = pow(t, amount);
        break;
      default:
        this.progress = (this.family as Curve)(t);
    }
  }
}

/** Built-in curves without a parameter are shared, which keeps them in the processor's cache. */
const shared = /* @__PURE__ */ new Map<CurveName, Easing>();

export function easingOf(curve: CurveName | Curve, param?: number): Easing {
  if (typeof curve === 'function') return new Easing(curve, 'In', 0);
  if (param !== undefined) return parse(curve, checkPositive(`The parameter of ${curve}`, param));
  if (!shared.has(curve)) shared.set(curve, parse(curve, undefined));
  return shared.get(curve) as Easing;
}

/** Returns a built-in curve as a function. The result is exactly 0 for progress up to 0, and exactly 1 from 1 on. */
export function easing(name: CurveName, param?: number): Curve {
  const curve = easingOf(name, param);
  return (progress) => curve.at(progress);
}

function parse(name: CurveName, param: number | undefined): Easing {
  const names = FAMILIES.flatMap((family) => MODES.map((mode) => family + mode));
  const index = names.indexOf(checkChoice('The curve', name, [...names, 'linear']));
  if (index < 0) return parse('rateIn', 1);
  const family = FAMILIES[Math.floor(index / 3)];
  const amount = param ?? (family === 'elastic' ? 0.3 : family === 'back' ? 1.70158 : 2);
  if (name === 'rateOut') return parse('rateIn', 1 / amount);
  return new Easing(family, MODES[index % 3], name === 'backInOut' ? amount * 1.525 : amount);
}

const exponential = (t: number): number => exp(10 * Math.LN2 * (t - 1));

/** The bounce curve: four parabolas, each a quarter as deep as the one before. */
function bounces(u: number): number {
  const center = u < 1 ? 0 : u < 2 ? 1.5 : u < 2.5 ? 2.25 : 2.625;
  const floor = u < 1 ? 0 : u < 2 ? 0.75 : u < 2.5 ? 0.9375 : 0.984375;
  return (u - center) * (u - center) + floor;
}
