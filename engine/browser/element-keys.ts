import { focusedElement, isOwn } from './keyboard-focus.js';
import type { SourceHost } from './source-host.js';

const FIELDS = 'textarea,select,input:not([type=button],[type=submit],[type=reset],[type=checkbox],[type=file])';
/** Elements that Space and Enter operate. */
const BUTTONS = 'button,input,summary,a[href],[role=button],[role=link],[role=checkbox],[role=switch]';
/** Parts of the ARIA roles that use letters too, for text or for type-ahead. */
const USES_ALL_KEYS = /application|dialog|tree|grid|menu|spin|[^k]box/;
/** Parts of the ARIA roles, and the media elements, that use only a `NAVIGATION_KEY`. */
const USES_NAVIGATION_KEYS = /audio|video|radio|slider|tab(list|\b)|bar|separator/;
const NAVIGATION_KEY = /^(Arrow|Page|Home|End|Enter| )/;

/** Whether a key-down is for the HTML element that has focus, so that the app must leave it alone. */
export function belongsToElement(host: SourceHost, event: KeyboardEvent): boolean {
  const { key } = event;
  const { canvas, page } = host;
  const aroundCanvas = pathFrom(canvas);
  let [target] = event.composedPath() as HTMLElement[];
  // A closed shadow root shows the page only its host, but the canvas can see into its own root.
  if (target === (canvas.getRootNode() as ShadowRoot).host) target = (focusedElement(host) as HTMLElement) ?? target;
  if (isOwn(host, target)) {
    if (target.localName === 'input') return !/^(Enter|Escape|Tab|ArrowUp|ArrowDown)$/.test(key);
    return target !== canvas && (target.isContentEditable || target.matches(FIELDS));
  }

  const hasFocus = target.matches?.(':focus');
  // From elsewhere in the page, Tab walks on through the page.
  if ((hasFocus && key === 'Tab') || target.isContentEditable || target.matches?.(FIELDS)) return true;

  // A dialog or a scrolling box that holds the canvas is only the game's frame, and takes no keys from it.
  const foreign = pathFrom(target).filter((each) => each.localName && !aroundCanvas.includes(each));
  const roles = foreign.map((each) => (each.matches('dialog,audio,video') ? each.localName : each.role)).join();
  const isScrolling = (each: HTMLElement): boolean =>
    /auto|scroll/.test(page.getComputedStyle(each).overflow) &&
    (each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth);
  if (USES_ALL_KEYS.test(roles)) return true;
  if (USES_NAVIGATION_KEYS.test(roles)) return NAVIGATION_KEY.test(key);
  if (target.matches?.(BUTTONS)) return key === ' ' || key === 'Enter';
  if (foreign.some(isScrolling)) return NAVIGATION_KEY.test(key);
  // An element that cannot take focus, yet has it, hosts a closed shadow root with a control inside.
  return hasFocus && foreign.includes(target) && target.tabIndex < 0 && !target.hasAttribute('tabindex');
}

/** A node and its ancestors as they are laid out, through slots and shadow roots. */
function pathFrom(node: Node | null | undefined): HTMLElement[] {
  const element = node as HTMLElement & ShadowRoot;
  return node ? [element, ...pathFrom(element.assignedSlot ?? node.parentNode ?? element.host)] : [];
}
