import type { Sound } from './sound.js';

/** A group's volume, as the speaker sees it. */
export interface Bus {
  /** Undefined for the master. */
  readonly parent: Bus | undefined;
  volume: number;
  muted: boolean;
  paused: boolean;
}

/** One playing of a sound, on the app's clock. The game reads only this, and the speaker follows it. */
export interface Playback {
  readonly sound: Sound;
  readonly bus: Bus;
  readonly loop: boolean;
  readonly onEnded: (() => void) | undefined;
  state: 'playing' | 'stopping' | 'stopped' | 'finished';
  paused: boolean;
  volume: number;
  /** Where `volume` is heading, and the seconds until it gets there. */
  target: number;
  fadeLeft: number;
  pan: number;
  rate: number;
  /** Seconds into the sound. */
  position: number;
}

export function isOver({ state }: Playback): boolean {
  return state === 'stopped' || state === 'finished';
}

export function isHeld({ paused, bus }: Playback): boolean {
  return paused || bus.paused || bus.parent?.paused === true;
}

/** The place in the sound after so many seconds of it. */
export function wrapPosition({ loop, sound }: Playback, seconds: number): number {
  return loop && sound.duration > 0 ? seconds % sound.duration : Math.min(seconds, sound.duration);
}
