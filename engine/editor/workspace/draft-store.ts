import { type Draft, type Journal, joinDraft, type Marks } from './draft.js';
import type { DraftStorage, Notes } from './draft-storage.js';

/** A draft that no other editor can take until it is unlocked. */
export interface ClaimedDraft {
  readonly draft: Draft;
  readonly unlock: () => void;
}

export const journalKey = (id: string): string => `journal/${id}`;
export const marksKey = (id: string): string => `marks/${id}`;
/** A tab's note of the draft that it last wrote for a file. */
export const ownDraftKey = (path: string): string => `draft/${path}`;

/** The project's drafts, newest first. A storage that is refused has none, and writing one reports it. */
export async function listDrafts(storage: DraftStorage): Promise<Draft[]> {
  const { notes } = storage;
  const snapshots = await storage.list().catch(() => []);
  const drafts = snapshots.map(async (snapshot) => {
    const { id } = snapshot;
    const journals = [readNote<Journal>(notes, journalKey(id)), await storage.getJournal(id).catch(() => undefined)];
    return joinDraft(snapshot, journals, readNote<Marks>(notes, marksKey(id)));
  });
  return (await Promise.all(drafts)).sort((first, second) => second.time - first.time);
}

/** The drafts of a list that no editor has open. */
export async function freeDrafts(storage: DraftStorage, drafts: readonly Draft[]): Promise<Draft[]> {
  const unlocks = await Promise.all(drafts.map(({ id }) => storage.lock(id)));
  for (const unlock of unlocks) unlock?.();
  return drafts.filter((_draft, index) => unlocks[index]);
}

/** Locks the first of some drafts that no editor has open. */
export async function claimDraft(storage: DraftStorage, drafts: readonly Draft[]): Promise<ClaimedDraft | undefined> {
  for (const draft of drafts) {
    const unlock = await storage.lock(draft.id);
    if (unlock) return { draft, unlock };
  }
  return undefined;
}

/** The snapshot goes first, because without its journal it would stand for an older state. */
export async function deleteDraft(storage: DraftStorage, id: string): Promise<void> {
  try {
    await storage.delete(id);
  } catch {
    return;
  }
  for (const key of [journalKey(id), marksKey(id)]) storage.notes.set(key, undefined);
}

export function readNote<Value>(notes: Notes, key: string): Value | undefined {
  try {
    return JSON.parse(notes.get(key) ?? '');
  } catch {
    return undefined;
  }
}
