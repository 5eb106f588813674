// Every platform measurement that layout uses passes through `measure`, so that a recording can store it.

import type { ExternalInputs } from '../core/external-inputs.js';
import type { Font } from './font.js';
import { splitGraphemes } from './graphemes.js';
import { type MeasurementSink, textObservers } from './text-observers.js';
import { notifyWatchers } from './watchers.js';

/**
 * Passed as the text, this value asks how far a baseline lies below the line's middle. Line ends are never measured.
 */
export const BASELINE = '\n';
const MAX_MEASUREMENTS = 20_000;
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3ffff}]|\p{EPres}|\ufe0f/u;

/** Measures loaded web fonts from their files, where there is no canvas. Fonts are given in CSS. */
export interface FileMetrics {
  covers(font: string): boolean;
  /** The font must be one that it covers. */
  measure(font: string, size: number, text: string): number;
  /** Called before a font's face is looked up, since two apps may have loaded different files under its name. */
  select(font: Font): void;
}

/** `cache` changes when every face must be measured again, and `fonts` when its old measurements may be wrong. */
export const versions = { cache: 0, fonts: 0 };
/** What a recorder or a replay has read. A recording counts the reads of each key, so the limit is part of its format. */
const measured = /* @__PURE__ */ new Map<string, number>();
let externalInputs: ExternalInputs | undefined;
let fileMetrics: FileMetrics | undefined;
let measureContext: OffscreenCanvasRenderingContext2D | undefined;

/** Returns the advance width of `text`. `font` is a CSS font, and `size` is the size in that font. */
export function measure(font: string, size: number, text: string, sink?: MeasurementSink): number {
  // Each face keeps its own measurements, for as long as a label uses the face.
  if (!isTracked()) return fromPlatform(font, size, text);
  const key = `text:${font}|${text}`;
  let value = measured.get(key);
  if (value === undefined) {
    const read = (): number => fromPlatform(font, size, text);
    value = externalInputs ? externalInputs.readValue(key, read) : read();
    if (measured.size >= MAX_MEASUREMENTS) clearMeasurements();
    measured.set(key, value);
  }
  sink?.(key, value);
  return value;
}

/** Whether a recorder or a replay follows the measurements. */
export const isTracked = (): boolean => externalInputs !== undefined || textObservers.size > 0;

/** Whether a font's measurements are estimates, which have no kerning. */
export const isEstimating = (font: string): boolean =>
  !externalInputs && typeof OffscreenCanvas === 'undefined' && !fileMetrics?.covers(font);

export function useFileMetrics(metrics: FileMetrics | undefined): void {
  fileMetrics = metrics;
}

export const selectFont = (font: Font): void => fileMetrics?.select(font);

/**
 * Lays out every label again. Call it after adding a `FontFace` for a family that is already in use. Fonts that come
 * from the loader or from a style sheet need no call.
 */
export function refreshFonts(): void {
  clearMeasurements();
  measureContext = undefined;
  versions.fonts++;
  notifyWatchers('fontsChanged');
}

/** Refreshes the fonts at a moment that the recorders note, so that their replays do so too. */
export function announceFonts(): void {
  for (const observer of textObservers) observer.fontsArrived();
  refreshFonts();
}

/** Takes the page's measurements from a replay instead of the platform. Returns a function that switches back. */
export function replayText(inputs: ExternalInputs): () => void {
  externalInputs = inputs;
  clearMeasurements();
  return () => {
    if (externalInputs !== inputs) return;
    externalInputs = undefined;
    clearMeasurements();
  };
}

/** Creates a canvas context to measure or paint glyphs on. */
export function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error(`Text: the browser gave no ${width}x${height} canvas to paint on.`);
  // Hinting would round advances to whole pixels, but advances must be valid at every zoom.
  context.textRendering = 'geometricPrecision';
  // The direction would otherwise follow the page's, but layout has already put the runs in visual order.
  context.direction = 'ltr';
  return context;
}

export function clearMeasurements(): void {
  measured.clear();
  versions.cache++;
}

function fromPlatform(font: string, size: number, text: string): number {
  if (typeof OffscreenCanvas !== 'undefined') return measureOnCanvas(font, text);
  return fileMetrics?.covers(font) ? fileMetrics.measure(font, size, text) : estimate(size, text);
}

/** Estimates the metrics on a platform that has no fonts. */
export function estimate(size: number, text: string): number {
  if (text === BASELINE) return 0.3 * size;
  // Rich text puts joiners and direction marks, which have no width, around a part of a joined word.
  return splitGraphemes(text.replace(/\u200f\u200d|\u200d\u200f/g, '')).reduce(
    (sum, grapheme) => sum + (WIDE.test(grapheme) ? size : size / 2),
    0,
  );
}

function measureOnCanvas(font: string, text: string): number {
  measureContext ??= createContext(1, 1);
  measureContext.font = font;
  awaitWebFont(font, text);
  const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = measureContext.measureText(text);
  return text === BASELINE ? (fontBoundingBoxAscent - fontBoundingBoxDescent) / 2 : width;
}

/**
 * Refreshes the fonts once a style sheet's font has loaded. Such a font loads on first use, with a fallback until then.
 */
function awaitWebFont(font: string, text: string): void {
  if (typeof document === 'undefined' || document.fonts.size === 0 || document.fonts.check(font, text)) return;
  const version = versions.fonts;
  const onLoaded = (faces: FontFace[]): void => {
    // If the fonts were refreshed in the meantime, this text has already been measured again.
    if (faces.length === 0 || version !== versions.fonts) return;
    const deliver = (): void => {
      if (version === versions.fonts) announceFonts();
    };
    if (externalInputs) externalInputs.completeAsync('fonts', deliver);
    else deliver();
  };
  // The browser itself reports a font that fails to load, and the fallback stays in use.
  document.fonts.load(font, text).then(onLoaded, () => {});
}
