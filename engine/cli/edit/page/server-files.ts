import type { ProjectFiles, ProjectNotice, StoredFile } from '../../../editor/index.js';
import type { PageSettings, ServerEvent } from '../protocol.js';

const RECONNECT_MS = 500;

/** The project's files, by way of the server of `hazel-web edit`. */
export class ServerFiles implements ProjectFiles {
  readonly url: string;
  readonly id: string;
  readonly #base: URL;
  readonly #codeVersion: string;

  /** @param base The URL of the page, which holds the token. */
  constructor(base: URL, { id, code }: PageSettings) {
    this.url = new URL('files/', base).href;
    this.id = id;
    this.#base = base;
    this.#codeVersion = code.version;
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
    let [codeVersion, isConnected] = [this.#codeVersion, true];
    let source: EventSource;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const setConnected = (value: boolean): void => {
      if (value !== isConnected) listener({ type: 'connection', isConnected: (isConnected = value) });
    };
    const connect = (): void => {
      source = new EventSource(new URL('events', this.#base));
      source.onopen = () => setConnected(true);
      // The browser's own reconnection ends for good after any refusal.
      source.onerror = () => {
        source.close();
        timer = setTimeout(connect, RECONNECT_MS);
        setConnected(false);
      };
      source.onmessage = ({ data }: MessageEvent<string>) => {
        const event = JSON.parse(data) as ServerEvent;
        if (event.type === 'files') return listener(event);
        if (event.code.version === codeVersion) return;
        codeVersion = event.code.version;
        listener({ type: 'code', error: event.code.error });
      };
    };
    connect();
    return () => {
      source.close();
      clearTimeout(timer);
    };
  }

  async #request<Answer>(address: string, options?: RequestInit): Promise<Answer> {
    const response = await fetch(new URL(address, this.#base), options).catch((cause: unknown) => {
      throw new Error('The editor\'s server does not answer. Start "hazel-web edit" again.', { cause });
    });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as Answer;
  }
}
