import type { Patch } from './change.js';

/** The oldest steps are dropped beyond this many. */
const MAX_STEPS = 1000;

/** One edit that can be undone or redone. */
export interface Step {
  /** What the menu calls it, such as "Move". */
  readonly label: string;
  /** Takes the document to the other side of the step. */
  readonly patch: Patch;
  /** The document's revision and selection on that side. */
  readonly revision: string;
  readonly selection: readonly string[];
}

/** The undo and redo stacks, each with its next step last. They are plain data, so that a draft can hold them. */
export interface History {
  readonly undo: Step[];
  readonly redo: Step[];
}

export function pushStep(history: History, step: Step): void {
  history.redo.length = 0;
  if (history.undo.push(step) > MAX_STEPS) history.undo.shift();
}
