import type { LoadedParticles } from '../assets/particles-asset.js';
import { checkFunction, checkInteger, checkKeys, describe } from '../checks/checks.js';
import { Drawing } from '../scene/drawing/drawing.js';
import { setChecksumValues } from '../scene/graph/node-access.js';
import type { ChecksumValues } from '../scene/graph/node-data.js';
import { applyOptions } from '../scene/graph/node-options.js';
import { DrawableNode, type QuadOptions } from '../scene/nodes/sprite.js';
import { EmitterComponent } from './emitter-component.js';
import { settingsOf } from './from-plist.js';
import { ParticlePool } from './particle-pool.js';
import { drawParticles, lookOf, type Particle } from './particle-renderer.js';
import { type ParticleSettings, SETTING_KEYS } from './particle-settings.js';
import { ResolvedSettings } from './resolved-settings.js';

/** An emitter's settings, how it begins and ends, and starting values for its node. */
export interface ParticleEmitterOptions extends ParticleSettings, QuadOptions {
  /** Particles to let out at once, as soon as it is in a running scene. */
  burst?: number;
  /** Whether it starts by itself. True by default, unless it has a `burst` and no `emissionRate`. */
  autoStart?: boolean;
  /** See the properties of the same names. */
  autoRemove?: boolean;
  onFinished?: () => void;
}

/** A node that lets out particles, on `app.random`. They are drawn at its place in the order, oldest first. */
export class ParticleEmitter extends DrawableNode {
  /** Whether it removes itself when it has finished. */
  autoRemove = false;
  readonly #pool: ParticlePool;
  readonly #drawing: Drawing;
  readonly #emission: EmitterComponent;

  constructor(options?: ParticleEmitterOptions);
  /** From a loaded plist. `options` override it. */
  constructor(source: LoadedParticles, options?: ParticleEmitterOptions);
  constructor(first: LoadedParticles | ParticleEmitterOptions = {}, overrides?: ParticleEmitterOptions) {
    super();
    setChecksumValues(this, ParticleEmitter.#checksumValues);
    if (typeof first !== 'object' || first === null || first instanceof Promise)
      throw new TypeError(`ParticleEmitter: expected options or loaded particles, but got ${describe(first)}.`);
    const options: ParticleEmitterOptions = { ...('data' in first ? settingsOf(first) : first), ...overrides };
    const { burst, autoStart = burst === undefined || options.emissionRate !== undefined, ...rest } = options;
    const entries = Object.entries(rest);
    const settings: ParticleSettings = Object.fromEntries(entries.filter(([key]) => SETTING_KEYS.includes(key)));
    if (burst !== undefined && checkInteger('ParticleEmitter: burst', burst, 0) > 200) settings.maxParticles ??= burst;
    if (options.onFinished !== undefined) checkFunction('ParticleEmitter: onFinished', options.onFinished);

    this.#pool = new ParticlePool(new ResolvedSettings(settings));
    this.#drawing = new Drawing(this, (graphics) => drawParticles(graphics, this.#pool), {
      space: this.#pool.recipe.space,
    });
    this.#emission = new EmitterComponent(this.#pool, this.#drawing, () => {
      if (this.autoRemove) this.removeFromParent();
      this.onFinished();
    });
    DrawableNode.prototype.addComponent.call(this, this.#emission);
    applyOptions(this, Object.fromEntries(entries.filter(([key]) => !SETTING_KEYS.includes(key))));
    if (autoStart) this.start();
    if (burst !== undefined) this.burst(burst);
  }

  /** It has stopped emitting, and its last particle has died. Override it, or pass it as an option. */
  onFinished(): void {}

  /** The settings that it was given. Change them with `configure`. */
  get settings(): Readonly<ParticleSettings> {
    return this.#pool.recipe.settings;
  }

  /** Whether it is letting out a stream. */
  get isEmitting(): boolean {
    return this.#emission.isEmitting;
  }

  get particleCount(): number {
    return this.#pool.count;
  }

  /** A copy of the live particles, oldest first, for tests and tools. */
  get particles(): Particle[] {
    return Array.from({ length: this.#pool.count }, (_, index) => ({ ...lookOf(this.#pool, index) }));
  }

  /** Changes some settings. Live particles keep what they were born with, but a new `space` or `mode` clears them. */
  configure(changes: ParticleSettings): void {
    checkKeys('emitter.configure', changes, SETTING_KEYS);
    const pool = this.#pool;
    const before = pool.recipe;
    pool.recipe = new ResolvedSettings({ ...before.settings, ...changes });
    if (pool.recipe.space !== before.space || pool.recipe.isRadial !== before.isRadial) this.clear();
    this.#drawing.space = pool.recipe.space;
  }

  /** Emits for `duration` from now. */
  start(): void {
    this.#emission.start();
  }

  /** Ends the stream. Live particles play out. */
  stop(): void {
    this.#emission.isEmitting = false;
  }

  /** Lets out that many at once from where it is now, as far as `maxParticles` allows. */
  burst(count: number): void {
    this.#emission.burst(checkInteger('emitter.burst: count', count, 0));
  }

  static #checksumValues(node: ParticleEmitter): ChecksumValues {
    const { count } = node.#pool;
    // The oldest and the newest particle stand for the rest, which keeps a big emitter cheap to record.
    const samples = (count === 0 ? [] : [0, count - 1]).flatMap((index) => {
      const { x, y, size, rotation, color, opacity } = lookOf(node.#pool, index);
      return [x, y, size, rotation, color, opacity];
    });
    return [node.isEmitting, count, ...samples];
  }

  /** Removes the live particles. A stream goes on. */
  clear(): void {
    this.#pool.count = this.#emission.waiting = 0;
    this.#emission.resetTrail();
    this.#drawing.invalidate();
  }
}
