import { canonicalJson } from './canonical-json.js';
import { decodeValue } from './decode-value.js';
import { type Failure, failureOf, SaveError } from './save-error.js';
import { readHeader, type SaveHeader } from './save-header.js';

/** What a listing shows of a save. */
export interface SaveInfo<Summary = undefined> {
  /** The slot's name. */
  readonly slot: string;
  /** When `save` was called, in milliseconds since 1970. An import keeps the file's time. */
  readonly time: number;
  /** The version of the game's data that the save has. */
  readonly version: number;
  /** Bytes of stored data. */
  readonly size: number;
  /** What the option `summary` returned when the save was made. It is not migrated. */
  readonly summary: Summary;
  /** Always undefined, which tells this from an `UnloadableSaveInfo`. */
  readonly error?: undefined;
}

/** What a listing shows of a save that cannot be loaded. It has a time, version and size if its header can be read. */
export interface UnloadableSaveInfo {
  /** The slot's name. */
  readonly slot: string;
  /** When `save` was called, in milliseconds since 1970. */
  readonly time?: number;
  /** The version of the game's data that the save has. */
  readonly version?: number;
  /** Bytes of stored data. */
  readonly size?: number;
  readonly summary?: undefined;
  /** Why the save cannot be loaded. */
  readonly error: SaveError;
}

/** One slot as the storage listed it, in a form that a recording can hold. */
export interface ListedSlot {
  readonly slot: string;
  readonly header: string;
  /** What reading the whole save found, if it was read. */
  readonly failure?: Failure;
}

/** Throws a `SaveError` if the header is damaged. */
export function infoOf<Summary>(slot: string, header: SaveHeader): SaveInfo<Summary> {
  const { time, gameVersion: version, size } = header;
  return { slot, time, version, size, summary: decodeValue(canonicalJson(header.summary ?? null)) as Summary };
}

/** `checkVersion` throws for a header that the game cannot load. */
export function listedInfoOf<Summary>(
  { slot, header: text, failure }: ListedSlot,
  checkVersion: (header: SaveHeader) => void,
): SaveInfo<Summary> | UnloadableSaveInfo {
  let header: SaveHeader | undefined;
  let found = failure;
  try {
    header = readHeader(text);
    checkVersion(header);
    if (!found) return infoOf<Summary>(slot, header);
  } catch (error) {
    found = failureOf(error);
  }
  const error = new SaveError(found.kind, found.message);
  return header ? { slot, time: header.time, version: header.gameVersion, size: header.size, error } : { slot, error };
}
