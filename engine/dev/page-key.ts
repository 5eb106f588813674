import type { KeyCode } from '../events/key-code.js';

/** The types of `<input>` in which no key types a character. */
const WITHOUT_TEXT = /^(checkbox|radio|range|color|file|button|submit|reset|image)$/;

/** Takes a key from the page and its apps, until the signal aborts. A key that types is left to a field that has focus. */
export function onPageKey(page: Window, key: KeyCode, onPress: () => void, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.code !== key || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    if (!event.repeat) onPress();
  };
  page.addEventListener('keydown', onKey, { capture: true, signal });
}

function isTyping(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as Partial<HTMLInputElement>;
  if (/^F\d+$/.test(event.code) || target.readOnly) return false;
  if (!target.matches?.('input')) return Boolean(target.isContentEditable || target.matches?.('textarea'));
  // A number's field takes no other characters than these, but it does take keys such as Backspace.
  if (target.type === 'number') return event.key.length > 1 || /[\d.,e+-]/i.test(event.key);
  return !WITHOUT_TEXT.test(target.type ?? '');
}
