// A track is a simple action while it plays, as plain numbers. Each kind says what its state's a, b, c and d hold.

import type { Action } from './action.js';
import type { ActionState } from './action-state.js';

/** The position goes from (a, b) to (c, d), and keeps any offset that other code adds. */
export const MOVE = 0;
/** The scale goes from (a, b) to (c, d). */
export const SCALE = 1;
/** The opacity goes from a to c. */
export const FADE = 2;
/** The rotation goes from a by b, and ends at c. */
export const ROTATE = 3;
/** Nothing changes. */
export const WAIT = 4;

export type TrackKind = typeof MOVE | typeof SCALE | typeof FADE | typeof ROTATE | typeof WAIT;

/** Collects the tracks of one running action. */
export interface TrackPacker {
  /** Adds a part that began `start` seconds into its parent. Returns false if the part cannot be packed. */
  add(state: ActionState, action: Action, start: number): boolean;
}
