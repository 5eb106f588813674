import type { Application } from '../core/application.js';
import { readValue } from '../core/external-inputs.js';
import type { HeadlessWindow } from '../core/headless-window.js';
import { WindowResizeEvent } from '../events/window-events.js';
import { type Insets, Rect, type RectLike } from '../math/rect.js';
import { toCanvasBox, watchCanvasBox } from './canvas-box.js';
import { CanvasWindow } from './canvas-window.js';
import { frameWidth } from './css-box.js';

/** For each app on a page, a function that returns its safe area without forcing a layout on each call. */
const trackers = /* @__PURE__ */ new WeakMap<Application, () => RectLike>();

/**
 * The part of the view that is on screen and clear of notches and rounded corners, in view units. Once the area has been
 * asked for, a change sends `WindowResizeEvent`, even at the same size.
 */
export function safeAreaOf(app: Application): Rect {
  const { x, y, width, height } = readValue(app, 'safeArea', () => readSafeArea(app));
  return new Rect(x, y, width, height);
}

function readSafeArea(app: Application): RectLike {
  const { window } = app;
  if (!(window instanceof CanvasWindow))
    return inset(new Rect(0, 0, window.width, window.height), (window as Partial<HeadlessWindow>)._safeInsets ?? {});
  if (!trackers.has(app) && !app.isClosed) trackers.set(app, track(window));
  return trackers.get(app)?.() ?? window.visibleRect;
}

function inset(
  { x, y, width, height }: RectLike,
  { left = 0, right = 0, top = 0, bottom = 0 }: Partial<Insets>,
): RectLike {
  return {
    x: x + left,
    y: y + bottom,
    width: Math.max(0, width - left - right),
    height: Math.max(0, height - top - bottom),
  };
}

/** Only CSS knows the screen's insets. Two hidden elements take them as their sizes, so that a change is observed. */
function track(window: CanvasWindow): () => RectLike {
  const host = window._host;
  const { document } = host.page;
  const probes = [
    ['left', 'top'],
    ['right', 'bottom'],
  ].map(([across, down]) => {
    const probe = document.documentElement.appendChild(document.createElement('div'));
    const size = `width:env(safe-area-inset-${across},0px);height:env(safe-area-inset-${down},0px)`;
    probe.style.cssText = `all:initial;position:fixed;visibility:hidden;${size}`;
    return probe;
  });
  let layout = window._size.viewLayout;
  let area = measure(window, probes);

  function current(): RectLike {
    if (layout !== window._size.viewLayout) [layout, area] = [window._size.viewLayout, measure(window, probes)];
    return area;
  }

  function update(): void {
    const before = JSON.stringify(current());
    area = measure(window, probes);
    if (JSON.stringify(area) !== before) host.send(new WindowResizeEvent(window.width, window.height));
  }

  watchCanvasBox(host, update, probes);
  host.cleanup.add(() => {
    for (const probe of probes) probe.remove();
  });
  return current;
}

/** The screen's insets count only as far as they reach over the view. */
function measure(window: CanvasWindow, probes: readonly HTMLElement[]): RectLike {
  const { canvas, visibleRect } = window;
  const { page } = window._host;
  const [topLeft, bottomRight] = probes.map((probe) => probe.getBoundingClientRect());
  const style = page.getComputedStyle(canvas);
  const box = canvas.getBoundingClientRect();
  // Offset sizes are rounded, so a difference of less than a pixel is not a CSS transform.
  const scaleOf = (shown: number, laidOut: number): number =>
    Math.abs(shown - laidOut) < 1 ? 1 : shown / laidOut || 1;
  const [scaleX, scaleY] = [scaleOf(box.width, canvas.offsetWidth), scaleOf(box.height, canvas.offsetHeight)];
  const shown = toCanvasBox(window, visibleRect);
  const left = box.left + (frameWidth(style, 'left') + shown.x) * scaleX;
  const top = box.top + (frameWidth(style, 'top') + shown.y) * scaleY;
  const units = window._size.unitsPerPixel;
  const reach = (depth: number, clearance: number): number => Math.max(0, depth - Math.max(0, clearance));
  return inset(visibleRect, {
    left: (reach(topLeft.width, left) * units.x) / scaleX,
    right: (reach(bottomRight.width, page.innerWidth - left - shown.width * scaleX) * units.x) / scaleX,
    top: (reach(topLeft.height, top) * units.y) / scaleY,
    bottom: (reach(bottomRight.height, page.innerHeight - top - shown.height * scaleY) * units.y) / scaleY,
  });
}
