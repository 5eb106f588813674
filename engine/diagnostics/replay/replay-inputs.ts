import type { ExternalInputs } from '../../core/external-inputs.js';
import type { RecordedRead } from './replay-steps.js';

/** How long to wait, in milliseconds, for work that has started, and for work that has not. */
const TIMEOUT_MS = 30_000;
export const SHORT_TIMEOUT_MS = 1000;
/** The values that come from an asset's file: whether it failed to load, and a sound's duration. */
const FROM_FILES = /^(asset|sound):/;

/** Whether a shallow copy is a whole one. The safe area is such a value, and a game may read it in every frame. */
function isFlat(value: unknown): value is object {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
  for (const key in value) if (typeof value[key as keyof object] === 'object') return false;
  return true;
}

/** Replaces the platform in a replay. It supplies recorded values, and delays completions until their recorded moment. */
export class ReplayInputs implements ExternalInputs {
  isSeeking = false;
  /** Whether the game's code and files may have changed since the recording. */
  adaptsToChanges = false;
  /** The work that has started or completed and is not yet delivered, oldest first. */
  readonly #pending: { readonly key: string; deliver?: () => void }[] = [];
  readonly #values = new Map<string, unknown>();
  readonly #reads = new Map<string, number>();
  #changes = new Map<string, RecordedRead[]>();
  #onCompleted: (() => void) | undefined;
  #isReleased = false;

  /** @param reads Every read of the recording. A replay may measure text sooner, so each key starts with its first value. */
  constructor(
    readonly isReplaying: boolean,
    reads: readonly RecordedRead[],
  ) {
    for (const { key, value } of reads.toReversed()) this.#values.set(key, value);
  }

  /** The keys that have yet to be delivered. */
  get pendingKeys(): string[] {
    return this.#pending.map(({ key }) => key);
  }

  /** Moves on to the next step. Changes that nobody read during the last step still apply. */
  load(reads: readonly RecordedRead[] = []): void {
    if (this.#reads.size + this.#changes.size + reads.length === 0) return;
    for (const [key, changes] of this.#changes) this.#values.set(key, changes.at(-1)?.value);
    this.#changes = new Map();
    this.#reads.clear();
    for (const each of reads) this.#changes.set(each.key, [...(this.#changes.get(each.key) ?? []), each]);
  }

  readValue<Value>(key: string, fromPlatform: () => Value): Value {
    if (!this.#values.has(key) || (this.adaptsToChanges && FROM_FILES.test(key))) return fromPlatform();
    const count = this.#reads.get(key) ?? 0;
    this.#reads.set(key, count + 1);
    const change = this.#changes.get(key)?.findLast(({ earlierReads }) => earlierReads <= count);
    const value = change ? change.value : this.#values.get(key);
    return (isFlat(value) ? { ...value } : typeof value === 'object' ? structuredClone(value) : value) as Value;
  }

  hasResultOf(key: string): boolean {
    return !this.adaptsToChanges || this.#values.has(key);
  }

  beginAsync(key: string): void {
    this.#pending.push({ key });
  }

  completeAsync(key: string, deliver: () => void): void {
    if (this.#isReleased) return deliver();
    const started = this.#pending.find((each) => each.key === key && !each.deliver);
    if (started) started.deliver = deliver;
    else this.#pending.push({ key, deliver });
    this.#onCompleted?.();
  }

  has(key: string): boolean {
    return this.#pending.some((each) => each.key === key && each.deliver);
  }

  /** Resolves when the work with this key has completed, or after a timeout. */
  async waitFor(key: string, timeoutMs = TIMEOUT_MS): Promise<void> {
    const start = performance.now();
    while (!this.has(key)) {
      const left = start + (this.pendingKeys.includes(key) ? timeoutMs : SHORT_TIMEOUT_MS) - performance.now();
      if (left <= 0) return;
      let timer: ReturnType<typeof setTimeout> | undefined;
      await new Promise<void>((resolve) => {
        this.#onCompleted = resolve;
        timer = setTimeout(resolve, left);
      });
      clearTimeout(timer);
    }
  }

  /** Tells the app of the completed work with this key. */
  deliver(key: string): void {
    const index = this.#pending.findIndex((each) => each.key === key && each.deliver);
    if (index >= 0) this.#pending.splice(index, 1)[0].deliver?.();
  }

  /** Delivers every delayed completion, and delays no later ones. */
  release(): void {
    this.#isReleased = true;
    for (const { deliver } of this.#pending.splice(0)) deliver?.();
  }
}
