import { Rect, type RectLike } from '../math/rect.js';
import type { CanvasWindow } from './canvas-window.js';
import { frameWidth } from './css-box.js';
import type { SourceHost } from './source-host.js';

const SIDES = ['top', 'right', 'bottom', 'left'] as const;

/** A rectangle of the view, in CSS pixels from the top left of the canvas's content box. */
export function toCanvasBox(window: CanvasWindow, { x, y, width, height }: RectLike): Rect {
  const size = window._size;
  const corner = size.fromContentBox(0, 0);
  const units = size.unitsPerPixel;
  return new Rect((x - corner.x) / units.x, (corner.y - y - height) / units.y, width / units.x, height / units.y);
}

/** Lays a positioned sibling over the canvas, so that its children are positioned from the canvas's content box. */
export function coverCanvas(element: HTMLElement, { canvas, page }: SourceHost): void {
  const style = page.getComputedStyle(canvas);
  const { transform, transformOrigin, translate, rotate, scale } = style;
  const isFixed = style.position === 'fixed';
  let { offsetLeft: left, offsetTop: top } = canvas;
  // An absolute element does not move with the scrolling boxes between it and its positioned ancestor.
  const anchor = canvas.offsetParent;
  for (let box = canvas.parentElement; anchor && !isFixed && box && box !== anchor; box = box.parentElement) {
    left -= box.scrollLeft;
    top -= box.scrollTop;
  }
  Object.assign(element.style, {
    position: isFixed ? 'fixed' : 'absolute',
    left: `${left}px`,
    top: `${top}px`,
    width: `${canvas.offsetWidth}px`,
    height: `${canvas.offsetHeight}px`,
    borderWidth: SIDES.map((side) => `${frameWidth(style, side)}px`).join(' '),
    transform,
    transformOrigin,
    translate,
    rotate,
    scale,
  });
}

/**
 * Calls back when the canvas may have moved on the screen or changed its border or padding, or one of `others` has changed
 * size. It does no work while the page is still.
 */
export function watchCanvasBox(
  { canvas, page, cleanup }: SourceHost,
  onChange: () => void,
  others: readonly Element[] = [],
): void {
  let moves: IntersectionObserver | undefined;
  let box: DOMRect;

  // No observer reports a move. So the intersection root is cut to fit the canvas, and a move shows as leaving that root.
  function watchMoves(threshold: number): void {
    box = canvas.getBoundingClientRect();
    const { clientWidth, clientHeight } = page.document.documentElement;
    const margins = [box.top, clientWidth - box.right, clientHeight - box.bottom, box.left];
    const rootMargin = margins.map((margin) => `${-Math.floor(margin)}px`).join(' ');
    moves?.disconnect();
    moves = new IntersectionObserver(
      ([{ intersectionRatio }]) => {
        if (JSON.stringify(canvas.getBoundingClientRect()) !== JSON.stringify(box)) changed();
        // An ancestor clips the canvas, so the share that shows is the one to watch.
        else if (threshold === 1 && intersectionRatio < 1) watchMoves(intersectionRatio);
      },
      { root: page.document, rootMargin, threshold: [threshold, Math.min(1, threshold + 0.001)] },
    );
    moves.observe(canvas);
  }

  function changed(): void {
    watchMoves(1);
    onChange();
  }

  const sizes = new ResizeObserver(changed);
  let frameRequest = 0;
  /** Observing again gives one report. This waits for a frame, because starting within another observer's report is an error. */
  function watchSizes(): void {
    page.cancelAnimationFrame(frameRequest);
    frameRequest = page.requestAnimationFrame(() => {
      sizes.disconnect();
      for (const element of [canvas, ...others]) sizes.observe(element, { box: 'border-box' });
    });
  }

  watchSizes();
  // A new style can move the padding or the transform while the box stays within its old bounds.
  const styles = new MutationObserver(watchSizes);
  styles.observe(canvas, { attributeFilter: ['style', 'class'] });
  for (const type of ['scroll', 'resize']) cleanup.listenTo(page, type, changed, { capture: true, passive: true });
  cleanup.add(() => {
    page.cancelAnimationFrame(frameRequest);
    for (const observer of [moves, sizes, styles]) observer?.disconnect();
  });
}
