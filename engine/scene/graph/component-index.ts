import { describe } from '../../checks/checks.js';

/** A class, abstract or not, whatever its constructor takes. */
export type ClassOf<Instance> = abstract new (...parameters: never[]) => Instance;

export function checkClass(call: string, kind: unknown): void {
  if (typeof kind !== 'function' || !kind.prototype?._addTo)
    throw new TypeError(`${call}: expected a class that extends Component, but got ${describe(kind)}.`);
}

/** A scene's components in the order that they joined it. A class gets a set of its own when it is first asked for. */
export class ComponentIndex {
  readonly #all = new Set<object>();
  readonly #byClass = new Map<ClassOf<object>, Set<object>>();

  add(component: object): void {
    this.#all.add(component);
    for (const [kind, members] of this.#byClass) if (component instanceof kind) members.add(component);
  }

  delete(component: object): void {
    this.#all.delete(component);
    for (const members of this.#byClass.values()) members.delete(component);
  }

  find<Kind extends object>(kind: ClassOf<Kind>): Kind[] {
    let members = this.#byClass.get(kind);
    if (!members) this.#byClass.set(kind, (members = new Set([...this.#all].filter((each) => each instanceof kind))));
    return [...members] as Kind[];
  }
}
