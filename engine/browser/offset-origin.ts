import type { Vector2 } from '../math/vector.js';

/** The border of the test element, in CSS pixels. */
const PROBE_BORDER = 8;

const NONE: Readonly<Vector2> = { x: 0, y: 0 };

/** A trait of the browser. It is tested once, because measuring the border on every event would slow each click. */
let countsBorder: boolean | undefined;

/** The CSS pixels of border in the offsets of an event on the canvas. The standard leaves them out; WebKit does not. */
export function borderWithinOffsets(canvas: HTMLCanvasElement): Readonly<Vector2> {
  countsBorder ??= probe(canvas.ownerDocument);
  return countsBorder ? { x: canvas.clientLeft, y: canvas.clientTop } : NONE;
}

/** Tests whether offsets include the border, by dispatching an event just inside the border of a temporary element. */
function probe(document: Document): boolean {
  const element = document.documentElement.appendChild(document.createElement('div'));
  element.style.cssText = `all: initial; position: fixed; left: 0; top: 0; border: ${PROBE_BORDER}px solid`;
  const event = new MouseEvent('hazel-probe', {
    view: document.defaultView,
    clientX: element.getBoundingClientRect().left + PROBE_BORDER,
  });
  element.dispatchEvent(event);
  const { offsetX } = event;
  element.remove();
  return offsetX > PROBE_BORDER / 2;
}
