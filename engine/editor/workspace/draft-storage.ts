import { type IDBPDatabase, openDB } from 'idb';
import type { ProjectFiles } from '../core/project-files.js';
import type { Snapshot } from './draft.js';

/** Small texts that are written at once, so that a page which is closing or crashes next has kept them. */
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
  delete(id: string): Promise<unknown>;
  /** Resolves to a function that unlocks, or to undefined if another editor holds the draft. */
  lock(id: string): Promise<(() => void) | undefined>;
  close(): void;
}

const NAME = 'hazel-web-editor';
const STORE = 'drafts';

/** Snapshots in IndexedDB, and notes in web storage. */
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
  return {
    notes: webNotes(() => localStorage, `${NAME}/${project}/`),
    tabNotes: webNotes(() => sessionStorage, `${NAME}/${project}/`),
    // An array sorts after every string.
    list: async () => (await open()).getAll(STORE, IDBKeyRange.bound([project], [project, []])),
    put: async (snapshot) => (await open()).put(STORE, snapshot, [project, snapshot.id]),
    delete: async (id) => (await open()).delete(STORE, [project, id]),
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

const inMemory = new WeakMap<ProjectFiles, Omit<DraftStorage, 'tabNotes'>>();

/** For editors with no page. Those that are given the same `files` share their drafts, as tabs do. */
export function memoryDraftStorage(files: ProjectFiles): DraftStorage {
  const [snapshots, locks] = [new Map<string, Snapshot>(), new Set<string>()];
  const shared = inMemory.get(files) ?? {
    notes: memoryNotes(),
    list: async () => [...snapshots.values()],
    put: async (snapshot: Snapshot) => snapshots.set(snapshot.id, snapshot),
    delete: async (id: string) => snapshots.delete(id),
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
