import type { Size } from '../math/vector.js';
import type { SourceHost } from './source-host.js';

/** The content box right now, since the observer's first report comes a frame later. */
export function measureContentBox({ canvas, page }: SourceHost): Size {
  if (canvas.getClientRects().length === 0) return { width: 0, height: 0 };
  const style = page.getComputedStyle(canvas);
  const sum = (...names: string[]): number =>
    names.reduce((total, name) => total + Number.parseFloat(style.getPropertyValue(name)), 0);
  const frame = (start: string, end: string): number =>
    style.boxSizing === 'border-box'
      ? sum(`padding-${start}`, `padding-${end}`, `border-${start}-width`, `border-${end}-width`)
      : 0;
  // Computed styles are cut to six digits, while layout works in 64ths of a pixel.
  const snap = (length: number): number => Math.round(length * 64) / 64;
  return { width: snap(sum('width') - frame('left', 'right')), height: snap(sum('height') - frame('top', 'bottom')) };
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
  const { aspectRatio } = page.getComputedStyle(canvas);
  if (aspectRatio === '' || aspectRatio.startsWith('auto'))
    cleanup.setStyle(canvas, 'aspect-ratio', `${width} / ${height}`);
  cleanup.setStyle(canvas, 'contain', 'size');
  cleanup.setStyle(canvas, 'contain-intrinsic-size', `${width}px ${height}px`);
}
