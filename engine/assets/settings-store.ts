import mitt from 'mitt';
import { checkChoice, checkFunction, checkKeys, describe } from '../checks/checks.js';
import { Application } from '../core/application.js';
import { HeadlessWindow } from '../core/headless-window.js';
import { completed, frozenCopy, isLike, isRecord } from './setting-values.js';
import { memoryStorage, SettingsFile, type SettingsProblem, type SettingsStorage } from './settings-file.js';

/** Options for a `SettingsStore`. */
export interface SettingsStoreOptions<Values> {
  /** Tests for what a default's kind cannot say, such as a range or the items of a list. */
  checks?: { readonly [Key in keyof Values]?: (value: Values[Key]) => boolean };
  /** By default `localStorage`, or on a `HeadlessWindow` memory that lasts as long as the app. */
  storage?: SettingsStorage;
}

const memories = /* @__PURE__ */ new WeakMap<Application, SettingsStorage>();

/** Typed values that outlast the page. Trouble with the storage never throws, and never costs what is stored. */
export class SettingsStore<Values extends object> {
  readonly #app: Application;
  readonly #name: string;
  readonly #file: SettingsFile;
  readonly #defaults: Record<string, unknown>;
  readonly #checks: Map<string, (value: never) => boolean>;
  readonly #values: Map<string, unknown>;
  readonly #unsaved = new Set<string>();
  readonly #notices = mitt<{ change: keyof Values & string }>();
  #problem: SettingsProblem | null = null;
  /** Why the stored values were never seen. A game that began from its defaults must not save over them. */
  #unread: SettingsProblem | null = null;

  /** @param name Tells this store from the others of the same origin. */
  constructor(app: Application, name: string, defaults: Values, options: SettingsStoreOptions<NoInfer<Values>> = {}) {
    if (!(app instanceof Application))
      throw new TypeError(
        `SettingsStore: expected an Application, but got ${describe(app)}. In a layer, pass this.app.`,
      );
    if (typeof name !== 'string' || name === '')
      throw new TypeError(`SettingsStore: expected a name, such as that of the game, but got ${describe(name)}.`);
    if (!isRecord(defaults))
      throw new TypeError(`SettingsStore: expected defaults such as { volume: 1 }, but got ${describe(defaults)}.`);
    checkKeys('SettingsStore', options, ['checks', 'storage']);
    checkKeys('SettingsStore: checks', options.checks ?? {}, Object.keys(defaults));
    this.#app = app;
    this.#name = name;
    this.#file = new SettingsFile(name, () => options.storage ?? storageOf(app));
    this.#defaults = frozenCopy('SettingsStore: a default', defaults) as Record<string, unknown>;
    this.#checks = new Map(Object.entries(options.checks ?? {}));
    this.#values = new Map(Object.entries(this.#defaults));

    const found = this.#witnessed('', () => this.#file.read());
    if ('kind' in found) this.#unread = found;
    else {
      for (const key of this.#values.keys()) {
        const value = Object.hasOwn(found.values, key) ? this.#accept(key, found.values[key]) : undefined;
        if (value !== undefined) this.#values.set(key, value);
      }
    }
    this.#report('kind' in found ? found : this.#misfitIn(found.values));
  }

  /** What went wrong in opening the store or in the last save, if anything. Each is also logged once, as a warning. */
  get problem(): SettingsProblem | undefined {
    return this.#problem ?? undefined;
  }

