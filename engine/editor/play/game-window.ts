import { CanvasWindow } from '../../browser/canvas-window.js';
import type { DesignSize } from '../../browser/view-layout.js';
import type { AppWindow } from '../../core/app-window.js';
import { HeadlessWindow } from '../../core/headless-window.js';

/** A window for one run of a game. */
export interface GameWindow {
  readonly window: AppWindow;
  focus(): void;
  /** Releases the canvas and its context. The game must have closed. */
  release(): void;
}

/** The window has a canvas that fills `host`. Without a host it is headless. */
export function createGameWindow(host: HTMLElement | undefined, designSize: DesignSize): GameWindow {
  if (!host) {
    const window = new HeadlessWindow({ width: designSize.width, height: designSize.height });
    return { window, focus() {}, release: () => window.dispose() };
  }
  const page = host.ownerDocument;
  const canvas = host.appendChild(Object.assign(page.createElement('canvas'), { ariaLabel: 'Game' }));
  canvas.style.cssText = 'display: block; width: 100%; height: 100%';
  const window = openWindow(canvas, designSize);
  return {
    window,
    focus() {
      canvas.focus({ preventScroll: true });
      // The panels may not have shown the host yet.
      if (page.activeElement !== canvas) requestAnimationFrame(() => canvas.focus({ preventScroll: true }));
    },
    release() {
      window.dispose();
      // A closed window keeps its context for a later one on the same canvas, and this canvas will have none.
      window.gl.getExtension('WEBGL_lose_context')?.loseContext();
      canvas.remove();
    },
  };
}

function openWindow(canvas: HTMLCanvasElement, designSize: DesignSize): CanvasWindow {
  try {
    return new CanvasWindow(canvas, { designSize, embedded: true });
  } catch (error) {
    canvas.remove();
    throw error;
  }
}
