import type { ProjectFiles } from '../core/project-files.js';
import type { Journal, Snapshot } from './draft.js';
import type { DraftStorage, Notes } from './draft-storage.js';

const inMemory = new WeakMap<ProjectFiles, Omit<DraftStorage, 'tabNotes'>>();

/** For editors with no page. Those that are given the same `files` share their drafts, as tabs do. */
export function memoryDraftStorage(files: ProjectFiles): DraftStorage {
  const [snapshots, journals, locks] = [new Map<string, Snapshot>(), new Map<string, Journal>(), new Set<string>()];
  const shared = inMemory.get(files) ?? {
    notes: memoryNotes(),
    list: async () => [...snapshots.values()],
    put: async (snapshot: Snapshot) => snapshots.set(snapshot.id, snapshot),
    getJournal: async (id: string) => journals.get(id),
    putJournal: async (id: string, journal: Journal) => journals.set(id, journal),
    delete: async (id: string) => [snapshots.delete(id), journals.delete(id)],
    lock: async (id: string) => (locks.has(id) ? undefined : locks.add(id) && (() => void locks.delete(id))),
    close() {},
  };
  inMemory.set(files, shared);
  return { ...shared, tabNotes: memoryNotes() };
}

function memoryNotes(): Notes {
  const texts = new Map<string, string | undefined>();
  return { get: (key) => texts.get(key), set: (key, text) => Boolean(texts.set(key, text)) };
}
