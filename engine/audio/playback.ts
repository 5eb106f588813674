import type { Sound } from './sound.js';

/** The state of a `SoundGroup`, which the backend reads. */
export interface Bus {
  /** The enclosing bus. The master bus has none. */
  readonly parent: Bus | undefined;
  volume: number;
  muted: boolean;
  paused: boolean;
}

/** The state of a `Voice`, on the app's clock. The game reads only this state, and the backend mirrors it. */
export interface Playback {
  readonly sound: Sound;
  readonly bus: Bus;
  readonly loop: boolean;
  readonly onEnded: (() => void) | undefined;
  state: 'playing' | 'stopping' | 'stopped' | 'finished';
  paused: boolean;
  volume: number;
  /** The volume that the current fade ends at. `fadeLeft` is the seconds until then. */
  target: number;
  fadeLeft: number;
  gain: number;
  pan: number;
  rate: number;
  /** The position in the sound, in seconds. */
  position: number;
}

export function isOver({ state }: Playback): boolean {
  return state === 'stopped' || state === 'finished';
}

export function isPaused({ paused, bus }: Playback): boolean {
  return paused || bus.paused || bus.parent?.paused === true;
}

/** Converts seconds played to a position in the sound, wrapping for a loop and clamping otherwise. */
export function wrapPosition({ loop, sound }: Playback, seconds: number): number {
  return loop && sound.duration > 0 ? seconds % sound.duration : Math.min(seconds, sound.duration);
}
