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
import { drawParticles, type Particle, readParticle } from './particle-renderer.js';
import { type ParticleSettings, SETTING_KEYS } from './particle-settings.js';
import { ResolvedSettings } from './resolved-settings.js';

/** An emitter's settings, its starting and ending options, and starting values for its node. */
export interface ParticleEmitterOptions extends ParticleSettings, QuadOptions {
  /** How many particles to emit at once, as soon as the emitter is in an attached scene. */
  burst?: number;
  /** Whether the stream starts by itself. True by default, unless there is a `burst` and no `emissionRate`. */
  autoStart?: boolean;
  /** See `ParticleEmitter.autoRemove`. False by default. */
  autoRemove?: boolean;
  /** See `ParticleEmitter.onFinished`. */
  onFinished?: () => void;
}

/** A node that emits particles, using `app.random`. They are drawn at the node's place in the draw order, oldest first. */
export class ParticleEmitter extends DrawableNode {
  /** Whether the emitter removes itself from its parent when it has finished. */
  autoRemove = false;
  /** @internal The plist that the emitter was made from. */
  readonly _file: LoadedParticles | undefined;
  readonly #pool: ParticlePool;
  readonly #drawing: Drawing;
  readonly #component: EmitterComponent;

  constructor(options?: ParticleEmitterOptions);
  /** Takes the settings of a loaded plist. `options` override them. */
  constructor(source: LoadedParticles, options?: ParticleEmitterOptions);
  constructor(first: LoadedParticles | ParticleEmitterOptions = {}, overrides?: ParticleEmitterOptions) {
    super();
    setChecksumValues(this, ParticleEmitter.#checksumValues);
    if (typeof first !== 'object' || first === null || first instanceof Promise)
      throw new TypeError(`ParticleEmitter: expected options or loaded particles, but got ${describe(first)}.`);
    this._file = 'data' in first ? first : undefined;
    const options: ParticleEmitterOptions = { ...('data' in first ? settingsOf(first) : first), ...overrides };
    const { burst, autoStart = burst === undefined || options.emissionRate !== undefined, ...rest } = options;
    const entries = Object.entries(rest);
    const settings: ParticleSettings = Object.fromEntries(entries.filter(([key]) => SETTING_KEYS.includes(key)));
    if (burst !== undefined && checkInteger('ParticleEmitter: burst', burst, 0) > 200) settings.maxParticles ??= burst;
    if (options.onFinished !== undefined) checkFunction('ParticleEmitter: onFinished', options.onFinished);

    this.#pool = new ParticlePool(new ResolvedSettings(settings));
    this.#drawing = new Drawing(this, (graphics) => drawParticles(graphics, this.#pool), {
      space: this.#pool.resolved.space,
    });
    this.#component = new EmitterComponent(this.#pool, this.#drawing, () => {
      if (this.autoRemove) this.removeFromParent();
      this.onFinished();
    });
    DrawableNode.prototype.addComponent.call(this, this.#component);
    applyOptions(this, Object.fromEntries(entries.filter(([key]) => !SETTING_KEYS.includes(key))));
    if (autoStart) this.start();
    if (burst !== undefined) this.burst(burst);
  }

  /** Runs when the stream has ended and the last particle has died. Override it, or pass it as an option. */
  onFinished(): void {}

  /** The settings that the emitter was given. Change them with `configure`. */
  get settings(): Readonly<ParticleSettings> {
    return this.#pool.resolved.settings;
  }

  /** Whether the stream is running. */
  get isEmitting(): boolean {
    return this.#component.isEmitting;
  }

  /** The number of live particles. */
  get particleCount(): number {
    return this.#pool.count;
  }

  /** A copy of the live particles, oldest first, for tests and tools. */
  get particles(): Particle[] {
    return Array.from({ length: this.#pool.count }, (_, index) => ({ ...readParticle(this.#pool, index) }));
  }

  /** @internal How many particles wait for an attached scene. */
  get _pendingBurst(): number {
    return this.#component.pendingBurst;
  }

  /** Changes some settings. Live particles keep their own values, but a new `space` or `mode` clears them. */
  configure(changes: ParticleSettings): void {
    checkKeys('emitter.configure', changes, SETTING_KEYS);
    const pool = this.#pool;
    const before = pool.resolved;
    pool.resolved = new ResolvedSettings({ ...before.settings, ...changes });
    if (pool.resolved.space !== before.space || pool.resolved.isRadial !== before.isRadial) this.clear();
    this.#drawing.space = pool.resolved.space;
    this.#drawing.invalidate();
  }

  /** Starts the stream, which runs for `duration` seconds from now. */
  start(): void {
    this.#component.start();
  }

  /** Ends the stream. Live particles live out their lifespans. */
  stop(): void {
    this.#component.isEmitting = false;
  }

  /** Emits `count` particles at once from the emitter's present position, as far as `maxParticles` allows. */
  burst(count: number): void {
    this.#component.burst(checkInteger('emitter.burst: count', count, 0));
  }

  /** Removes the live particles. A running stream continues. */
  clear(): void {
    this.#pool.count = this.#component.pendingBurst = 0;
    this.#component.resetTrail();
    this.#drawing.invalidate();
  }

  static #checksumValues(this: void, node: ParticleEmitter): ChecksumValues {
    const { count } = node.#pool;
    // The oldest and the newest particle stand for the rest, which keeps a big emitter cheap to record.
    const samples = (count === 0 ? [] : [0, count - 1]).flatMap((index) => {
      const { x, y, size, rotation, color, opacity } = readParticle(node.#pool, index);
      return [x, y, size, rotation, color, opacity];
    });
    return [node.isEmitting, count, ...samples];
  }
}
