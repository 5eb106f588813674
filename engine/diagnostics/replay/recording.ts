import { describe } from '../../checks/checks.js';
import { messageOf } from '../common/describe.js';
import { checkEdit } from './edits.js';
import { EventCodec, type RecordedEvent } from './event-codec.js';

/** One entry of a recording. A number is a frame, and gives its `dt` in seconds. */
export type RecordingEntry =
  | number
  | readonly ['send' | 'poll', ...RecordedEvent[]]
  | readonly ['size', width: number, height: number]
  | readonly ['arrive', key: string]
  | readonly ['read', key: string, earlierReads: number, value?: unknown]
  | readonly ['together', isTogether: boolean];

/** A run of an app from its start, as plain data. `JSON.stringify` gives the file, and `parseRecording` reads it. */
export interface Recording {
  readonly format: 'hazel-web-recording';
  /** Says what the checksums cover. New recordings have the highest version. */
  readonly version: 1 | 2;
  /** The seed of `app.random`. */
  readonly seed: number;
  /** The view's width at the start, in view units. */
  readonly width: number;
  /** The view's height at the start, in view units. */
  readonly height: number;
  /** The frames, the events and the recorded answers, in order. */
  readonly entries: readonly RecordingEntry[];
  /** A checksum of the state after each frame. A frame goes unchecked if its checksum is empty or missing. */
  readonly checksums: readonly string[];
}

export const FORMAT = 'hazel-web-recording';
export const VERSION = 2;
/** An edit in the inspector is stored as a batch of one event of this type, so that the released kinds of entry cover it. */
export const EDIT = 'InspectorEdit';

const isAmount = (value: unknown): boolean => typeof value === 'number' && value >= 0 && value < Infinity;
const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Checks a recording, given as its JSON text or as parsed data. Throws if it is damaged or from a newer version. */
export function parseRecording(source: unknown): Recording {
  const data = typeof source === 'string' ? parseJson(source) : source;
  if (!isObject(data) || data.format !== FORMAT)
    throw new TypeError(
      `This is not a recording: it lacks "format": "${FORMAT}". Pass the text of a file that a Recorder made.`,
    );
  const { version, seed, width, height, entries, checksums } = data;
  if (Number.isInteger(version) && Number(version) > VERSION)
    throw new RangeError(
      `This recording has version ${describe(version)}, and this hazel-web reads up to ${VERSION}. Update hazel-web.`,
    );
  if (version !== 1 && version !== VERSION) refuse(`its version is ${describe(version)}`);
  if (!Number.isSafeInteger(seed)) refuse(`its seed is ${describe(seed)}`);
  if (!isAmount(width) || !isAmount(height)) refuse(`its size is ${describe(width)} by ${describe(height)}`);
  if (!Array.isArray(entries) || !Array.isArray(checksums)) refuse('it lacks its entries or its checksums');

  const codec = new EventCodec();
  for (const [index, entry] of entries.entries()) {
    try {
      checkEntry(entry, codec);
    } catch (error) {
      refuse(`in entry ${index}, ${messageOf(error).replace(/\.$/, '')}`);
    }
  }
  const bad = checksums.findIndex((each) => typeof each !== 'string' || !/^([0-9a-z]{10,})?$/.test(each));
  if (bad >= 0) refuse(`the checksum of frame ${bad + 1} is ${describe(checksums[bad])}`);
  const recording = data as unknown as Recording;
  const frames = countFrames(recording);
  if (checksums.length > frames) refuse(`it has ${checksums.length} checksums for ${frames} frames`);
  return recording;
}

export function countFrames({ entries }: Pick<Recording, 'entries'>): number {
  return entries.filter((entry) => typeof entry === 'number').length;
}

export function isEdit(entry: RecordingEntry): boolean {
  return (
    typeof entry === 'object' && entry[0] === 'send' && entry.length === 2 && entry[1].type === EDIT && !entry[1].own
  );
}

export const hasEdits = ({ entries }: Pick<Recording, 'entries'>): boolean => entries.some(isEdit);

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse(`it is not JSON (${messageOf(error)})`);
  }
}

function checkEntry(entry: unknown, codec: EventCodec): void {
  if (isAmount(entry)) return;
  const [kind, ...rest]: unknown[] = Array.isArray(entry) ? entry : [];
  const isEvent = (each: unknown): each is RecordedEvent => isObject(each) && typeof each.type === 'string';
  if ((kind === 'send' || kind === 'poll') && rest.length > 0 && rest.every(isEvent)) {
    if (isEdit(entry as RecordingEntry)) return checkEdit(rest[0].data);
    for (const event of rest) if (!event.own) codec.decode(event);
    return;
  }
  if (kind === 'size' && isAmount(rest[0]) && isAmount(rest[1])) return;
  if (kind === 'arrive' && typeof rest[0] === 'string') return;
  if (kind === 'read' && typeof rest[0] === 'string' && isAmount(rest[1])) return;
  if (kind === 'together' && typeof rest[0] === 'boolean') return;
  throw new Error(`${JSON.stringify(entry)?.slice(0, 80)} is neither a frame's dt nor a known entry`);
}

function refuse(reason: string): never {
  throw new Error(`This recording is damaged: ${reason}. Use a whole copy of the file, or record again.`);
}
