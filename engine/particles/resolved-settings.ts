import {
  checkChoice,
  checkFinite,
  checkInteger,
  checkKeys,
  checkNonNegative,
  checkPositive,
  describe,
  throwInvalidNumber,
} from '../checks/checks.js';
import { Texture } from '../gl/texture.js';
import { type TextureLike, TextureRegion } from '../gl/texture-region.js';
import { blueOf, checkColor, greenOf, redOf } from '../math/color.js';
import * as field from './particle-fields.js';
import type { ParticleColor, ParticleSettings, ParticleValue } from './particle-settings.js';

const MAX_PARTICLES = 1_000_000;
const ANY_ANGLE = { value: 0, variance: Math.PI };
const ZERO_VECTOR = { x: 0, y: 0 };

let dot: Texture | undefined;

/** An emitter's settings, validated and in the form that the simulation reads. */
export class ResolvedSettings {
  /** The value and variance of each random field. An end value of NaN means the same as the start value. */
  readonly values = new Float64Array(field.RANDOM_COUNT).fill(Number.NaN);
  readonly variances = new Float64Array(field.RANDOM_COUNT);
  readonly texture: TextureLike;
  readonly isRadial: boolean;
  readonly space: NonNullable<ParticleSettings['space']>;
  readonly maxParticles: number;
  readonly rotationIsDirection: boolean;
  readonly emissionRate: number = 0.5;
  readonly duration: number = 0.5;
  readonly gravityX: number = 0.5;
  readonly gravityY: number = 0.5;
  readonly aspectRatio: number = 0.5;

  constructor(readonly settings: Readonly<ParticleSettings>) {
    const {
      texture = (dot ??=
        createDot()),
      maxParticles = 200,
      spread = ZERO_VECTOR,
      gravity = ZERO_VECTOR,
    } = settings;
    if (!(texture instanceof Texture || texture instanceof TextureRegion))
      throw new TypeError(`${named('texture')}: expected a Texture or a TextureRegion, but got ${describe(texture)}.`);
    if (checkInteger(named('maxParticles'), maxParticles, 0) > MAX_PARTICLES)
      throwInvalidNumber(named('maxParticles'), `at most ${MAX_PARTICLES}`, maxParticles);
    this.texture = texture;
    this.maxParticles = maxParticles;
    this.isRadial = checkChoice(named('mode'), settings.mode ?? 'gravity', ['gravity', 'radius']) === 'radius';
    this.space = checkChoice(named('space'), settings.space ?? 'world', ['world', 'parent', 'local']);
    this.rotationIsDirection = !this.isRadial && (settings.rotationIsDirection ?? false);
    this.gravityX = checkFinite(named('gravity.x'), gravity.x);
    this.gravityY = checkFinite(named('gravity.y'), gravity.y);
    this.aspectRatio = checkPositive(named('aspectRatio'), settings.aspectRatio ?? texture.width / texture.height);

    this.#set(field.LIFESPAN, 'lifespan', settings.lifespan ?? 1);
    this.#set(field.X, 'spread.x', { value: 0, variance: checkFinite(named('spread.x'), spread.x) });
    this.#set(field.Y, 'spread.y', { value: 0, variance: checkFinite(named('spread.y'), spread.y) });
    this.#set(field.ANGLE, 'angle', settings.angle ?? ANY_ANGLE);
    this.#set(field.SPEED, 'speed', settings.speed ?? 100);
    this.#set(field.RADIAL, 'radialAcceleration', settings.radialAcceleration ?? 0);
    this.#set(field.TANGENTIAL, 'tangentialAcceleration', settings.tangentialAcceleration ?? 0);
    this.#set(field.ANGULAR_SPEED, 'angularSpeed', settings.angularSpeed ?? 0);
    this.#setPair(field.RADIUS, 'Radius', settings.startRadius ?? 100, settings.endRadius);
    this.#setPair(field.ROTATION, 'Rotation', settings.startRotation ?? 0, settings.endRotation);
    this.#setPair(field.SIZE, 'Size', settings.startSize ?? 16, settings.endSize);
    this.#setPair(field.OPACITY, 'Opacity', settings.startOpacity ?? 1, settings.endOpacity ?? 0);
    this.#setColor(0, 'startColor', settings.startColor ?? 0xffffff);
    if (settings.endColor !== undefined) this.#setColor(1, 'endColor', settings.endColor);

    const lifespan = checkNonNegative(named('lifespan'), this.values[field.LIFESPAN]);
    const steadyRate = lifespan > 0 ? maxParticles / lifespan : Infinity;
    this.emissionRate = checkUnbounded('emissionRate', settings.emissionRate ?? steadyRate);
    this.duration = checkUnbounded('duration', settings.duration ?? Infinity);
  }

  #set(index: number, name: string, amount: ParticleValue): void {
    const isVaried = typeof amount === 'object';
    if (isVaried) checkKeys(named(name), amount, ['value', 'variance']);
    this.values[index] = isVaried
      ? checkFinite(named(`${name}.value`), amount.value)
      : checkFinite(named(name), amount);
    this.variances[index] = isVaried ? checkFinite(named(`${name}.variance`), amount.variance) : 0;
  }

  #setPair(index: number, name: string, start: ParticleValue, end: ParticleValue | undefined): void {
    this.#set(index, `start${name}`, start);
    if (end !== undefined) this.#set(index + 1, `end${name}`, end);
  }

  #setColor(offset: number, name: string, color: ParticleColor): void {
    const { red, green, blue } =
      typeof color === 'object' && color !== null
        ? color
        : { red: redOf(checkColor(named(name), color)), green: greenOf(color), blue: blueOf(color) };
    this.#set(field.RED + offset, `${name}.red`, red);
    this.#set(field.GREEN + offset, `${name}.green`, green);
    this.#set(field.BLUE + offset, `${name}.blue`, blue);
  }
}

const named = (setting: string): string => `ParticleEmitter: ${setting}`;

function checkUnbounded(setting: string, value: number): number {
  return typeof value === 'number' && value >= 0
    ? value
    : throwInvalidNumber(named(setting), '0 or more, or Infinity', value);
}

function createDot(): Texture {
  const side = 64;
  const pixels = new Uint8Array(side * side * 4).fill(255);
  for (let index = 0; index < side * side; index++) {
    const x = (2 * (index % side) + 1) / side - 1;
    const y = (2 * Math.floor(index / side) + 1) / side - 1;
    const inside = Math.max(1 - x * x - y * y, 0);
    pixels[index * 4 + 3] = Math.round(255 * inside * inside);
  }
  return new Texture({ width: side, height: side, pixels }, { mipmaps: true });
}
