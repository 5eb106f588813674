import type { ExternalInputs } from '../../core/external-inputs.js';
import type { RecordedRead } from './replay-steps.js';

/** Milliseconds to wait for something that has started, and for something that shows no sign of it. */
const TIMEOUT_MS = 30_000;
const UNSTARTED_TIMEOUT_MS = 1000;

/** Stands in for the platform: it gives recorded values, and holds arrivals back until their turn. */
export class ReplayInputs implements ExternalInputs {
  /** What has started or come and is not yet delivered, oldest first. */
  readonly #awaited: { readonly key: string; deliver?: () => void }[] = [];
  readonly #values = new Map<string, unknown>();
  readonly #reads = new Map<string, number>();
  #changes = new Map<string, RecordedRead[]>();
  #wake: (() => void) | undefined;
  #isReleased = false;

  /** @param readings All of a recording's. Text may be measured sooner here than it was there, so each key starts known. */
  constructor(
    readonly isReplaying: boolean,
    readings: readonly RecordedRead[],
  ) {
    for (const { key, value } of readings.toReversed()) this.#values.set(key, value);
  }

  /** The keys that have yet to be delivered. */
  get awaited(): string[] {
    return this.#awaited.map(({ key }) => key);
  }

  /** Moves on to the next cue. Changes that nobody read during the last one still hold. */
  load(readings: readonly RecordedRead[] = []): void {
    if (this.#reads.size + this.#changes.size + readings.length === 0) return;
    for (const [key, changes] of this.#changes) this.#values.set(key, changes.at(-1)?.value);
    this.#changes = new Map();
    this.#reads.clear();
    for (const each of readings) this.#changes.set(each.key, [...(this.#changes.get(each.key) ?? []), each]);
  }

  readValue<Value>(key: string, fromPlatform: () => Value): Value {
    if (!this.#values.has(key)) return fromPlatform();
    const count = this.#reads.get(key) ?? 0;
    this.#reads.set(key, count + 1);
    const change = this.#changes.get(key)?.findLast(({ earlierReads }) => earlierReads <= count);
    return structuredClone(change ? change.value : this.#values.get(key)) as Value;
  }

  beginAsync(key: string): void {
    this.#awaited.push({ key });
  }

  completeAsync(key: string, deliver: () => void): void {
    if (this.#isReleased) return deliver();
    const expected = this.#awaited.find((each) => each.key === key && !each.deliver);
    if (expected) expected.deliver = deliver;
    else this.#awaited.push({ key, deliver });
    this.#wake?.();
  }

  has(key: string): boolean {
    return this.#awaited.some((each) => each.key === key && each.deliver);
  }

  /** Resolves once that key has come, or once it is plain that it will not. */
  async waitFor(key: string): Promise<void> {
    const start = performance.now();
    while (!this.has(key)) {
      const left = start + (this.awaited.includes(key) ? TIMEOUT_MS : UNSTARTED_TIMEOUT_MS) - performance.now();
      if (left <= 0) return;
      let timer: ReturnType<typeof setTimeout> | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        timer = setTimeout(resolve, left);
      });
      clearTimeout(timer);
    }
  }

  /** Lets the app know of something that has come. */
  deliver(key: string): void {
    const index = this.#awaited.findIndex((each) => each.key === key && each.deliver);
    if (index >= 0) this.#awaited.splice(index, 1)[0].deliver?.();
  }

  /** Delivers all that it holds, and holds nothing more. */
  release(): void {
    this.#isReleased = true;
    for (const { deliver } of this.#awaited.splice(0)) deliver?.();
  }
}
