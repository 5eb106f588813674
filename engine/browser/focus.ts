import {
  WindowCloseEvent,
  WindowFocusEvent,
  WindowHiddenEvent,
  WindowLostFocusEvent,
  WindowShownEvent,
} from '../events/window-events.js';
import { focusedElement, isOwn } from './keyboard-focus.js';
import type { SourceHost } from './source-host.js';

/** Follows focus, visibility and the end of the page. `onInterrupted` runs when every press has been cancelled. */
export function watchFocus(host: SourceHost, onInterrupted: () => void): void {
  const { canvas, page, cleanup, embedded } = host;
  const { document } = page;

  // Focus events do not bubble, and overlays are added later, so this captures. Moves among own elements are ignored.
  const onFocusChange = (type: string, listener: () => void): void => {
    const onEvent = (event: FocusEvent): void => {
      const [target] = event.composedPath();
      if (embedded ? isOwn(host, target) && !isOwn(host, event.relatedTarget) : target === page) listener();
    };
    // A move within a shadow tree fires no event outside the tree.
    const root = canvas.getRootNode();
    cleanup.listenTo(embedded && 'host' in root ? root : page, type, onEvent, { capture: true });
  };
  onFocusChange('focus', () => host.send(new WindowFocusEvent()));
  onFocusChange('blur', () => {
    onInterrupted();
    host.send(new WindowLostFocusEvent());
  });
  cleanup.listenTo(document, 'visibilitychange', () => {
    if (!isHidden(document)) return host.send(new WindowShownEvent());
    onInterrupted();
    host.send(new WindowHiddenEvent());
  });
  // A persisted page waits in the back-forward cache and may return.
  cleanup.listenTo(page, 'pagehide', (event: PageTransitionEvent) => {
    if (!event.persisted) host.send(new WindowCloseEvent());
  });

  if (embedded && !canvas.hasAttribute('tabindex')) {
    cleanup.keepAttribute(canvas, 'tabindex');
    canvas.tabIndex = 0;
  }

  // A handled press has its default prevented, and moving focus is part of that default.
  cleanup.listenTo(canvas, 'pointerdown', (event: PointerEvent) => {
    if (!isOwn(host, focusedElement(host))) {
      if (embedded) canvas.focus({ preventScroll: true });
      else if (document.activeElement !== document.body)
        (document.activeElement as Partial<HTMLElement> | null)?.blur?.();
    }
    if (!document.hasFocus()) page.focus();
    // Capture brings the rest of the press here, wherever it goes. Synthetic and locked pointers cannot be captured.
    if (event.isTrusted && !document.pointerLockElement && canvas.isConnected)
      canvas.setPointerCapture(event.pointerId);
  });
}

export function isHidden(document: Document): boolean {
  return document.hidden || document.visibilityState === 'hidden';
}
