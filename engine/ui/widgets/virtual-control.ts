import type { Color } from '../../math/color.js';
import { distance, type Size, type Vector2 } from '../../math/vector.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { Component } from '../../scene/graph/component.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import { addLateUpdate } from '../base/late-update.js';
import { addComponent, addOwnListener, onEachEnter } from '../base/lifecycle.js';
import { themeOf } from '../base/theme.js';
import { isOperable } from '../focus/semantics.js';
import type { Widget } from '../layout/widget.js';
import { type PointerCaptureCallbacks, PointerCaptureListener } from '../gestures/pointer-capture-listener.js';

/** A grip that no ancestor takes over, and that lets go as soon as its widget is hidden or disabled. */
export function captureTouch(widget: Widget, callbacks: PointerCaptureCallbacks): PointerCaptureListener {
  const grip: PointerCaptureListener = addOwnListener(
    widget,
    new PointerCaptureListener({
      ...callbacks,
      onMove(touch) {
        grip.preventIntercept();
        callbacks.onMove?.(touch);
      },
    }),
  );
  onEachEnter(widget, (scene) =>
    addLateUpdate(scene, 'time', () => (isOperable(widget) ? grip.preventIntercept() : grip.cancel())),
  );
  // The cancel must come while the widget is still in its scene, because the callback sends an event to the scene's app.
  addComponent(widget, Object.assign(new Component(), { persistent: true, onExit: () => grip.cancel() }));
  return grip;
}

export const radiusOf = ({ width, height }: Size): number => Math.min(width, height) / 2;

export function isOnDisc(widget: Widget, point: Readonly<Vector2>): boolean {
  return distance(localBoundsOf(widget).center, point) <= radiusOf(widget);
}

/** Half clear, since it lies over the game. */
export function drawDisc(renderer: Renderer2D, widget: Widget, color: Color): void {
  const { x, y } = localBoundsOf(widget).center;
  renderer.drawCircle(x, y, radiusOf(widget), color, 0.5 * widget._contentOpacity);
  renderer.drawRing(x, y, radiusOf(widget), 2, themeOf(widget).text, 0.45 * widget._contentOpacity);
}
