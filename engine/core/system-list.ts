import { checkFunction, describe } from '../checks/checks.js';
import type { EngineEvent } from '../events/event.js';
import type { Size } from '../math/vector.js';
import type { AppObserver } from './app-observer.js';
import type { AppSystem } from './app-system.js';
import type { DeferredQueue } from './deferred-queue.js';
import type { ExternalInputs } from './external-inputs.js';
import type { Layer } from './layer.js';

type Hook = keyof AppObserver;

/** An app's systems. Each hook has a list of the systems that define it, so an unused hook costs one length check. */
export class SystemList {
  /** Newest first. Like the lists below, it is replaced on a change, so a system may leave while it is being called. */
  observers: readonly AppObserver[] = [];
  declare inputSource?: ExternalInputs;
  declare viewSize?: Readonly<Size>;
  declare disablesRun?: boolean;
  /** True during `stepWithoutDrawing`. */
  declare skipsDrawing?: boolean;
  readonly #all = new Set<AppSystem>();
  /** These two lists are made when they are next needed, so that adding and removing a system take constant time. */
  #updaters: readonly AppSystem[] | undefined;
  #pressFilters: readonly AppSystem[] | undefined;
  #batchFilters: readonly AppSystem[] = [];
  #frameFilters: readonly AppSystem[] = [];

  constructor(private readonly queue: DeferredQueue) {}

  /** Returns a function that removes the system. */
  add(system: AppSystem): () => void {
    if (typeof system !== 'object' || !system)
      throw new TypeError(`addSystem: expected an object with hooks such as onUpdate, but got ${describe(system)}.`);
    for (const hook of ['onUpdate', 'filterPress', 'onClose'] as const)
      if (system[hook] !== undefined) checkFunction(`addSystem: ${hook}`, system[hook]);
    if (this.#all.has(system)) throw new Error('addSystem: this system has already been added. Remove it first.');
    this.#all.add(system);
    this.#index(system);
    return () => this.remove(system);
  }

  remove(system: AppSystem): void {
    if (this.#all.delete(system)) this.#index(system);
  }

  update(dt: number): void {
    const systems = (this.#updaters ??= [...this.#all].filter((system) => system.onUpdate !== undefined));
    for (let index = 0; index < systems.length; index++) {
      try {
        if (this.#all.has(systems[index])) systems[index].onUpdate?.(dt);
      } catch (error) {
        this.queue.reportError(error, undefined);
      }
    }
  }

  /** Returns the layers that a press may reach. A filter that throws is ignored. */
  filterPress(event: EngineEvent, layers: readonly Layer[]): readonly Layer[] {
    this.#pressFilters ??= [...this.#all].filter((system) => system.filterPress !== undefined);
    for (const system of this.#pressFilters)
      this.queue.tryCall(() => (layers = layers.filter((layer) => system.filterPress?.(event, layer) !== false)));
    return layers;
  }

  filterBatch(batch: readonly EngineEvent[]): boolean {
    const systems = this.#batchFilters;
    for (let index = 0; index < systems.length; index++) if (!systems[index]._filterBatch?.(batch)) return false;
    return true;
  }

  filterFrame(dt: number | undefined): number | undefined {
    const systems = this.#frameFilters;
    for (let index = 0; index < systems.length && dt !== undefined; index++) dt = systems[index]._filterFrame?.(dt);
    return dt;
  }

  /** Calls one hook of every observer. It passes three arguments at most, because a rest parameter would allocate. */
  notifyObservers<Name extends Hook>(hook: Name, ...values: Parameters<Required<AppObserver>[Name]>): void;
  notifyObservers(hook: Hook, first?: unknown, second?: unknown, third?: unknown): void {
    const observers = this.observers as readonly Partial<Record<Hook, (...values: unknown[]) => void>>[];
    for (let index = 0; index < observers.length; index++) observers[index][hook]?.(first, second, third);
  }

  close(): void {
    for (const system of this.#all) this.queue.tryCall(() => system.onClose?.());
  }

  #index(changed: AppSystem): void {
    this.#updaters = this.#pressFilters = undefined;
    if (!isTool(changed)) return;
    const newestFirst = [...this.#all].reverse();
    this.#batchFilters = newestFirst.filter((system) => system._filterBatch);
    this.#frameFilters = newestFirst.filter((system) => system._filterFrame);
    this.observers = newestFirst.flatMap((system) => system._observer ?? []);
    this.inputSource = newestFirst.find((system) => system._inputSource)?._inputSource;
    this.viewSize = newestFirst.find((system) => system._viewSize)?._viewSize;
    this.disablesRun = newestFirst.some((system) => system._disablesRun);
  }
}

/** Whether a system has one of the internal members, which only the engine's few tools do. */
const isTool = (system: AppSystem): unknown =>
  system._filterBatch ??
  system._filterFrame ??
  system._observer ??
  system._inputSource ??
  system._viewSize ??
  system._disablesRun;
