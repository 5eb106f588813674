import { describe } from '../../checks/checks.js';

/** A class, abstract or not, whatever its constructor takes. */
export type ClassOf<Instance> = abstract new (...parameters: never[]) => Instance;

export function checkClass(call: string, kind: unknown): void {
  if (typeof kind !== 'function' || !kind.prototype?._addTo)
    throw new TypeError(`${call}: expected a class that extends Component, but got ${describe(kind)}.`);
}

/** The links that a component holds for its scene's index. */
export interface IndexEntry {
  /** @internal */
  _older: IndexEntry | undefined;
  /** @internal */
  _newer: IndexEntry | undefined;
}

/**
 * A scene's components in the order that they joined it. They form a linked list, so that joining and leaving make no
 * garbage. A class gets a set of its own when it is first asked for.
 */
export class ComponentIndex {
  #newest: IndexEntry | undefined;
  readonly #byClass: { readonly kind: ClassOf<object>; readonly members: Set<object> }[] = [];

  add(component: IndexEntry): void {
    component._older = this.#newest;
    if (this.#newest) this.#newest._newer = component;
    this.#newest = component;
    for (const { kind, members } of this.#byClass) if (component instanceof kind) members.add(component);
  }

  delete(component: IndexEntry): void {
    const { _older: older, _newer: newer } = component;
    if (older) older._newer = newer;
    if (newer) newer._older = older;
    else this.#newest = older;
    component._older = component._newer = undefined;
    for (const { members } of this.#byClass) members.delete(component);
  }

  find<Kind extends object>(kind: ClassOf<Kind>): Kind[] {
    const known = this.#byClass.find((each) => each.kind === kind);
    if (known) return [...known.members] as Kind[];
    const found: Kind[] = [];
    for (let each = this.#newest; each; each = each._older) if (each instanceof kind) found.push(each);
    this.#byClass.push({ kind, members: new Set(found.reverse()) });
    return found;
  }
}
