import { checkBoolean, checkFunction, checkKeys, describe } from '../checks/checks.js';
import type { Application } from '../core/application.js';
import { checkApp } from '../core/check-app.js';
import { HeadlessWindow } from '../core/headless-window.js';
import type { FileContent } from '../formats/common/text.js';
import { indexedDbStorage } from './indexed-db-storage.js';
import { type Outcome, queueOf } from './request-queue.js';
import { SaveCodec, type SaveStoreOptions } from './save-codec.js';
import { failureOf, SaveError } from './save-error.js';
import { copyFile } from './save-file.js';
import { readHeader } from './save-header.js';
import { infoOf, listedInfoOf, type SaveInfo, type UnloadableSaveInfo } from './save-info.js';
import { SaveRequest } from './save-request.js';
import { MemorySaveStorage, type SaveStorage, type StoredSave } from './save-storage.js';
import { SlotAccess } from './slot-access.js';

/** Options for a call that writes a slot. */
export interface SaveOptions {
  /** True replaces even a save that cannot be loaded, such as a damaged or newer one. Ask the player first. */
  overwrite?: boolean;
}

const MAX_NAME_LENGTH = 200;

const memoryStorages = /* @__PURE__ */ new WeakMap<Application, SaveStorage>();
/** The time of the last save on each storage. Times only rise, so the latest of two quick saves can be told. */
const lastTimes = /* @__PURE__ */ new WeakMap<SaveStorage, number>();

/** A game's saves, in named slots. Calls take effect in call order, and one that fails changes nothing. */
export class SaveStore<Data, Summary = undefined> {
  readonly #app: Application;
  readonly #name: string;
  readonly #storage: SaveStorage;
  readonly #codec: SaveCodec<Data, Summary>;
  readonly #slots: SlotAccess<Data, Summary>;

