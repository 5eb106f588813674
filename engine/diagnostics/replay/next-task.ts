/** One channel serves the page, because making a channel costs several times as much as a message. */
let channel: MessageChannel | undefined;
/** The calls that wait for their message, oldest first. */
const waiting: (() => void)[] = [];

/** Resolves in the next task, after all microtasks have run. Unlike a timer, it has no minimum delay. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };
    if (setImmediate) return setImmediate(resolve);
    if (!channel) {
      channel = new MessageChannel();
      channel.port1.onmessage = () => waiting.shift()?.();
    }
    waiting.push(resolve);
    channel.port2.postMessage(0);
  });
}
