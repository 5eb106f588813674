import type { Journal, Snapshot } from './draft.js';

/**
 * Small texts that are written at once, so that a page which is closing or crashes next has kept them. They may take a
 * minute to reach the disk, so they do not survive a crash of the whole browser.
 */
export interface Notes {
  get(key: string): string | undefined;
  /** Undefined removes the note. Returns false if the storage is full or refused. */
  set(key: string, text: string | undefined): boolean;
}

/** Where one project's drafts are kept. */
export interface DraftStorage {
  /** Shared by all tabs. */
  readonly notes: Notes;
  /** This tab's own, which outlive a reload. */
  readonly tabNotes: Notes;
  list(): Promise<Snapshot[]>;
  put(snapshot: Snapshot): Promise<unknown>;
  getJournal(id: string): Promise<Journal | undefined>;
  putJournal(id: string, journal: Journal): Promise<unknown>;
  /** Deletes a snapshot and its journal. */
  delete(id: string): Promise<unknown>;
  /** Resolves to a function that unlocks, or to undefined if another editor holds the draft. */
  lock(id: string): Promise<(() => void) | undefined>;
  close(): void;
}
