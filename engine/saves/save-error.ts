import { messageOf } from '../diagnostics/common/describe.js';

/** Why a call on a `SaveStore` failed, or why a slot cannot be loaded. */
export type SaveErrorKind =
  /** The storage has no room left. */
  | 'full'
  /** The browser refuses storage, or the storage does not answer. */
  | 'blocked'
  /** The storage gave up part-way, or a replay ended before the call did. */
  | 'aborted'
  /** The save or file fails its checksum, or is not a save. */
  | 'damaged'
  /** A later version of the game, or a later release of the engine, wrote it. */
  | 'newer'
  /** A migration is missing, threw or returned nothing. */
  | 'migration'
  /** The data fails the store's `check`. */
  | 'invalid'
  /** It is another game's save. */
  | 'foreign'
  /** The file is larger than a save can be. */
  | 'oversized'
  /** The slot holds a save that cannot be loaded, and the call had no `overwrite`. */
  | 'protected'
  /** The slot has nothing to export. */
  | 'empty';

/** A failure of a `SaveStore`. What was stored before the call is unchanged. */
export class SaveError extends Error {
  override readonly name = 'SaveError';
  /** Why the call failed. */
  readonly kind: SaveErrorKind;

  constructor(kind: SaveErrorKind, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.kind = kind;
  }
}

/** A `SaveError` in a form that a recording can hold. */
export interface Failure {
  readonly kind: SaveErrorKind;
  readonly message: string;
}

/** Sorts what a storage threw by the names that browsers give their errors. */
export function failureOf(error: unknown): Failure {
  if (error instanceof SaveError) return { kind: error.kind, message: error.message };
  const name = String((error as Error | undefined)?.name);
  if (/quota/i.test(name)) return { kind: 'full', message: 'The storage is full.' };
  if (name === 'AbortError') return { kind: 'aborted', message: 'The storage gave up before it had finished.' };
  if (name === 'NotReadableError') return { kind: 'damaged', message: 'The browser can no longer read its data.' };
  return { kind: 'blocked', message: `The storage cannot be used: ${messageOf(error)}` };
}

export function throwDamaged(reason: string): never {
  throw new SaveError('damaged', `The save is damaged: ${reason}.`);
}
