import type { Component } from '../scene/graph/component.js';
import type { Placement, SoundRange } from './placement.js';

/** Only this many of an app's emitters sound at once, which leaves half of the mixer's voices for everything else. */
const MAX_EMITTER_VOICES = 32;

/** A `SoundEmitter`, as its scene sees it. */
export interface PlacedEmitter extends Placement {
  readonly emitter: Component & SoundRange & { readonly volume: number };
  /** Starts, adjusts or stops the voice. */
  setAudible(isAudible: boolean): void;
}

/** Shares voices among the emitters of all of an app's scenes. */
export class EmitterVoices {
  readonly #wanting = new Set<PlacedEmitter>();

  /** An emitter that no longer wants a voice stops at once. One that does waits for `assign`. */
  setWanted(placed: PlacedEmitter, isWanted: boolean): void {
    if (isWanted) this.#wanting.add(placed);
    else if (this.#wanting.delete(placed)) placed.setAudible(false);
  }

  /** Gives the voices to the loudest emitters. */
  assign(): void {
    const ranked = [...this.#wanting];
    if (ranked.length > MAX_EMITTER_VOICES) ranked.sort((first, second) => loudnessOf(second) - loudnessOf(first));
    // The quieter ones stop first, so that a full mixer gives their voices to the new ones.
    for (const placed of ranked.splice(MAX_EMITTER_VOICES)) placed.setAudible(false);
    for (const placed of ranked) placed.setAudible(true);
  }
}

const loudnessOf = ({ gain, emitter }: PlacedEmitter): number => gain * emitter.volume;
