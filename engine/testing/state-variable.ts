/** A variable that changes in a smaller share of the samples than this marks progress, as a key that is picked up does. */
const RARE_CHANGE = 0.05;
/** A variable responds to input if it changes at most this much as often without input as it does overall. */
const IDLE_RATIO = 0.4;
const MIN_IDLE_SAMPLES = 4;
/** A variable that takes more values than this, or that only ever counts one way so often, never repeats a state. */
const MAX_VALUES = 24;
/** How many of a number's latest changes decide the size of its cells. */
const KEPT_STEPS = 16;

/** Whether input was given since the last sample. A `peek` comes between samples, and adds nothing to the statistics. */
export type SampleKind = 'input' | 'idle' | 'peek';

/** One value that the monkey watches. From its history it works out whether, and how coarsely, the value tells states apart. */
export class StateVariable {
  /** The latest value. */
  value: number | string | undefined;
  /** The value at the last change that was large enough to count. */
  #counted: number | string | undefined;
  #cellSize: number;
  readonly #steps: number[] = [];
  readonly #values = new Set<unknown>();
  #factor: number | undefined;
  #samples = 0;
  #changes = 0;
  #rises = 0;
  #idleSamples = 0;
  #idleChanges = 0;

  /** @param minCellSize Above 0 for a position, which may run one way for as long as it likes. */
  constructor(
    private readonly name: string,
    private readonly first: number | string | undefined,
    private readonly minCellSize = 0,
  ) {
    this.#counted = first;
    this.#cellSize = minCellSize;
  }

  /** The variable's part in a state's key. It is 0 while the variable has its first value, or tells nothing. */
  get hash(): number {
    const { value, first } = this;
    if (value === first || (value === undefined && this.minCellSize > 0) || !this.isTelling) return 0;
    if (typeof value !== 'number') return hashOf(`${this.name}=${value}`);
    const isExact = this.minCellSize === 0 && this.#values.size <= MAX_VALUES && Number.isInteger(value);
    const cellSize = isExact ? 1 : this.#cellSize || 1;
    const cell = Math.round((value - (typeof first === 'number' ? first : -cellSize)) / cellSize);
    return Math.imul((this.#factor ??= hashOf(this.name) | 1), cell);
  }

  /** Adds the latest value to the history, and returns whether it has changed. */
  sample(kind: SampleKind): boolean {
    const { value } = this;
    if (kind === 'peek' || (value === undefined && this.minCellSize > 0)) return false;
    const step = typeof value === 'number' && typeof this.#counted === 'number' ? value - this.#counted : undefined;
    const hasChanged = step === undefined ? value !== this.#counted : Math.abs(step) > this.#cellSize / 8;
    this.#samples++;
    if (kind === 'idle') this.#idleSamples++;
    if (!hasChanged) return false;
    this.#counted = value;
    this.#changes++;
    if (kind === 'idle') this.#idleChanges++;
    if (this.#values.size <= MAX_VALUES) this.#values.add(value);
    if (step !== undefined) this.#noteStep(step);
    return true;
  }

  /** False for what changes by itself, such as an enemy's position, and for what never repeats, such as a count of steps. */
  get isTelling(): boolean {
    if (this.#isEndless) return false;
    const rate = this.#changes / (this.#samples || 1);
    const respondsToInput = this.#idleChanges <= IDLE_RATIO * rate * this.#idleSamples;
    if (rate < RARE_CHANGE) return respondsToInput || this.#idleChanges < 2;
    return respondsToInput && this.#idleSamples >= MIN_IDLE_SAMPLES;
  }

  get #isEndless(): boolean {
    if (this.minCellSize > 0 || this.#values.size <= MAX_VALUES) return false;
    return this.#steps.length === 0 || Math.abs(this.#rises / this.#changes - 0.5) > 0.45;
  }

  /** A cell is about as large as one sample's change, whatever the unit. Resizing renames states, so it gets ever rarer. */
  #noteStep(step: number): void {
    if (step > 0) this.#rises++;
    if (this.#steps.push(Math.abs(step)) > KEPT_STEPS) this.#steps.shift();
    if ((this.#changes & (this.#changes - 1)) !== 0) return;
    const sorted = this.#steps.toSorted((first, second) => first - second);
    const usual = Math.max(this.minCellSize, sorted[Math.floor((sorted.length - 1) * 0.7)]);
    if (usual > this.#cellSize * 1.2 || usual < this.#cellSize / 1.2) this.#cellSize = usual;
  }
}

/** A 32-bit hash in which similar texts give unrelated numbers. */
export function hashOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}