  /** @param name Names the game, in the origin's storage and in exported files. Never change it. */
  constructor(app: Application, name: string, options: SaveStoreOptions<Data, Summary> = {}) {
    this.#app = checkApp('SaveStore', app);
    this.#name = checkName("SaveStore: the game's name", name);
    checkKeys('SaveStore', options, ['version', 'migrations', 'check', 'summary', 'storage']);
    this.#codec = new SaveCodec(name, options);
    this.#storage = options.storage ?? storageOf(app);
    for (const method of ['list', 'read', 'write', 'remove'] as const)
      checkFunction(`SaveStore: storage.${method}`, Reflect.get(Object(this.#storage), method));
    this.#slots = new SlotAccess(name, this.#storage, this.#codec);
  }

  /** Saves the data as it is at this call. Throws, with the path, for a value that would not come back the same. */
  save(slot: string, data: Data, options: SaveOptions = {}): SaveRequest<SaveInfo<Summary>> {
    this.#checkSlot('save', slot);
    const overwrite = flagOf('saves.save', options, 'overwrite');
    const time = Math.max(Date.now(), (lastTimes.get(this.#storage) ?? -1) + 1);
    const save = this.#codec.encode(data, time);
    lastTimes.set(this.#storage, time);
    const write = (): Promise<string> => this.#slots.write(slot, save, overwrite);
    return this.#request('save', slot, write, (header) => infoOf(slot, readHeader(header)));
  }

  /** Gives a new copy of the slot's data, migrated to the present version, or undefined if the slot is empty. */
  load(slot: string): SaveRequest<Data | undefined> {
    this.#checkSlot('load', slot);
    const read = (): Promise<StoredSave | undefined> => this.#storage.read(this.#name, slot);
    return this.#request('load', slot, read, (save) => (save ? this.#codec.decode(save) : undefined));
  }

  /** Lists the slots in use, by name. It reads only headers, unless `verify` asks it to try loading each save. */
  list(options: { verify?: boolean } = {}): SaveRequest<(SaveInfo<Summary> | UnloadableSaveInfo)[]> {
    const verify = flagOf('saves.list', options, 'verify');
    return this.#request(
      'list',
      undefined,
      () => this.#slots.list(verify),
      (slots) => slots.map((slot) => listedInfoOf(slot, (header) => this.#codec.checkVersion(header))),
    );
  }

  /** Empties the slot, whatever it holds. */
  remove(slot: string): SaveRequest<void> {
    this.#checkSlot('remove', slot);
    const remove = (): Promise<null> => this.#storage.remove(this.#name, slot).then(() => null);
    return this.#request('remove', slot, remove, () => undefined);
  }

  /** Gives the slot's save as text for a file. It is not migrated, and it may be damaged or newer. */
  export(slot: string): SaveRequest<string> {
    this.#checkSlot('export', slot);
    return this.#request('export', slot, () => this.#slots.export(slot), String);
  }

  /** Stores an exported save in the slot, if it is whole and this game can load it. */
  import(slot: string, file: FileContent | Blob, options: SaveOptions = {}): SaveRequest<SaveInfo<Summary>> {
    this.#checkSlot('import', slot);
    const overwrite = flagOf('saves.import', options, 'overwrite');
    if (typeof file !== 'string' && ![Uint8Array, ArrayBuffer, Blob].some((type) => file instanceof type))
      throw new TypeError(`saves.import: expected a File, or its bytes or text, but got ${describe(file)}.`);
    const copy = copyFile(file);
    const write = (): Promise<string> => this.#slots.import(slot, copy, overwrite);
    return this.#request('import', slot, write, (header) => infoOf(slot, readHeader(header)));
  }

  /** Resolves when no call on the app's saves is in progress, whether or not all succeeded. It is for tests. */
  idle(): Promise<void> {
    return queueOf(this.#app).idle();
  }

  #checkSlot(call: string, slot: string): void {
    checkName(`saves.${call}: the slot's name`, slot);
  }

  /** `run` uses the storage, and a recording keeps its value. `finish` makes the result of that, also in a replay. */
  #request<Value, Result>(
    call: string,
    slot: string | undefined,
    run: () => Promise<Value>,
    finish: (value: Value) => Result,
  ): SaveRequest<Result> {
    const app = this.#app;
    if (app.isClosed) throw new Error(`saves.${call}: this Application is closed. Create a new one.`);
    const request = new SaveRequest<Result>();
    const subject = `saves.${call}(${slot === undefined ? '' : describe(slot)})`;
    const deliver = ({ value, failure }: Outcome, cause: unknown): void => {
      try {
        if (failure) throw new SaveError(failure.kind, failure.message, { cause: causeOf(cause) });
        request._finish(finish(value as Value));
      } catch (thrown) {
        const { kind, message } = failureOf(thrown);
        const error = new SaveError(kind, `${subject}: ${message}`, { cause: causeOf(thrown) });
        if (!request._finish(undefined, error)) app.engineLog.warn(error.message);
      }
    };
    const isWrite = ['save', 'import', 'remove'].includes(call);
    queueOf(app).add({ label: `${this.#name}:${call}:${slot ?? ''}`, storage: this.#storage, isWrite, run, deliver });
    return request;
  }
}

/** The error behind a `SaveError`, such as what a migration or the browser threw. */
const causeOf = (error: unknown): unknown => (error instanceof SaveError ? error.cause : error);

function storageOf(app: Application): SaveStorage {
  if (!(app.window instanceof HeadlessWindow)) return indexedDbStorage;
  const memory = memoryStorages.get(app) ?? new MemorySaveStorage();
  memoryStorages.set(app, memory);
  return memory;
}

function checkName(what: string, name: string): string {
  if (typeof name === 'string' && name !== '' && name.length <= MAX_NAME_LENGTH) return name;
  throw new TypeError(`${what} must be a string of 1 to ${MAX_NAME_LENGTH} characters, but got ${describe(name)}.`);
}

/** Checks options that have one flag, and returns the flag. */
function flagOf<Key extends string>(call: string, options: { [Name in Key]?: boolean }, key: Key): boolean {
  checkKeys(call, options, [key]);
  return checkBoolean(`${call}: ${key}`, options[key] ?? false);
}
