import { checkChoice, checkFunction, checkKeys, describe } from '../checks/checks.js';
import { isRecord } from '../checks/is-record.js';
import type { Application } from '../core/application.js';
import { checkApp } from '../core/check-app.js';
import { readValue } from '../core/external-inputs.js';
import { HeadlessWindow } from '../core/headless-window.js';
import { isReplaying } from '../core/replay-state.js';
import { Subscribers } from '../events/subscribers.js';
import { frozenCopy, matchesDefault, withDefaults } from './setting-values.js';
import { memoryStorage, SettingsFile, type SettingsProblem, type SettingsStorage } from './settings-file.js';

/** Options for a `SettingsStore`. */
export interface SettingsStoreOptions<Values> {
  /** Validators for what a default's type cannot express, such as a range or the items of a list. */
  checks?: { readonly [Key in keyof Values]?: (value: Values[Key]) => boolean };
  /** The default is `localStorage`. On a `HeadlessWindow` it is in-memory storage that lasts as long as the app. */
  storage?: SettingsStorage;
}

const memoryStorages = /* @__PURE__ */ new WeakMap<Application, SettingsStorage>();

/** Typed values that persist across page loads. A storage problem never throws, and never destroys stored data. */
export class SettingsStore<Values extends object> {
  readonly #app: Application;
  readonly #name: string;
  readonly #file: SettingsFile;
  readonly #defaults: Record<string, unknown>;
  readonly #checks: Map<string, (value: never) => boolean>;
  readonly #values: Map<string, unknown>;
  readonly #unsaved = new Set<string>();
  readonly #handlers = new Subscribers<keyof Values & string>();
  #problem: SettingsProblem | null = null;
  /**
   * The problem that kept the stored values from being read. A game that started from defaults must not overwrite them.
   */
  #readProblem: SettingsProblem | null = null;

  /** @param name Distinguishes this store from the others of the same origin. */
  constructor(app: Application, name: string, defaults: Values, options: SettingsStoreOptions<NoInfer<Values>> = {}) {
    checkApp('SettingsStore', app);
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

    const found = this.#recorded('', () => this.#file.read());
    if ('kind' in found) this.#readProblem = found;
    else {
      for (const key of this.#values.keys()) {
        const value = Object.hasOwn(found.values, key) ? this.#validate(key, found.values[key]) : undefined;
        if (value !== undefined) this.#values.set(key, value);
      }
    }
    this.#report('kind' in found ? found : this.#invalidValueProblem(found.values));
  }

  /**
   * The problem, if any, from opening the store or from the last save. Each problem is also logged once as a warning.
   */
  get problem(): SettingsProblem | undefined {
    return this.#problem ?? undefined;
  }

  /** Returns the saved value, or else the default. Arrays and objects are frozen, so `set` a changed copy. */
  get<Key extends keyof Values & string>(key: Key): Readonly<Values[Key]> {
    if (!this.#values.has(key)) checkChoice('settings.get: key', key, [...this.#values.keys()]);
    return this.#values.get(key) as Values[Key];
  }

  /** Changes a value and saves it at once. Returns false if the save failed; `get` still returns the new value. */
  set<Key extends keyof Values & string>(key: Key, value: Readonly<Values[Key]>): boolean {
    checkChoice('settings.set: key', key, [...this.#values.keys()]);
    const accepted = this.#validate(key, frozenCopy(`settings.set: "${key}"`, value));
    if (accepted === undefined) {
      throw new TypeError(
        `settings.set: "${key}" must be like its default, ${JSON.stringify(this.#defaults[key])}, and pass its check, but got ${JSON.stringify(value)}.`,
      );
    }
    this.#values.set(key, accepted);
    this.#unsaved.add(key);
    this.#save(undefined);
    const isSaved = !this.#unsaved.has(key);
    this.#handlers.emit(key);
    return isSaved;
  }

  /** Restores one default, or all of them. This is the only call that discards damaged data. */
  reset(key?: keyof Values & string): void {
    const all = [...this.#values.keys()] as (keyof Values & string)[];
    const keys = key === undefined ? all : [checkChoice('settings.reset: key', key, all)];
    for (const each of keys) {
      this.#values.set(each, this.#defaults[each]);
      this.#unsaved.delete(each);
    }
    if (key !== undefined) this.#save(key);
    else {
      const problem = this.#recorded(':save', () => this.#write({}));
      if (!problem) this.#readProblem = null;
      this.#report(problem);
    }
    for (const each of keys) this.#handlers.emit(each);
  }

  /** Runs `handler` after each `set` and `reset`. Returns a function that unsubscribes. */
  onChange(handler: (key: keyof Values & string) => void): () => void {
    checkFunction('settings.onChange: handler', handler);
    return this.#handlers.add(handler);
  }

  /** Saves the unsaved values. The item is read again first, to keep the keys of other tabs and other game versions. */
  #save(discarded: string | undefined): void {
    const { saved, problem } = this.#recorded(':save', () => {
      const found = this.#readProblem ?? this.#file.read();
      if ('kind' in found) return { saved: [], problem: found };
      const kept = Object.fromEntries(Object.entries(found.values).filter(([key]) => key !== discarded));
      const keys = [...this.#unsaved].filter((key) => !this.#isInvalid(key, kept));
      const writeProblem = this.#write({
        ...kept,
        ...Object.fromEntries(keys.map((key) => [key, this.#values.get(key)])),
      });
      return { saved: writeProblem ? [] : keys, problem: writeProblem ?? this.#invalidValueProblem(kept) };
    });
    for (const key of saved) this.#unsaved.delete(key);
    this.#report(problem);
  }

  #write(values: Record<string, unknown>): SettingsProblem | null {
    return isReplaying(this.#app) ? null : this.#file.write(values);
  }

  /** Returns the value as `get` would return it, or undefined if the value is not valid for the key. */
  #validate(key: string, value: unknown): unknown {
    const defaultValue = this.#defaults[key];
    if (!matchesDefault(value, defaultValue)) return undefined;
    try {
      const complete = frozenCopy(key, withDefaults(value, defaultValue));
      return (this.#checks.get(key)?.(complete as never) ?? !this.#checks.has(key)) ? complete : undefined;
    } catch {
      return undefined; // A check may throw on stored data of the wrong shape.
    }
  }

  #isInvalid(key: string, stored: Record<string, unknown>): boolean {
    return Object.hasOwn(stored, key) && this.#validate(key, stored[key]) === undefined;
  }

  #invalidValueProblem(stored: Record<string, unknown>): SettingsProblem | null {
    const key = [...this.#values.keys()].find((each) => this.#isInvalid(each, stored));
    if (key === undefined) return null;
    return this.#file.problem(
      'damaged',
      `the stored "${key}" is not a valid value. Call reset("${key}") to discard it`,
    );
  }

  #recorded<Value>(suffix: string, read: () => Value): Value {
    return readValue(this.#app, `settings:${this.#name}${suffix}`, read);
  }

  #report(problem: SettingsProblem | null): void {
    if (problem && problem.message !== this.#problem?.message) this.#app.engineLog.warn(problem.message);
    this.#problem = problem;
  }
}

function storageOf(app: Application): SettingsStorage {
  if (!(app.window instanceof HeadlessWindow)) return localStorage;
  const memory = memoryStorages.get(app) ?? memoryStorage();
  memoryStorages.set(app, memory);
  return memory;
}
