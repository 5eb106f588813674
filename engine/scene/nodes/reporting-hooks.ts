// A program may assign `onDraw` or `onRender` to a node at any time. A scene can hold thousands of shapes, and polling
// them all would cost more than drawing them. So their hooks are accessors, which report an assignment.

import { shadow } from '../../checks/shadow.js';

/** What the watcher needs of a `DrawNode`. */
export interface HookedNode {
  readonly onDraw?: unknown;
  readonly onRender?: unknown;
  readonly _slot: number;
  /** A prototype has none. */
  readonly _data?: { markAppearanceDirty(): void };
}

const HOOKS = ['onDraw', 'onRender'] as const;

/** Counts the assignments to a prototype's hooks, each of which may change any number of nodes. */
export const prototypeChanges = { count: 0 };

/** Whether each prototype that was given the accessors still has both. */
const isReporting = /* @__PURE__ */ new WeakMap<object, boolean>();

/** Turns a class's hooks into accessors. An assignment still makes a plain property, as it would without them. */
export function makeHooksReport(prototype: object): void {
  if (isReporting.has(prototype)) return;
  isReporting.set(prototype, true);
  for (const key of HOOKS) {
    const own: unknown = Object.getOwnPropertyDescriptor(prototype, key)?.value;
    const base = Object.getPrototypeOf(prototype) as HookedNode;
    Object.defineProperty(prototype, key, {
      configurable: true,
      get: () => own ?? base[key],
      set(this: HookedNode, value: unknown) {
        shadow(this, key, value);
        if (this === prototype) isReporting.set(prototype, false);
        if (this._data) this._data.markAppearanceDirty();
        else prototypeChanges.count++;
      },
    });
  }
}

/** Whether an assignment to either of a node's hooks would reach an accessor. */
export function hasReportingHooks(node: HookedNode): boolean {
  for (let owner: object | null = node; owner; owner = Object.getPrototypeOf(owner))
    if (Object.hasOwn(owner, 'onDraw') || Object.hasOwn(owner, 'onRender')) return isReporting.get(owner) === true;
  return false;
}
