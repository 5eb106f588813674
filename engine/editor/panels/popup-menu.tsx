import { render } from 'preact';
import { type MenuContent, MenuList } from './menu-list.js';

export type { MenuItem } from './menu-list.js';

/** The least distance from the edge of the page, in CSS pixels. */
const MARGIN = 4;

export interface MenuOptions extends MenuContent {
  /** An element of the editor. The menu opens under it, unless `at` gives a point of the page's viewport. */
  readonly from: HTMLElement;
  readonly at?: { readonly x: number; readonly y: number };
  readonly class?: string;
  /** In CSS pixels. By default the menu fits its items. */
  readonly width?: number;
  /** Runs before the chosen item does. */
  readonly onClose?: () => void;
}

/** The menu that is open in each editor, and the button that it hangs from. */
const openMenus = new WeakMap<Element, { readonly button?: HTMLElement; readonly close: () => void }>();

/**
 * Opens a menu in place of any other, and returns a function that closes it. The focus then goes back where it was.
 * A second call for the same button closes its menu.
 */
export function openMenu({ from, at, width, class: className = '', onClose, ...content }: MenuOptions): () => void {
  const root = from.closest('.hz-editor') as HTMLElement;
  const [earlier, button] = [openMenus.get(root), at ? undefined : (from.closest('button') ?? undefined)];
  earlier?.close();
  if (button && button === earlier?.button) return earlier.close;
  const page = root.ownerDocument;
  const focused = page.activeElement as HTMLElement | null;
  const popup = Object.assign(page.createElement('div'), { className: `hz-menu ${className}`, popover: 'manual' });
  const listeners = new AbortController();
  const { signal } = listeners;

  function close(): void {
    if (signal.aborted) return;
    listeners.abort();
    openMenus.delete(root);
    if (popup.contains(page.activeElement)) focused?.focus({ preventScroll: true });
    render(null, popup);
    popup.remove();
    onClose?.();
  }

  openMenus.set(root, { button, close });
  (from.closest('dialog') ?? root.querySelector('main') ?? root).append(popup);
  render(<MenuList {...content} close={close} />, popup);
  if (width) popup.style.width = `${width}px`;
  popup.showPopover();
  place(popup, at ? new DOMRect(at.x, at.y) : from.getBoundingClientRect());
  popup.querySelector<HTMLElement>('input,[role=menu]')?.focus();

  const closeIfOutside = ({ target }: Event): void => {
    if (!popup.contains(target as Node) && !button?.contains(target as Node)) close();
  };
  page.addEventListener('pointerdown', closeIfOutside, { signal, capture: true });
  page.addEventListener('focusin', closeIfOutside, { signal });
  page.defaultView?.addEventListener('resize', close, { signal });
  popup.addEventListener('contextmenu', (event) => event.preventDefault());
  return close;
}

/** Puts a popup under a rectangle, or as near to that as the page allows. */
function place(popup: HTMLElement, anchor: DOMRect): void {
  const { clientWidth, clientHeight } = popup.ownerDocument.documentElement;
  const { offsetWidth: width, offsetHeight: height } = popup;
  const isAbove = anchor.bottom + height > clientHeight - MARGIN && anchor.top - height > MARGIN;
  const top = Math.min(anchor.bottom + 2, clientHeight - height - MARGIN);
  popup.style.left = `${Math.max(MARGIN, Math.min(anchor.left, clientWidth - width - MARGIN))}px`;
  // Above its button, a menu is held by its bottom edge, so that it stays at the button when a search shortens it.
  if (isAbove) popup.style.bottom = `${clientHeight - anchor.top + 2}px`;
  else popup.style.top = `${Math.max(MARGIN, top)}px`;
  // A search must not change the width.
  popup.style.width = `${width + 1}px`;
}
