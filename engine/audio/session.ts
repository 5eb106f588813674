import type { SourceHost } from '../browser/source-host.js';

/** How the system treats the page's sound. These are the types of `navigator.audioSession`. */
export type AudioSessionKind = 'auto' | 'ambient' | 'playback' | 'transient' | 'transient-solo' | 'play-and-record';

export const SESSION_TYPES: readonly AudioSessionKind[] = [
  'auto',
  'ambient',
  'playback',
  'transient',
  'transient-solo',
  'play-and-record',
];

/**
 * Sets the type of the page's audio session, if the browser has one. Returns a function that restores the previous
 * type. Closing the window also restores it.
 */
export function setSessionType({ page, cleanup }: SourceHost, type: AudioSessionKind): (() => void) | undefined {
  const { audioSession } = page.navigator as { audioSession?: { type: string } };
  if (!audioSession) return undefined;
  const before = audioSession.type;
  audioSession.type = type;
  return cleanup.add(() => {
    // The page or another app may have set its own type in the meantime.
    if (audioSession.type === type) audioSession.type = before;
  });
}
