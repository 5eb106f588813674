import type { FileContent } from '../formats/common/text.js';
import type { SaveCodec } from './save-codec.js';
import { failureOf, SaveError } from './save-error.js';
import { readSaveFile, writeSaveFile } from './save-file.js';
import { readHeader } from './save-header.js';
import { infoOf, type ListedSlot } from './save-info.js';
import type { SaveStorage, StoredSave } from './save-storage.js';

/** What each call of a store does with the storage. Every result is JSON data, so that a recording can hold it. */
export class SlotAccess<Data, Summary> {
  readonly #game: string;
  readonly #storage: SaveStorage;
  readonly #codec: SaveCodec<Data, Summary>;

  constructor(game: string, storage: SaveStorage, codec: SaveCodec<Data, Summary>) {
    this.#game = game;
    this.#storage = storage;
    this.#codec = codec;
  }

  /** Resolves to the header that was written. */
  async write(slot: string, save: StoredSave, overwrite: boolean): Promise<string> {
    await this.#storage.write(this.#game, slot, save, overwrite ? undefined : this.#guard);
    return save.header;
  }

  async import(slot: string, file: FileContent | Blob, overwrite: boolean): Promise<string> {
    const save = await readSaveFile(file);
    // Both calls throw for a save that could not be loaded or listed afterwards.
    this.#codec.decode(save);
    infoOf(slot, readHeader(save.header));
    return this.write(slot, save, overwrite);
  }

  async export(slot: string): Promise<string> {
    const save = await this.#storage.read(this.#game, slot);
    if (!save) throw new SaveError('empty', 'The slot is empty.');
    return writeSaveFile(save);
  }

  async list(verify: boolean): Promise<ListedSlot[]> {
    const headers = [...(await this.#storage.list(this.#game))].sort(([a], [b]) => (a < b ? -1 : 1));
    const slots: ListedSlot[] = [];
    for (const [slot, header] of headers) {
      try {
        const save = verify && (await this.#storage.read(this.#game, slot));
        if (save) this.#codec.decode(save);
        // Another tab may have replaced or removed the save since the headers were read.
        if (save !== undefined) slots.push({ slot, header: save ? save.header : header });
      } catch (error) {
        slots.push({ slot, header, failure: failureOf(error) });
      }
    }
    return slots;
  }

  /** Only a save that this game can load may be replaced. Any other may still be of use to its player. */
  readonly #guard = (old: StoredSave): void => {
    try {
      this.#codec.decode(old);
    } catch (cause) {
      const message = `The slot's save cannot be loaded, so only { overwrite: true } or remove() discards it. ${failureOf(cause).message}`;
      throw new SaveError('protected', message, { cause });
    }
  };
}
