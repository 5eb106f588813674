import { isRecord } from '../checks/is-record.js';

/** Where settings are kept: the part of `localStorage` that a store uses. */
export interface SettingsStorage {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
  removeItem(key: string): void;
}

/** The reason why settings were not read, or are not being saved. */
export interface SettingsProblem {
  /** The kind of problem. `newer` means that a later release of the engine wrote the settings. */
  readonly kind: 'blocked' | 'full' | 'damaged' | 'newer';
  /** A sentence that says what is wrong. */
  readonly message: string;
}

/** Every later release must go on reading this version. */
const VERSION = 1;
const FORMAT = 'hazel-web-settings';

/** Reads and writes one store's item in the storage. No method throws. */
export class SettingsFile {
  readonly #key: string;

  /** `storage` is a function because merely accessing `localStorage` throws where storage is blocked. */
  constructor(
    private readonly name: string,
    private readonly storage: () => SettingsStorage,
  ) {
    this.#key = `hazel-web:settings:${name}`;
  }

  read(): { values: Record<string, unknown> } | SettingsProblem {
    let text: string | null;
    try {
      text = this.storage().getItem(this.#key) ?? null;
    } catch (error) {
      return this.#storageProblem(error);
    }
    if (text === null) return { values: {} };
    const { format, version, values } = parse(text);
    if (format === FORMAT && version === VERSION && isRecord(values)) return { values };
    return format === FORMAT && typeof version === 'number' && version > VERSION
      ? this.problem('newer', `they were saved in version ${version} of the format, and this release reads ${VERSION}`)
      : this.problem('damaged', `the item "${this.#key}" is damaged. Call reset() to discard it`);
  }

  /** Writes the values, or removes the item if there are none. */
  write(values: Record<string, unknown>): SettingsProblem | null {
    try {
      if (Object.keys(values).length === 0) this.storage().removeItem(this.#key);
      else this.storage().setItem(this.#key, JSON.stringify({ format: FORMAT, version: VERSION, values }));
      return null;
    } catch (error) {
      return this.#storageProblem(error);
    }
  }

  problem(kind: SettingsProblem['kind'], cause: string): SettingsProblem {
    return {
      kind,
      message: `Settings "${this.name}": ${cause}. What is stored is left as it is, and changes to it last until the app closes.`,
    };
  }

  #storageProblem(error: unknown): SettingsProblem {
    return /quota/i.test(String((error as Error | undefined)?.name))
      ? this.problem('full', 'the storage is full')
      : this.problem('blocked', 'the browser does not allow storage here');
  }
}

function parse(text: string): Record<string, unknown> {
  try {
    const data: unknown = JSON.parse(text);
    return isRecord(data) ? data : {};
  } catch {
    return {};
  }
}

export function memoryStorage(): SettingsStorage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
  };
}
