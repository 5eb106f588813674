import type { Asset } from '../../assets/asset.js';
import { loaderOf } from '../../assets/loader.js';
import type { Loading } from '../../assets/loading.js';
import { Subscribers } from '../../events/subscribers.js';
import { resolveUrl } from '../../formats/common/paths.js';
import { SCENE_TYPE } from '../../scene-files/scene-data.js';
import { frameOfLink, optionsOfLink } from '../../schema/asset-links.js';
import type { AssetLink } from '../../schema/json.js';
import { messageOf } from '../../schema/value-error.js';
import type { EditorContext } from '../core/editor-context.js';

export type AssetState =
  | { readonly state: 'loading' }
  | { readonly state: 'loaded'; readonly value: unknown }
  | { readonly state: 'failed'; readonly reason: string };

interface Entry {
  readonly loading: Loading<{ value: Asset<unknown> }>;
  readonly url: string;
  result: AssetState;
}

/** The assets that the editor has loaded for the viewport and for thumbnails. */
export class AssetLibrary {
  /** Gives the URLs of files that have arrived, failed or changed. Ask `get` again for those. */
  readonly changes = new Subscribers<ReadonlySet<string>>();
  readonly #context: EditorContext;
  readonly #entries = new Map<string, Entry>();
  /** Counts the reloads, so that the loader's cache gives no old copy. */
  #version = 0;

  constructor(context: EditorContext) {
    this.#context = context;
  }

  /** The value or the frame that a link in the file at `base` names. The first call starts to load the file. */
  get(link: AssetLink, base: string): AssetState {
    try {
      const schema = this.#context.schemas.assets.get(link.$asset);
      if (!schema) return { state: 'failed', reason: `The project has no asset type "${link.$asset}".` };
      // Loading a scene file would need the game's classes, and nothing in edit mode shows one.
      if (schema.type === SCENE_TYPE) return { state: 'loaded', value: undefined };
      const [url, options] = [resolveUrl(base, link.address), optionsOfLink(link, schema)];
      const key = JSON.stringify([schema.type, url, options]);
      const { result } = this.#entries.get(key) ?? this.#load(key, url, schema.load(url, options as never));
      return result.state === 'loaded' ? { state: 'loaded', value: frameOfLink(link, schema, result.value) } : result;
    } catch (error) {
      return { state: 'failed', reason: messageOf(error) };
    }
  }

  /** Like `get`, but it waits until the file has loaded or failed. */
  settled(link: AssetLink, base: string): Promise<AssetState> {
    return new Promise((resolve) => {
      const check = (): void => {
        const result = this.get(link, base);
        if (result.state === 'loading') return;
        stop();
        resolve(result);
      };
      const stop = this.changes.add(check);
      check();
    });
  }

  /** Drops every asset, because an atlas or a map may depend on any file that has changed. */
  reload(): void {
    const entries = [...this.#entries.values()];
    this.#entries.clear();
    this.#version++;
    this.changes.emit(new Set(entries.map(({ url }) => url)));
    for (const { loading } of entries) loading.unload();
  }

  #load(key: string, url: string, asset: Asset<unknown>): Entry {
    const { app, commands } = this.#context;
    const loading = loaderOf(app).load({ value: asset }, this.#version > 0 ? { version: this.#version } : {});
    const entry: Entry = { loading, url, result: { state: 'loading' } };
    this.#entries.set(key, entry);
    const settle = (result: AssetState): void => {
      if (this.#entries.get(key) !== entry || app.isClosed) return;
      entry.result = result;
      this.changes.emit(new Set([url]));
    };
    commands.track(
      loading.then(
        ({ value }) => settle({ state: 'loaded', value }),
        (error) => settle({ state: 'failed', reason: loading.errors[0]?.reason ?? messageOf(error) }),
      ),
    );
    return entry;
  }
}
