// The exported form of a save: its header's fields and its data, in one JSON object.
import { FormatError } from '../formats/common/format-error.js';
import { parseJson } from '../formats/common/json.js';
import { FORMAT_LIMITS } from '../formats/common/limits.js';
import type { FileContent } from '../formats/common/text.js';
import { canonicalJson } from './canonical-json.js';
import { MAX_DATA_BYTES, MAX_SUMMARY_BYTES } from './limits.js';
import { SaveError, throwDamaged } from './save-error.js';
import { checkFormat, checkHeader, FORMAT, VERSION, verifySave, writeHeader } from './save-header.js';
import type { StoredSave } from './save-storage.js';

/** A save that is damaged, or in a newer format, goes into the file as its two texts, unchanged. */
export function writeSaveFile(save: StoredSave): string {
  try {
    return `${writeHeader(verifySave(save)).slice(0, -1)},\n"data":${save.data}}\n`;
  } catch {
    return `${canonicalJson({ format: FORMAT, version: VERSION, raw: { header: save.header, data: save.data } })}\n`;
  }
}

/** Returns what to store for a file. The caller has yet to verify the data. */
export async function readSaveFile(file: FileContent | Blob): Promise<StoredSave> {
  checkSize('file', sizeOf(file), FORMAT_LIMITS.fileBytes);
  const fields = checkFormat(parse(file instanceof Blob ? await file.arrayBuffer() : file));
  const { header, data } = Object.hasOwn(fields, 'raw')
    ? (Object(fields.raw) as Record<string, unknown>)
    : { header: writeHeader(checkHeader(fields)), data: 'data' in fields ? canonicalJson(fields.data) : undefined };
  if (typeof header !== 'string' || typeof data !== 'string') return throwDamaged('its header or its data is missing');
  checkSize('data', data.length, MAX_DATA_BYTES);
  // The summary has its own limit, and the other fields are short.
  checkSize('header', header.length, 2 * MAX_SUMMARY_BYTES);
  return { header, data };
}

/** Copies bytes, which the caller may reuse before the import's turn comes. A file that will be refused is not copied. */
export function copyFile(file: FileContent | Blob): FileContent | Blob {
  if (typeof file === 'string' || file instanceof Blob || sizeOf(file) > FORMAT_LIMITS.fileBytes) return file;
  return new Uint8Array(file instanceof ArrayBuffer ? file.slice(0) : file);
}

function sizeOf(file: FileContent | Blob): number {
  if (typeof file === 'string') return file.length;
  return file instanceof Blob ? file.size : file.byteLength;
}

function checkSize(part: string, bytes: number, limit: number): void {
  if (bytes > limit) throw new SaveError('oversized', `The ${part} has ${bytes} bytes, over the limit of ${limit}.`);
}

function parse(content: FileContent): unknown {
  try {
    return parseJson(content);
  } catch (error) {
    throw error instanceof FormatError ? new SaveError('damaged', error.message, { cause: error }) : error;
  }
}
