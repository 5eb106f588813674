/** Remembers how to undo what a window did to the page. */
export class Cleanup {
  readonly #steps = new Set<() => void>();

  /** Adds a step to run at the end. Returns a function that runs the step early. */
  add(step: () => void): () => void {
    this.#steps.add(step);
    return () => {
      if (this.#steps.delete(step)) step();
    };
  }

  listenTo<Kind extends Event>(
    target: EventTarget,
    type: string,
    listener: (event: Kind) => void,
    options?: AddEventListenerOptions,
  ): () => void {
    target.addEventListener(type, listener as EventListener, options);
    return this.add(() => target.removeEventListener(type, listener as EventListener, options));
  }

  setStyle({ style }: HTMLElement, property: string, value: string): void {
    const before = style.getPropertyValue(property);
    style.setProperty(property, value);
    this.add(() => style.setProperty(property, before));
  }

  /** Restores the attribute's present value at the end. */
  keepAttribute(element: Element, name: string): void {
    const before = element.getAttribute(name);
    this.add(() => (before === null ? element.removeAttribute(name) : element.setAttribute(name, before)));
  }

  run(): void {
    const steps = [...this.#steps].reverse();
    this.#steps.clear();
    for (const step of steps) step();
  }
}
