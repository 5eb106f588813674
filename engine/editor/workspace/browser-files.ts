import { type IDBPDatabase, openDB } from 'idb';
import { checkKeys, describe } from '../../checks/checks.js';
import { Subscribers } from '../../events/subscribers.js';
import { checksumOf } from '../../saves/canonical-json.js';
import type { ProjectFiles, ProjectNotice, StoredFile } from '../core/project-files.js';
import { urlOfPath } from './project-paths.js';

/** Options for `browserFiles`. */
export interface BrowserFilesOptions {
  /** The project's folder on the site. It may be relative to the page. */
  readonly url: string | URL;
  /** Every file of the project, from that folder. */
  readonly paths: readonly string[];
  /** Tells projects apart in the browser's storage. The default is the folder's absolute URL. */
  readonly id?: string;
}

/** The files of a project on a static site, with the user's saves over them. */
export interface BrowserFiles extends ProjectFiles {
  /** Deletes all that was saved, so that the site's files show again. Unsaved changes in an editor stay. */
  reset(): Promise<void>;
}

const NAME = 'hazel-web-files';
const STORE = 'files';

const fileOf = (text: string): StoredFile => ({ text, version: `${text.length}-${checksumOf(text)}` });

/** Project files for a site with no server. They are fetched from under `url`, and saved in the browser's IndexedDB. */
export function browserFiles(options: BrowserFilesOptions): BrowserFiles {
  checkOptions(options);
  const url = new URL(options.url, document.baseURI).href.replace(/\/?([?#].*)?$/, '/');
  const [{ id = url }, paths] = [options, new Set(options.paths)];
  const notices = new Subscribers<ProjectNotice>();
  const channelName = `${NAME}/${id}`;
  /** An array sorts after every string. */
  const allKeys = (): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);
  /** A browser that refuses its storage can still show the site's files. */
  const savedPaths = async (): Promise<string[]> =>
    (await withDatabase((database) => database.getAllKeys(STORE, allKeys()), [])).map((key) => (key as string[])[1]);

  async function readOriginal(path: string): Promise<StoredFile | undefined> {
    if (!paths.has(path)) return undefined;
    const response = await fetch(urlOfPath(url, path));
    if (response.ok) return fileOf(await response.text());
    if (response.status === 404) return undefined;
    throw new Error(`${path} could not be fetched: the server answered ${response.status}.`);
  }

  function tellOtherTabs(changed: readonly string[]): void {
    const channel = new BroadcastChannel(channelName);
    channel.postMessage(changed);
    channel.close();
  }

  const read = async (path: string): Promise<StoredFile | undefined> =>
    (await withDatabase((database) => database.get(STORE, [id, path]), null)) ?? readOriginal(path);

  return {
    url,
    id,
    list: async () => [...new Set([...paths, ...(await savedPaths())])].sort(),
    read,
    async write(path, text, expected) {
      const [before, file] = [await read(path), fileOf(text)];
      if (before?.version !== expected) return undefined;
      const isWritten = await withDatabase(async (database) => {
        const { store, done } = database.transaction(STORE, 'readwrite');
        // Another tab may have saved since the read above.
        const put = async (): Promise<unknown> => {
          const saved: StoredFile | undefined = await store.get([id, path]);
          return (!saved || saved.version === expected) && store.put(file, [id, path]);
        };
        return (await Promise.all([put(), done]))[0];
      });
      if (isWritten) tellOtherTabs([path]);
      return isWritten ? file.version : undefined;
    },
    watch(listener) {
      const [channel, unsubscribe] = [new BroadcastChannel(channelName), notices.add(listener)];
      channel.addEventListener('message', ({ data }) => listener({ type: 'files', paths: data }));
      return () => {
        channel.close();
        unsubscribe();
      };
    },
    async reset() {
      const changed = await savedPaths();
      await withDatabase((database) => database.delete(STORE, allKeys()));
      notices.emit({ type: 'files', paths: changed });
      tellOtherTabs(changed);
    },
  };
}

/** Opens the database for one piece of work. If it cannot be opened, the result is the `fallback`, if there is one. */
async function withDatabase<Result>(
  work: (database: IDBPDatabase) => Promise<Result>,
  fallback?: Result,
): Promise<Result> {
  let database: IDBPDatabase;
  try {
    database = await openDB(NAME, 1, { upgrade: (created) => void created.createObjectStore(STORE) });
  } catch (error) {
    if (fallback === undefined) throw error;
    return fallback;
  }
  return work(database).finally(() => database.close());
}

function checkOptions(options: BrowserFilesOptions): void {
  const fail = (key: string, expected: string, value: unknown): never => {
    throw new TypeError(`browserFiles: ${key} must be ${expected}, but got ${describe(value)}.`);
  };
  checkKeys('browserFiles', options, ['url', 'paths', 'id']);
  const { url, paths, id = '' } = options;
  if (typeof url !== 'string' && !(url instanceof URL)) fail('url', "the URL of the project's folder", url);
  if (!Array.isArray(paths) || paths.some((path) => typeof path !== 'string')) fail('paths', 'a list of paths', paths);
  if (typeof id !== 'string') fail('id', 'text', id);
  if (typeof document === 'undefined') throw new Error('browserFiles: there is no page here. Use it in a browser.');
}
