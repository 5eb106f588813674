import type { SourceHost } from './source-host.js';

/** The windows that share a page's one keyboard, the most recently used first. */
const hostsByPage = /* @__PURE__ */ new WeakMap<Window, SourceHost[]>();

/** Adds the window to those that share the page's keyboard. A press on its canvas moves it to the front. */
export function registerForKeys(host: SourceHost): void {
  const { canvas, page, cleanup } = host;
  const hosts = hostsByPage.get(page) ?? [];
  hostsByPage.set(page, hosts);
  const leave = (): void => void hosts.splice(hosts.indexOf(host), 1);

  hosts.push(host);
  cleanup.add(leave);
  cleanup.listenTo(canvas, 'pointerdown', () => {
    leave();
    hosts.unshift(host);
  });
}

/** Whether the page's keys, and its gamepads, go to this window now. */
export function ownsKeys(host: SourceHost): boolean {
  const hosts = hostsByPage.get(host.page) ?? [];
  return (hosts.find((each) => isOwn(each, focusedElement(each))) ?? hosts.find(({ embedded }) => !embedded)) === host;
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
