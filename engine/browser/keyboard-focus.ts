import type { SourceHost } from './source-host.js';

/** The windows that share a page's one keyboard, the most recently used first. */
const queues = /* @__PURE__ */ new WeakMap<Window, SourceHost[]>();

/** Enters the window into the contest for the page's keys. */
export function contendForKeys(host: SourceHost): void {
  const { canvas, page, cleanup } = host;
  const queue = queues.get(page) ?? [];
  queues.set(page, queue);
  const leave = (): void => void queue.splice(queue.indexOf(host), 1);

  queue.push(host);
  cleanup.add(leave);
  cleanup.listen(canvas, 'pointerdown', () => {
    leave();
    queue.unshift(host);
  });
}

/** Whether the page's keys, and its gamepads, go to this window now. */
export function ownsKeys(host: SourceHost): boolean {
  const queue = queues.get(host.page) ?? [];
  return (queue.find((each) => isOwn(each, focusedElement(each))) ?? queue.find(({ embedded }) => !embedded)) === host;
}

export function focusedElement({ canvas }: SourceHost): Element | null | undefined {
  return (canvas.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement;
}

/** Whether the target is the window's canvas, or lies in one of its `HtmlOverlay`s. */
export function isOwn({ canvas, overlays }: SourceHost, target: EventTarget | null | undefined): boolean {
  if (target === canvas) return true;
  if ((target as Node | undefined)?.nodeType)
    for (const each of overlays) if (each.contains(target as Node)) return true;
  return false;
}
