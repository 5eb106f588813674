import { checkFunction, checkInteger, describe } from '../checks/checks.js';
import { messageOf } from '../diagnostics/common/describe.js';
import { quote } from '../formats/common/format-error.js';
import { checksumOf } from './canonical-json.js';
import { decodeValue } from './decode-value.js';
import { encodeValue } from './encode-value.js';
import { MAX_DATA_BYTES, MAX_SUMMARY_BYTES } from './limits.js';
import { SaveError } from './save-error.js';
import { type SaveHeader, verifySave, writeHeader } from './save-header.js';
import type { SaveStorage, StoredSave } from './save-storage.js';

/** Options for a `SaveStore`. The functions may run more than once for a save, so they must have no side effects. */
export interface SaveStoreOptions<Data, Summary> {
  /** The version of the game's data: a whole number, 1 by default. Raise it when the data's shape changes. */
  version?: number;
  /** For each version from 2 on, a function that takes the previous version's data and returns this version's. */
  migrations?: Readonly<Record<number, (data: never) => unknown>>;
  /** Returns whether the data is fit to use. It sees what is saved, and what is loaded or imported after its migrations. */
  check?: (data: Data) => boolean;
  /** Picks what a listing shows of a save, such as the level and the play time. */
  summary?: (data: Data) => Summary;
  /** The default is IndexedDB. On a `HeadlessWindow` it is memory that lasts as long as the app. */
  storage?: SaveStorage;
}

/** Converts between one game's data and stored saves, by the game's version, migrations and check. */
export class SaveCodec<Data, Summary> {
  readonly #game: string;
  readonly #version: number;
  readonly #migrations = new Map<number, (data: never) => unknown>();
  readonly #check: ((data: Data) => boolean) | undefined;
  readonly #summary: ((data: Data) => Summary) | undefined;

  constructor(game: string, { version = 1, migrations = {}, check, summary }: SaveStoreOptions<Data, Summary>) {
    this.#game = game;
    this.#version = checkInteger('SaveStore: version', version, 1);
    this.#check = check === undefined ? check : checkFunction('SaveStore: check', check);
    this.#summary = summary === undefined ? summary : checkFunction('SaveStore: summary', summary);
    if (typeof migrations !== 'object' || migrations === null)
      throw new TypeError(
        `SaveStore: expected migrations such as { 2: fromVersion1 }, but got ${describe(migrations)}.`,
      );
    for (const [key, migration] of Object.entries(migrations)) {
      const target = Number(key);
      if (!Number.isInteger(target) || target < 2 || target > version) {
        throw new RangeError(
          `SaveStore: a migration's key is the version that it leads to, from 2 up to the option version (${version}), but got "${key}".`,
        );
      }
      this.#migrations.set(target, checkFunction(`SaveStore: the migration to version ${key}`, migration));
    }
  }

  /** Throws for data that would not load again as it is. `time` is in milliseconds since 1970. */
  encode(value: Data, time: number): StoredSave {
    if (value === undefined) throw new TypeError('saves.save: data is undefined. To empty a slot, call remove.');
    const data = encodeValue('saves.save: data', value, MAX_DATA_BYTES);
    if (!this.#passesCheck(value))
      throw new TypeError("saves.save: the data fails the store's check, so it could not be loaded again.");
    const summary: unknown = JSON.parse(encodeValue('saves.save: summary', this.#summary?.(value), MAX_SUMMARY_BYTES));
    const [game, gameVersion] = [this.#game, this.#version];
    return {
      header: writeHeader({ game, gameVersion, time, size: data.length, dataChecksum: checksumOf(data), summary }),
      data,
    };
  }

  /** Returns a new copy of the data, in the present version. Throws a `SaveError` if the save cannot be loaded. */
  decode(save: StoredSave): Data {
    const header = verifySave(save);
    this.checkVersion(header);
    let data = decodeValue(save.data);
    for (let target = header.gameVersion + 1; target <= this.#version; target++) data = this.#migrate(data, target);
    try {
      if (this.#passesCheck(data as Data)) return data as Data;
    } catch (cause) {
      throw new SaveError('invalid', `The game's check of the save threw: ${messageOf(cause)}`, { cause });
    }
    throw new SaveError('invalid', "The save fails the game's check.");
  }

  /** Throws a `SaveError` if the header alone shows that this game cannot load the save. */
  checkVersion({ game, gameVersion }: SaveHeader): void {
    if (game !== this.#game) throw new SaveError('foreign', `The save belongs to another game, ${quote(game)}.`);
    const versions = `The save has version ${gameVersion} of the game's data`;
    if (gameVersion > this.#version) throw new SaveError('newer', `${versions}, and this game reads ${this.#version}.`);
    for (let target = gameVersion + 1; target <= this.#version; target++)
      if (!this.#migrations.has(target))
        throw new SaveError('migration', `${versions}, and there is no migration to version ${target}.`);
  }

  /** A promise would count as true, and so let every save through. */
  #passesCheck(data: Data): boolean {
    const result: unknown = this.#check ? this.#check(data) : true;
    if (result instanceof Promise)
      throw new TypeError('SaveStore: check must return true or false, so it cannot be async.');
    return Boolean(result);
  }

  #migrate(data: unknown, target: number): unknown {
    const subject = `The migration to version ${target}`;
    let migrated: unknown;
    try {
      migrated = this.#migrations.get(target)?.(data as never);
    } catch (cause) {
      throw new SaveError('migration', `${subject} threw: ${messageOf(cause)}`, { cause });
    }
    if (migrated !== undefined && !(migrated instanceof Promise)) return migrated;
    throw new SaveError('migration', `${subject} must return the data, but returned ${describe(migrated)}.`);
  }
}
