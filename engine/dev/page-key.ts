import type { KeyCode } from '../events/key-code.js';

/** Takes a key from the page and its apps, until the signal aborts. A key that types is left to a field that has focus. */
export function onPageKey(page: Window, key: KeyCode, onPress: () => void, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    const isInField = (event.composedPath()[0] as Partial<Element>).matches?.('input, textarea, [contenteditable]');
    const isTyping = isInField && !/^F\d+$/.test(key);
    if (event.code !== key || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    if (!event.repeat) onPress();
  };
  page.addEventListener('keydown', onKey, { capture: true, signal });
}
