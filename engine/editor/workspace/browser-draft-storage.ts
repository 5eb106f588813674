import { type IDBPDatabase, openDB } from 'idb';
import type { ProjectFiles } from '../core/project-files.js';
import type { DraftStorage, Notes } from './draft-storage.js';

const NAME = 'hazel-web-editor';
const STORE = 'drafts';

/** Snapshots and journals in IndexedDB, and notes in web storage. */
export function browserDraftStorage({ id: project }: ProjectFiles): DraftStorage {
  let opening: Promise<IDBPDatabase> | undefined;
  const forget = (): void => void (opening = undefined);
  const close = (): void => {
    opening?.then((database) => database.close(), forget);
    forget();
  };
  const open = async (): Promise<IDBPDatabase> => {
    const upgrade = (database: IDBPDatabase): unknown => database.createObjectStore(STORE);
    opening ??= openDB(NAME, 1, { upgrade, blocking: close, terminated: forget });
    opening.catch(forget);
    return opening;
  };
  const snapshotKey = (id: IDBValidKey): IDBValidKey => [project, 'snapshot', id];
  const journalKey = (id: string): IDBValidKey => [project, 'journal', id];
  return {
    notes: webNotes(() => localStorage, `${NAME}/${project}/`),
    tabNotes: webNotes(() => sessionStorage, `${NAME}/${project}/`),
    // An array sorts after every string.
    list: async () => (await open()).getAll(STORE, IDBKeyRange.bound(snapshotKey(''), snapshotKey([]))),
    put: async (snapshot) => (await open()).put(STORE, snapshot, snapshotKey(snapshot.id)),
    getJournal: async (id) => (await open()).get(STORE, journalKey(id)),
    putJournal: async (id, journal) => (await open()).put(STORE, journal, journalKey(id)),
    async delete(id) {
      const { store, done } = (await open()).transaction(STORE, 'readwrite');
      return Promise.all([store.delete(snapshotKey(id)), store.delete(journalKey(id)), done]);
    },
    lock: (id) =>
      new Promise((resolve) => {
        const hold = (lock: unknown): unknown =>
          lock ? new Promise<void>((unlock) => resolve(unlock)) : resolve(undefined);
        // A page that is not a secure context has no locks. Its drafts are then open to every tab.
        const goWithout = (): void => resolve(() => {});
        if (navigator.locks) navigator.locks.request(`${NAME}/${id}`, { ifAvailable: true }, hold).catch(goWithout);
        else goWithout();
      }),
    close,
  };
}

function webNotes(storageOf: () => Storage, prefix: string): Notes {
  return {
    get(key) {
      try {
        return storageOf().getItem(prefix + key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(key, text) {
      try {
        if (text === undefined) storageOf().removeItem(prefix + key);
        else storageOf().setItem(prefix + key, text);
        return true;
      } catch {
        return false;
      }
    },
  };
}
