import type { Size } from '../math/vector.js';
import type { SourceHost } from './source-host.js';

type Side = 'top' | 'right' | 'bottom' | 'left';

/** The CSS pixels of border and padding on one side of an element. */
export function frameWidth(style: CSSStyleDeclaration, side: Side): number {
  const pixels = (property: string): number => Number.parseFloat(style.getPropertyValue(property)) || 0;
  return pixels(`border-${side}-width`) + pixels(`padding-${side}`);
}

/** The content box right now, since the observer's first report comes a frame later. */
export function measureContentBox({ canvas, page }: SourceHost): Size {
  if (canvas.getClientRects().length === 0) return { width: 0, height: 0 };
  const style = page.getComputedStyle(canvas);
  const inner = (length: string, start: Side, end: Side): number =>
    Number.parseFloat(length) -
    (style.boxSizing === 'border-box' ? frameWidth(style, start) + frameWidth(style, end) : 0);
  // Computed styles are cut to six digits, while layout works in 64ths of a pixel.
  const snap = (length: number): number => Math.round(length * 64) / 64;
  return { width: snap(inner(style.width, 'left', 'right')), height: snap(inner(style.height, 'top', 'bottom')) };
}

/** The CSS zoom of an element and its ancestors, for WebKit, which has no `currentCSSZoom`. */
export function zoomOf(element: Element | null): number {
  return element ? (Number(getComputedStyle(element).zoom) || 1) * zoomOf(element.parentElement) : 1;
}

/** A canvas with no CSS size takes the size of its buffer, which would then grow by the pixel ratio without end. */
export function pinNaturalSize({ canvas, page, cleanup }: SourceHost): void {
  const { width, height } = canvas;
  cleanup.keepAttribute(canvas, 'width');
  cleanup.keepAttribute(canvas, 'height');
  // A canvas that is not on the page yet has an empty style.
  if (/^auto|^$/.test(page.getComputedStyle(canvas).aspectRatio))
    cleanup.setStyle(canvas, 'aspect-ratio', `${width} / ${height}`);
  cleanup.setStyle(canvas, 'contain', 'size');
  cleanup.setStyle(canvas, 'contain-intrinsic-size', `${width}px ${height}px`);
}
