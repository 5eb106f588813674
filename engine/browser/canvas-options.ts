import { checkChoice, checkPositive, describe, warnOfUnknownKeys } from '../checks/checks.js';
import type { KeyCode } from '../events/key-code.js';
import { type Color, checkColor } from '../math/color.js';
import { type DesignSize, SCALE_POLICIES } from './view-layout.js';

/** Options for a `CanvasWindow`. */
export interface CanvasWindowOptions {
  /** Makes view units independent of the canvas's size. Without it they are CSS pixels. */
  designSize?: DesignSize;
  /** The colour of the bars around a design size. Black by default. */
  barColor?: Color;
  /** For a canvas within a longer page: it takes keys only while focused, and unhandled touches scroll the page. */
  embedded?: boolean;
  /** Keys whose browser default is prevented even when no layer handles them. The arrows and Space by default. */
  preventedKeys?: readonly KeyCode[];
  /** The most device pixels to draw for each CSS pixel. No limit by default. */
  maxPixelRatio?: number;
  /** Multisamples the canvas, for 3D. Off by default: `Renderer2D` smooths its own shapes. */
  antialias?: boolean;
  /** Lets the page show through. Frames then start clear, whatever `app.clearColor` is. */
  transparent?: boolean;
  /** Passed to `getContext`, over the engine's own choices. */
  contextAttributes?: WebGLContextAttributes;
}

export const DEFAULT_PREVENTED_KEYS: readonly KeyCode[] = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Space'];

const OPTIONS = [
  'designSize',
  'barColor',
  'embedded',
  'preventedKeys',
  'maxPixelRatio',
  'antialias',
  'transparent',
  'contextAttributes',
];

export function checkOptions(options: CanvasWindowOptions): void {
  const { designSize, barColor, maxPixelRatio } = options;
  warnOfUnknownKeys('CanvasWindow', options, OPTIONS);
  if (designSize) {
    checkPositive('CanvasWindow: designSize.width', designSize.width);
    checkPositive('CanvasWindow: designSize.height', designSize.height);
    checkChoice('CanvasWindow: designSize.policy', designSize.policy ?? 'show-all', SCALE_POLICIES);
  }
  checkColor('CanvasWindow: barColor', barColor ?? 0);
  if (maxPixelRatio !== Infinity) checkPositive('CanvasWindow: maxPixelRatio', maxPixelRatio ?? 1);
}

export function findCanvas(target: HTMLCanvasElement | string): HTMLCanvasElement {
  if (typeof document === 'undefined') {
    throw new Error('CanvasWindow: there is no DOM, so use a HeadlessWindow.');
  }
  const found = typeof target === 'string' ? document.querySelector(target) : target;
  if (found?.localName === 'canvas') return found as HTMLCanvasElement;
  if (typeof target === 'string' && !found) {
    throw new Error(`CanvasWindow: no element matches "${target}". Add a <canvas> to the page first.`);
  }
  const what = found?.localName ? `a <${found.localName}>` : describe(found);
  throw new TypeError(`CanvasWindow: expected a <canvas> or a selector, but got ${what}.`);
}
