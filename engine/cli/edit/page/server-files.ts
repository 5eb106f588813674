import type { ProjectFiles, ProjectNotice, StoredFile } from '../../../editor/index.js';
import type { Changes, PageSettings } from '../protocol.js';

/** The pause between two requests for changes. */
const POLL_MS = 250;
/** A server that is suspended, as by Ctrl+Z, accepts a request and never answers it. */
const TIMEOUT_MS = 20_000;

/** The project's files, by way of the server of `hazel-web edit`. */
export class ServerFiles implements ProjectFiles {
  readonly url: string;
  readonly id: string;
  readonly #base: URL;
  readonly #settings: PageSettings;

  /** @param base The URL of the page, which holds the token. */
  constructor(base: URL, settings: PageSettings) {
    this.url = new URL('files/', base).href;
    this.id = settings.id;
    this.#base = base;
    this.#settings = settings;
  }

  list(): Promise<readonly string[]> {
    return this.#request('list');
  }

  async read(path: string): Promise<StoredFile | undefined> {
    return (await this.#request<{ file?: StoredFile }>(`text?${new URLSearchParams({ path })}`)).file;
  }

  async write(path: string, text: string, expected: string | undefined): Promise<string | undefined> {
    const query = new URLSearchParams(expected === undefined ? { path } : { path, expected });
    return (await this.#request<{ version?: string }>(`text?${query}`, { method: 'PUT', body: text })).version;
  }

  watch(listener: (notice: ProjectNotice) => void): () => void {
    const controller = new AbortController();
    // A listener that throws must not end the loop.
    void this.#followChanges((notice) => queueMicrotask(() => listener(notice)), controller.signal);
    return () => controller.abort();
  }

  async #followChanges(listener: (notice: ProjectNotice) => void, signal: AbortSignal): Promise<void> {
    let { cursor, code } = this.#settings;
    let isConnected = true;
    const setConnected = (value: boolean): void => {
      if (value !== isConnected) listener({ type: 'connection', isConnected: (isConnected = value) });
    };
    for (;;) {
      // A request that names no run is answered at once, which shows that the server is back.
      const query = isConnected ? `run=${cursor.run}&count=${cursor.count}` : '';
      const changes = await this.#request<Changes>(`changes?${query}`, { signal }).catch(() => undefined);
      if (signal.aborted) return;
      // After a lost connection the editor checks every file, as it must after a restart that it has not noticed.
      if (changes?.cursor.run !== cursor.run) setConnected(false);
      if (changes) {
        setConnected(true);
        if (changes.paths.length > 0) listener({ type: 'files', paths: changes.paths });
        if (changes.code.version !== code.version) listener({ type: 'code', error: changes.code.error });
        ({ cursor, code } = changes);
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  async #request<Answer>(address: string, options?: RequestInit): Promise<Answer> {
    // The browser's cache would make one tab's request wait for the same one from another.
    const init: RequestInit = { cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS), ...options };
    const response = await fetch(new URL(address, this.#base), init).catch((cause: unknown) => {
      throw new Error('The editor\'s server does not answer. Start "hazel-web edit" again.', { cause });
    });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as Answer;
  }
}