  /** The saved value, or else the default. Arrays and objects are frozen: `set` a changed copy. */
  get<Key extends keyof Values & string>(key: Key): Readonly<Values[Key]> {
    if (!this.#values.has(key)) checkChoice('settings.get: key', key, [...this.#values.keys()]);
    return this.#values.get(key) as Values[Key];
  }

  /** Changes a value and saves it at once. False means that it could not be saved; `get` gives it all the same. */
  set<Key extends keyof Values & string>(key: Key, value: Readonly<Values[Key]>): boolean {
    checkChoice('settings.set: key', key, [...this.#values.keys()]);
    const accepted = this.#accept(key, frozenCopy(`settings.set: "${key}"`, value));
    if (accepted === undefined) {
      throw new TypeError(
        `settings.set: "${key}" must be like its default, ${JSON.stringify(this.#defaults[key])}, and pass its check, but got ${JSON.stringify(value)}.`,
      );
    }
    this.#values.set(key, accepted);
    this.#unsaved.add(key);
    this.#save(undefined);
    const isSaved = !this.#unsaved.has(key);
    this.#notices.emit('change', key);
    return isSaved;
  }

  /** Goes back to one default, or to all of them. This is the one call that discards damaged data. */
  reset(key?: keyof Values & string): void {
    const all = [...this.#values.keys()] as (keyof Values & string)[];
    const keys = key === undefined ? all : [checkChoice('settings.reset: key', key, all)];
    for (const each of keys) {
      this.#values.set(each, this.#defaults[each]);
      this.#unsaved.delete(each);
    }
    if (key !== undefined) this.#save(key);
    else {
      const problem = this.#witnessed(':save', () => this.#write({}));
      if (!problem) this.#unread = null;
      this.#report(problem);
    }
    for (const each of keys) this.#notices.emit('change', each);
  }

  /** Runs `handler` after each `set` and `reset`. Returns a function that stops it. */
  onChange(handler: (key: keyof Values & string) => void): () => void {
    checkFunction('settings.onChange: handler', handler);
    let isListening = true;
    const listener = (key: keyof Values & string): void => (isListening ? handler(key) : undefined);
    this.#notices.on('change', listener);
    return () => {
      isListening = false;
      this.#notices.off('change', listener);
    };
  }

  /** Reads the item afresh, to keep the keys of other tabs and of other versions of the game. */
  #save(discarded: string | undefined): void {
    const { saved, problem } = this.#witnessed(':save', () => {
      const found = this.#unread ?? this.#file.read();
      if ('kind' in found) return { saved: [], problem: found };
      const kept = Object.fromEntries(Object.entries(found.values).filter(([key]) => key !== discarded));
      const keys = [...this.#unsaved].filter((key) => !this.#isMisfit(key, kept));
      const refusal = this.#write({ ...kept, ...Object.fromEntries(keys.map((key) => [key, this.#values.get(key)])) });
      return { saved: refusal ? [] : keys, problem: refusal ?? this.#misfitIn(kept) };
    });
    for (const key of saved) this.#unsaved.delete(key);
    this.#report(problem);
  }

  #write(values: Record<string, unknown>): SettingsProblem | null {
    return this.#app._externalInputs?.isReplaying ? null : this.#file.write(values);
  }

  /** The value as `get` would give it, or undefined if it does not suit the key. */
  #accept(key: string, value: unknown): unknown {
    const model = this.#defaults[key];
    if (!isLike(value, model)) return undefined;
    try {
      const whole = frozenCopy(key, completed(value, model));
      return (this.#checks.get(key)?.(whole as never) ?? !this.#checks.has(key)) ? whole : undefined;
    } catch {
      return undefined; // A check may trip over stored data of the wrong shape.
    }
  }

  #isMisfit(key: string, stored: Record<string, unknown>): boolean {
    return Object.hasOwn(stored, key) && this.#accept(key, stored[key]) === undefined;
  }

  #misfitIn(stored: Record<string, unknown>): SettingsProblem | null {
    const key = [...this.#values.keys()].find((each) => this.#isMisfit(each, stored));
    if (key === undefined) return null;
    return this.#file.problem(
      'damaged',
      `the stored "${key}" is not a valid value. Call reset("${key}") to discard it`,
    );
  }

  #witnessed<Value>(suffix: string, look: () => Value): Value {
    return this.#app._externalInputs
      ? this.#app._externalInputs.readValue(`settings:${this.#name}${suffix}`, look)
      : look();
  }

  #report(problem: SettingsProblem | null): void {
    if (problem && problem.message !== this.#problem?.message) this.#app.engineLog.warn(problem.message);
    this.#problem = problem;
  }
}

function storageOf(app: Application): SettingsStorage {
  if (!(app.window instanceof HeadlessWindow)) return localStorage;
  const memory = memories.get(app) ?? memoryStorage();
  memories.set(app, memory);
  return memory;
}
