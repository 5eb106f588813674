// The stored form of a save. Every later release must go on reading this version.
import { canonicalJson, checksumOf } from './canonical-json.js';
import { SaveError, throwDamaged } from './save-error.js';
import type { StoredSave } from './save-storage.js';

export const FORMAT = 'hazel-web-save';
export const VERSION = 1;

/** The fields of a header that its checksum covers. */
export interface SaveHeader {
  readonly game: string;
  readonly gameVersion: number;
  /** Milliseconds since 1970. */
  readonly time: number;
  /** Bytes of the data's text. */
  readonly size: number;
  readonly dataChecksum: string;
  /** The encoded summary, as parsed JSON. */
  readonly summary: unknown;
}

export function writeHeader(header: SaveHeader): string {
  const { game, gameVersion, time, size, dataChecksum, summary } = header;
  const fields = { game, gameVersion, time, size, dataChecksum, summary };
  return canonicalJson({ format: FORMAT, version: VERSION, ...fields, checksum: headerChecksumOf(header) });
}

/** Throws a `SaveError` if the header is damaged or in a newer format. */
export function readHeader(text: string): SaveHeader {
  let fields: unknown;
  try {
    fields = JSON.parse(text);
  } catch {
    throwDamaged('its header or its data is missing or cut off');
  }
  return checkHeader(fields);
}

/** Like `readHeader`, but it takes parsed JSON. */
export function checkHeader(fields: unknown): SaveHeader {
  const header = checkFormat(fields) as unknown as SaveHeader & { checksum: unknown };
  const { game, gameVersion, time, size, checksum } = header;
  if (checksum !== headerChecksumOf(header)) throwDamaged('its header does not match its checksum');
  if (typeof game !== 'string' || ![gameVersion, time, size].every(Number.isSafeInteger) || gameVersion < 1)
    throwDamaged('its header has a field of the wrong type');
  return header;
}

/** Checks the two fields that every version of the format has. */
export function checkFormat(value: unknown): Record<string, unknown> {
  const fields = Object(value) as Record<string, unknown>;
  const { format, version } = fields;
  if (format !== FORMAT) throw new SaveError('damaged', `This is not a save: its "format" is not "${FORMAT}".`);
  if (typeof version === 'number' && version > VERSION)
    throw new SaveError('newer', `The save has version ${version} of the format, and this release reads ${VERSION}.`);
  if (version !== VERSION) throwDamaged('its "version" is not a version of the format');
  return fields;
}

/** Like `readHeader`, but it also checks the data against the header. */
export function verifySave({ header: text, data }: StoredSave): SaveHeader {
  const header = readHeader(text);
  if (data.length !== header.size || checksumOf(data) !== header.dataChecksum)
    throwDamaged('its data does not match its checksum');
  return header;
}

function headerChecksumOf({ game, gameVersion, time, size, dataChecksum, summary }: SaveHeader): string {
  return checksumOf(canonicalJson([game, gameVersion, time, size, dataChecksum, summary]));
}
