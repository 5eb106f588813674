import { nextTask } from './next-task.js';

/** An unhandled rejection is reported in a task of its own, so it may be noticed this many steps late. */
const STEPS_PER_TASK = 32;

let port: MessagePort | undefined;
let isPosted = false;
/** The calls that wait, oldest first. */
const waiting: (() => void)[] = [];

/**
 * Resolves after all microtasks have run, as `nextTask` does, but often within the same task. A browser runs the microtasks
 * after each listener of an event, so one message serves several calls in a row. That takes a quarter off a seek.
 */
export function afterMicrotasks(): Promise<void> {
  if ('setImmediate' in globalThis) return nextTask();
  return new Promise((resolve) => {
    waiting.push(resolve);
    if (!isPosted) post();
  });
}

function post(): void {
  isPosted = true;
  (port ??= openChannel()).postMessage(0);
}

function openChannel(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  for (let count = 0; count < STEPS_PER_TASK; count++) port1.addEventListener('message', () => waiting.shift()?.());
  port1.onmessage = () => (waiting.length > 0 ? post() : (isPosted = false));
  return port2;
}
