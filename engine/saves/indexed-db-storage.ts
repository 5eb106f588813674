// Each call opens a connection of its own and closes it. So a connection that the browser closed is never used again,
// none holds up another tab's upgrade, and a closed app has none to release.
import { type IDBPDatabase, type IDBPObjectStore, wrap } from 'idb';
import { SaveError } from './save-error.js';
import type { SaveStorage, StoredSave } from './save-storage.js';

const DATABASE_VERSION = 1;
const STORES = ['headers', 'data'];
/** Opening waits without end behind another page's blocked upgrade. This is shorter than a replay's wait for a result. */
const OPEN_TIMEOUT_MS = 10_000;

type Store<Mode extends IDBTransactionMode> = IDBPObjectStore<unknown, string[], string, Mode>;

export const indexedDbStorage: SaveStorage = {
  list: (game) =>
    transact(game, 'readonly', async (headers, data) => {
      const [slots, texts, dataSlots] = await Promise.all([headers.getAllKeys(), headers.getAll(), data.getAllKeys()]);
      const found = new Map(slots.map((slot, index) => [slot, textOf(texts[index])]));
      const withData = new Set(dataSlots);
      // A slot that has only one of its two parts is listed with an empty header, which counts as damage.
      const names = [...slots, ...dataSlots].filter((slot) => typeof slot === 'string');
      return new Map(names.map((slot) => [slot, withData.has(slot) ? (found.get(slot) ?? '') : '']));
    }),

  read: (game, slot) => transact(game, 'readonly', (headers, data) => readSlot(headers, data, slot)),

  write: (game, slot, save, guard) =>
    transact(game, 'readwrite', async (headers, data) => {
      const old = guard && (await readSlot(headers, data, slot));
      if (old) guard(old);
      await data.put(save.data, slot);
      await headers.put(save.header, slot);
    }),

  remove: (game, slot) =>
    transact(game, 'readwrite', async (headers, data) => {
      await data.delete(slot);
      await headers.delete(slot);
    }),
};

/** Runs `work` as one transaction, and resolves when that is on the disk. If `work` fails, none of it takes effect. */
async function transact<Mode extends 'readonly' | 'readwrite', Result>(
  game: string,
  mode: Mode,
  work: (headers: Store<Mode>, data: Store<Mode>) => Promise<Result>,
): Promise<Result> {
  const database = await open(game);
  try {
    checkLayout(database, mode);
    const transaction = database.transaction(STORES, mode, { durability: 'strict' });
    const [headers, data] = STORES.map((store) => transaction.objectStore(store));
    const working = work(headers, data).catch((error: unknown) => {
      try {
        transaction.abort();
      } catch {
        // The failure has aborted the transaction already.
      }
      throw error;
    });
    const [worked, committed] = await Promise.allSettled([working, transaction.done]);
    // When the browser aborts a transaction, only the transaction's own error tells why.
    if (worked.status === 'rejected') throw transaction.error ?? worked.reason;
    if (committed.status === 'rejected') throw committed.reason;
    return worked.value;
  } finally {
    database.close();
  }
}

/** Asks for no version, so that a database of a later release opens as it is. */
function open(game: string): Promise<IDBPDatabase> {
  const request = indexedDB.open(`hazel-web:saves:${game}`);
  request.onupgradeneeded = () => {
    for (const store of STORES) request.result.createObjectStore(store);
  };
  // Chromium never frees a request that still has a handler, and `openDB` does not remove its own.
  const opening = (wrap(request) as Promise<IDBPDatabase>).finally(() => (request.onupgradeneeded = null));
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new SaveError('blocked', "The storage does not answer. Close the game's other tabs."));
      opening.then((database) => database.close(), reject);
    }, OPEN_TIMEOUT_MS);
    void opening.then(resolve, reject).then(() => clearTimeout(timer));
  });
}

/** A later release's database may be read while it has the stores, so that its saves can be exported. It is never written. */
function checkLayout({ version, objectStoreNames }: IDBPDatabase, mode: IDBTransactionMode): void {
  const hasStores = STORES.every((store) => objectStoreNames.contains(store));
  if (version > DATABASE_VERSION && !(hasStores && mode === 'readonly'))
    throw new SaveError('newer', `The database has version ${version}, and this release uses ${DATABASE_VERSION}.`);
  if (!hasStores) throw new SaveError('damaged', "The database lacks its stores. Clear the site's data.");
}

async function readSlot<Mode extends IDBTransactionMode>(
  headers: Store<Mode>,
  data: Store<Mode>,
  slot: string,
): Promise<StoredSave | undefined> {
  const parts: unknown[] = await Promise.all([headers.get(slot), data.get(slot)]);
  return parts.every((part) => part === undefined) ? undefined : { header: textOf(parts[0]), data: textOf(parts[1]) };
}

/** Other code may have put any value in a store. As much of it as JSON can hold is kept for an export. */
function textOf(value: unknown): string {
  try {
    return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  } catch {
    return '';
  }
}
