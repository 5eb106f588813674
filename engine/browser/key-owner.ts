import type { SourceHost } from './source-host.js';

/** The windows that share a page's one keyboard, the most recently used first. */
const queues = /* @__PURE__ */ new WeakMap<Window, SourceHost[]>();

/** Enters the window into the contest for the page's keys. Returns a test of whether it holds them now. */
export function contendForKeys(host: SourceHost): () => boolean {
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
  return () => (queue.find(hasFocus) ?? queue.find(({ embedded }) => !embedded)) === host;
}

function hasFocus({ canvas }: SourceHost): boolean {
  return (canvas.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement === canvas;
}
