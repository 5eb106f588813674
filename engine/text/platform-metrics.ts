// All that layout learns from the platform passes through `measure`, so that a recording can hold it.

import type { ExternalInputs } from '../core/external-inputs.js';
import { splitGraphemes } from './graphemes.js';
import { type MeasurementSink, textObservers } from './text-observers.js';
import { tellWatchers } from './watchers.js';

/** In place of text, asks how far below the middle of a line its baseline lies. Line ends are never measured. */
export const BASELINE = '\n';
const MAX_MEASUREMENTS = 20_000;
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3ffff}]|\p{EPres}|\ufe0f/u;

/** `cache` changes when what was measured is forgotten, and `fonts` when it may also have become wrong. */
export const versions = { cache: 0, fonts: 0 };
const measured = /* @__PURE__ */ new Map<string, number>();
let witness: ExternalInputs | undefined;
let measureContext: OffscreenCanvasRenderingContext2D | undefined;

/** How far text advances the pen. `font` is in CSS, and `size` is the size in it. */
export function measure(font: string, size: number, text: string, sink?: MeasurementSink): number {
  const key = `text:${font}|${text}`;
  let value = measured.get(key);
  if (value === undefined) {
    const ask = (): number => (typeof OffscreenCanvas === 'undefined' ? estimate(size, text) : askCanvas(font, text));
    value = witness ? witness.readValue(key, ask) : ask();
    if (measured.size >= MAX_MEASUREMENTS) forget();
    measured.set(key, value);
  }
  sink?.(key, value);
  return value;
}

/**
 * Lays every label out again. Call it after adding a `FontFace` for a family that is already in use. Fonts that come
 * from the loader or from a style sheet need no call.
 */
export function refreshFonts(): void {
  forget();
  measureContext = undefined;
  versions.fonts++;
  tellWatchers('fontsChanged');
}

/** Takes the page's measurements from a replay instead of the platform. Returns a function that stops that. */
export function replayText(newWitness: ExternalInputs): () => void {
  witness = newWitness;
  forget();
  return () => {
    if (witness !== newWitness) return;
    witness = undefined;
    forget();
  };
}

/** A canvas to measure or paint glyphs on. */
export function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error(`Text: the browser gave no ${width}x${height} canvas to paint on.`);
  // Hinting rounds advances to pixels, and they must hold at every zoom.
  context.textRendering = 'geometricPrecision';
  // Otherwise it follows the page's, and layout has already put the runs in order.
  context.direction = 'ltr';
  return context;
}

function forget(): void {
  measured.clear();
  versions.cache++;
}

/** The metrics of a platform with no fonts. */
function estimate(size: number, text: string): number {
  if (text === BASELINE) return 0.3 * size;
  return splitGraphemes(text).reduce((sum, grapheme) => sum + (WIDE.test(grapheme) ? size : size / 2), 0);
}

function askCanvas(font: string, text: string): number {
  measureContext ??= createContext(1, 1);
  measureContext.font = font;
  awaitWebFont(font, text);
  const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = measureContext.measureText(text);
  return text === BASELINE ? (fontBoundingBoxAscent - fontBoundingBoxDescent) / 2 : width;
}

/** A style sheet's font loads on first use, and a fallback stands in until then. */
function awaitWebFont(font: string, text: string): void {
  if (typeof document === 'undefined' || document.fonts.check(font, text)) return;
  const version = versions.fonts;
  const arrive = (faces: FontFace[]): void => {
    // A refresh since then has measured this text again.
    if (faces.length === 0 || version !== versions.fonts) return;
    const deliver = (): void => {
      if (version !== versions.fonts) return;
      for (const observer of textObservers) observer.fontsArrived();
      refreshFonts();
    };
    if (witness) witness.completeAsync('fonts', deliver);
    else deliver();
  };
  // The browser reports a font that fails, and the fallback stays.
  document.fonts.load(font, text).then(arrive, () => {});
}
