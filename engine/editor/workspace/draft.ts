// A draft is a snapshot of a scene and its history, and a journal of what has changed since. Both are plain data.

import { parseScene } from '../../scene-files/parse-scene.js';
import type { SceneData } from '../../scene-files/scene-data.js';
import { SceneText } from '../../scene-files/scene-text.js';
import type { Patch } from '../model/change.js';
import type { History, Step } from '../model/history.js';
import { RecordStore } from '../model/record-store.js';

/** The records and child ids that each stack of a draft's history may hold. The farthest steps are left out. */
const MAX_HISTORY_ITEMS = 250_000;

/** The nodes that are selected, hidden and locked. */
export interface Marks {
  readonly selection: readonly string[];
  readonly hidden: readonly string[];
  readonly locked: readonly string[];
}

/** How a scene stands to its file. */
export interface FileState {
  /** The file's version when it was last read or written. */
  readonly version: string;
  /** The revision of the scene that this version holds. */
  readonly savedRevision: string;
  /** While its file is deleted or damaged, the scene may be the only copy, so it counts as unsaved. */
  readonly isFileLost: boolean;
}

/** What an open scene starts from. */
export interface SceneState {
  readonly data: SceneData;
  readonly revision: string;
  readonly fileState: FileState;
  readonly history?: History;
  readonly marks?: Marks;
}

/** What a journal replaces in its snapshot. */
export interface DraftHeader extends FileState {
  readonly revision: string;
  /** Counts the writes of this draft. */
  readonly sequence: number;
  /** Milliseconds since 1970. */
  readonly time: number;
  /** The history, as keys of `steps`. A journal has only the steps that its snapshot lacks. */
  readonly undo: readonly number[];
  readonly redo: readonly number[];
  readonly steps: Readonly<Record<number, Step>>;
}

export interface Snapshot extends DraftHeader {
  readonly id: string;
  readonly path: string;
  readonly text: string;
  readonly marks: Marks;
  /** The user has chosen the file instead, so the draft opens only when asked for. */
  readonly isSetAside: boolean;
}

/** It fits every snapshot from the sequence `base` up to its own, because a patch holds values and no differences. */
export interface Journal extends DraftHeader {
  readonly base: number;
  readonly patch: Patch;
}

/** A snapshot with its journal's header. The `patch` is still to be applied to the `text`. */
export interface Draft extends Snapshot {
  readonly patch?: Patch;
}

export const hasUnsavedWork = ({ revision, savedRevision, isFileLost }: DraftHeader): boolean =>
  revision !== savedRevision || isFileLost;

/** Joins a snapshot with the newest of the journals that fits it. */
export function joinDraft(
  snapshot: Snapshot,
  journals: readonly (Journal | undefined)[],
  marks = snapshot.marks,
): Draft {
  const [journal] = journals
    .filter((each) => each !== undefined)
    .filter(({ base, sequence }) => base <= snapshot.sequence && snapshot.sequence <= sequence)
    .sort((first, second) => second.sequence - first.sequence);
  if (!journal) return { ...snapshot, marks };
  return { ...snapshot, ...journal, steps: { ...snapshot.steps, ...journal.steps }, marks };
}

export function stateOfDraft(draft: Draft): SceneState {
  const records = new RecordStore(parseScene(new SceneText(draft.text, draft.path)));
  if (draft.patch) records.apply(draft.patch);
  const stackOf = (keys: readonly number[]): Step[] => {
    const steps = keys.map((key): Step | undefined => draft.steps[key]);
    return steps.slice(steps.lastIndexOf(undefined) + 1) as Step[];
  };
  const { version, revision, savedRevision, isFileLost, marks } = draft;
  const history = { undo: stackOf(draft.undo), redo: stackOf(draft.redo) };
  return { data: records.data, revision, fileState: { version, savedRevision, isFileLost }, marks, history };
}

/** The nearest steps of a stack that fit in a draft. */
export function boundedSteps(stack: readonly Step[]): Step[] {
  let start = stack.length;
  for (let items = 0; start > 0 && items < MAX_HISTORY_ITEMS; ) {
    const { records, children } = stack[--start].patch;
    items += children.reduce((sum, [, ids]) => sum + ids.length, records.length);
  }
  return stack.slice(start);
}
