import type { Timer } from '../actions/timer.js';
import { checkBoolean, checkFunction, checkKeys, checkPositive } from '../checks/checks.js';
import { TIME_EPSILON } from '../math/scalar.js';
import { Component } from '../scene/graph/component.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import type { FlatText } from './flat-text.js';

/** Options for `RichText.typewrite`. */
export interface TypewriteOptions {
  /** Called as each character appears, as for a sound. Characters that are skipped are left out. */
  onCharacter?(character: string, index: number): void;
  /** Called once all of the text shows, also after `revealAll`. It runs within the frame or the event. */
  onFinished?(): void;
  /** Whether the typing counts the app's own time, whatever the scene's `timeScale`. False by default. */
  unscaled?: boolean;
}

interface Revealable extends SceneNode {
  revealedCount: number;
  readonly characterCount: number;
}

/** Reveals a text by its node's time. It removes itself at the end. */
export class Typewriter extends Component {
  override transient = true;
  /** True once all of the text shows. False if the typewriter was removed before that. */
  readonly finished: Promise<boolean>;
  #resolve: ((isWhole: boolean) => void) | undefined;
  /** The seconds that have passed and are not yet spent on a character or a pause. */
  #seconds = 0;
  #timer: Timer | undefined;

  constructor(
    private readonly target: Revealable,
    private readonly flat: FlatText,
    private readonly charactersPerSecond: number,
    private readonly options: TypewriteOptions,
  ) {
    super();
    const callbacks = ['onCharacter', 'onFinished'];
    checkPositive('richText.typewrite: the speed', charactersPerSecond);
    checkKeys('richText.typewrite', options, [...callbacks, 'unscaled']);
    checkBoolean('richText.typewrite: unscaled', options.unscaled ?? false);
    for (const key of callbacks) checkFunction(`richText.typewrite: ${key}`, Reflect.get(options, key) ?? Function);
    this.finished = new Promise((resolve) => (this.#resolve = resolve));
  }

  start(): void {
    this.#timer = this.target.schedule((dt) => this.#advance(dt), { unscaled: this.options.unscaled });
  }

  #advance(dt: number): void {
    const { target, flat } = this;
    this.#seconds += dt;
    // A callback may end the typing, or change how much is revealed.
    while (this.isAdded) {
      const count = Math.floor(target.revealedCount);
      const isWhole = count >= target.characterCount;
      const wait = (flat.pauses.get(count) ?? 0) + (isWhole ? 0 : 1 / this.charactersPerSecond);
      if (this.#seconds + TIME_EPSILON < wait) return;
      if (isWhole) return this.finish();
      this.#seconds -= wait;
      target.revealedCount = count + 1;
      this.options.onCharacter?.(flat.characters[count], count);
    }
  }

  override onDestroy(): void {
    this.#timer?.stop();
    this.#resolve?.(false);
  }

  finish(): void {
    this.target.revealedCount = Infinity;
    this.#resolve?.(true);
    this.remove();
    this.options.onFinished?.();
  }
}
