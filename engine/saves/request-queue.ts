import type { AppSystem } from '../core/app-system.js';
import { Application } from '../core/application.js';
import { beginAsync, completeAsync, readValue } from '../core/external-inputs.js';
import { isReplaying } from '../core/replay-state.js';
import { nextTask } from '../diagnostics/replay/next-task.js';
import { type Failure, failureOf, SaveError } from './save-error.js';
import type { SaveStorage } from './save-storage.js';

/** How a job ended, in a form that a recording can hold. */
export interface Outcome {
  readonly value?: unknown;
  readonly failure?: Failure;
}

/** The work behind one call on a store. */
export interface Job {
  /** Names the store, the call and the slot in a recording. */
  readonly label: string;
  readonly storage: SaveStorage;
  readonly isWrite: boolean;
  /** Uses the storage, and resolves to JSON data. A replay never calls it. */
  readonly run: () => Promise<unknown>;
  /** Tells the game. `cause` is what `run` threw, which a replay does not have. */
  deliver(outcome: Outcome, cause?: unknown): void;
}

const queues = /* @__PURE__ */ new WeakMap<Application, RequestQueue>();
/** The last job on each storage. Apps share this, so a new app reads what a closed one was still writing. */
const lastJobs = /* @__PURE__ */ new WeakMap<SaveStorage, Promise<unknown>>();

export function queueOf(app: Application): RequestQueue {
  const queue = queues.get(app) ?? new RequestQueue(app);
  queues.set(app, queue);
  return queue;
}

/** Runs an app's jobs in call order, and delivers their outcomes as external inputs. */
export class RequestQueue {
  readonly #app: Application;
  /** How many jobs have had each label. */
  readonly #counts = new Map<string, number>();
  /** The jobs that a replay began and had no outcome for. They start again only if the app goes on. */
  readonly #leftovers: Job[] = [];
  readonly #restarter: AppSystem = { onUpdate: () => this.#restartLeftovers() };
  /** The keys of the jobs that have started and are not yet delivered, oldest first. */
  readonly #undelivered: string[] = [];
  #lastDelivery: Promise<void> | undefined;

  constructor(app: Application) {
    this.#app = app;
  }

  add(job: Job): void {
    this.#restartLeftovers();
    const count = (this.#counts.get(job.label) ?? 0) + 1;
    this.#counts.set(job.label, count);
    const key = `saves:${job.label}:${count}`;
    if (!isReplaying(this.#app)) return this.#start(key, job);
    if (!this.#app._systems.inputSource?.hasResultOf(key)) return this.#start(key, withoutWrite(job));
    beginAsync(this.#app, key);
    completeAsync(this.#app, key, () => this.#deliver(key, job, null));
  }

  /** Resolves when every job has ended, including those that code starts on hearing of another. */
  async idle(): Promise<void> {
    this.#restartLeftovers();
    while (this.#lastDelivery) {
      const last = this.#lastDelivery;
      await Promise.allSettled([last]);
      await nextTask();
      if (this.#lastDelivery === last) this.#lastDelivery = undefined;
    }
  }

  #start(key: string, job: Job): void {
    const app = this.#app;
    const running = runInTurn(job);
    // Only the oldest job is announced, so that the monkey cannot deliver outcomes out of order.
    if (this.#undelivered.push(key) === 1) beginAsync(app, key);
    const deliver = async (): Promise<void> => {
      const [outcome, cause] = await running;
      // With a task for each outcome, the code that awaited the last one has run, as it has in a replay.
      await nextTask();
      await new Promise<void>((resolve) =>
        completeAsync(app, key, () => {
          this.#undelivered.shift();
          if (this.#undelivered.length > 0) beginAsync(app, this.#undelivered[0]);
          resolve();
          this.#deliver(key, job, outcome, cause);
        }),
      );
    };
    this.#lastDelivery = (this.#lastDelivery ?? Promise.resolve()).then(deliver, deliver);
  }

  /** `own` is null for a job that a replay began. The recording then has the outcome, unless the replay has ended. */
  #deliver(key: string, job: Job, own: Outcome | null, cause?: unknown): void {
    const app = this.#app;
    const outcome = readValue(app, key, () => own);
    if (outcome) job.deliver(outcome, cause);
    else if (this.#leftovers.push(job) === 1 && !app.isClosed)
      Application.prototype.addSystem.call(app, this.#restarter);
    app.requestFrame();
  }

  /** A read now goes to the storage. A write fails, because the recorded run may have made it already. */
  #restartLeftovers(): void {
    if (this.#leftovers.length === 0 || this.#app.isClosed) return;
    // A user's subclass may have unrelated members named `addSystem` and `removeSystem`.
    Application.prototype.removeSystem.call(this.#app, this.#restarter);
    for (const job of this.#leftovers.splice(0)) this.add(withoutWrite(job));
  }
}

/** Runs the job after the storage's earlier jobs. Resolves to its outcome and to what it threw. */
function runInTurn(job: Job): Promise<[Outcome, unknown?]> {
  const running = (lastJobs.get(job.storage) ?? Promise.resolve()).then(job.run).then<[Outcome], [Outcome, unknown]>(
    (value) => [{ value }],
    (error: unknown) => [{ failure: failureOf(error) }, error],
  );
  // The chain keeps no outcome, since that may be a whole save.
  lastJobs.set(
    job.storage,
    running.then(() => undefined),
  );
  return running;
}

const withoutWrite = (job: Job): Job => (job.isWrite ? { ...job, run: failWrite } : job);

function failWrite(): Promise<never> {
  return Promise.reject(new SaveError('aborted', 'A replay made the call, and a replay writes nothing.'));
}
