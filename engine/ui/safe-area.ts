import type { CanvasWindow } from '../browser/canvas-window.js';
import type { Application } from '../core/application.js';
import type { HeadlessWindow } from '../core/headless-window.js';
import { type Insets, Rect, type RectLike } from '../math/rect.js';
import { pageHostOf } from './focus-moves.js';

/** What the platform last said. It is asked again when the layout changes. */
const known = /* @__PURE__ */ new WeakMap<Application, { readonly area: RectLike; readonly layout: unknown }>();

/** The part of the view that is on screen and clear of notches and rounded corners, in view units. */
export function safeAreaOf(app: Application): Rect {
  const read = (): RectLike => {
    const { window } = app;
    if (!pageHostOf(app))
      return inset(new Rect(0, 0, window.width, window.height), (window as Partial<HeadlessWindow>)._safeInsets ?? {});
    const { layout } = (window as CanvasWindow)._size;
    if (known.get(app)?.layout !== layout) known.set(app, { area: measure(window as CanvasWindow), layout });
    return known.get(app)?.area as RectLike;
  };
  const { x, y, width, height } = app._witness ? app._witness.read('safeArea', read) : read();
  return new Rect(x, y, width, height);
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

/** Only CSS knows the screen's insets, and they count only as far as they reach over the view. */
function measure(window: CanvasWindow): RectLike {
  const { canvas, visibleRect } = window;
  const { page } = window._host;
  const probe = page.document.createElement('div');
  probe.style.cssText = `position:fixed;padding:${['top', 'right', 'bottom', 'left'].map((edge) => `env(safe-area-inset-${edge},0px)`).join(' ')}`;
  page.document.documentElement.append(probe);
  const style = page.getComputedStyle(probe);
  const [top, right, bottom, left] = [style.paddingTop, style.paddingRight, style.paddingBottom, style.paddingLeft].map(
    Number.parseFloat,
  );
  probe.remove();

  const frame = canvas.getBoundingClientRect();
  const shown = toCanvasBox(window, visibleRect);
  const units = window._size.unitsPerPixel;
  const reach = (depth: number, clearance: number): number => Math.max(0, depth - Math.max(0, clearance));
  return inset(visibleRect, {
    left: reach(left, frame.left + shown.x) * units.x,
    right: reach(right, page.innerWidth - frame.left - shown.right) * units.x,
    top: reach(top, frame.top + shown.y) * units.y,
    bottom: reach(bottom, page.innerHeight - frame.top - shown.top) * units.y,
  });
}

/** A rectangle of the view, in CSS pixels from the canvas's top left. */
export function toCanvasBox(window: CanvasWindow, { x, y, width, height }: RectLike): Rect {
  const size = window._size;
  const corner = size.toView({ offsetX: 0, offsetY: 0 } as MouseEvent);
  const units = size.unitsPerPixel;
  return new Rect((x - corner.x) / units.x, (corner.y - y - height) / units.y, width / units.x, height / units.y);
}
