import type { Application } from '../core/application.js';

/** Receives each measurement that one layout depends on, whether or not the measurement came from a cache. */
export type MeasurementSink = (key: string, value: number) => void;

/**
 * Observes the text of one app. The measurement caches serve the whole page, so they cannot tell which app is asking.
 */
export interface TextObserver {
  /**
   * Called before text is laid out, for a label or for a call such as `measureText`. `app` is known only for a label
   * whose scene has been pushed. Returns undefined if the text does not belong to this observer's app.
   */
  beginLayout(label: object | undefined, app: Application | undefined): MeasurementSink | undefined;
  /** Called when a style sheet's font has loaded, before all text is measured again. */
  fontsArrived(): void;
}

export const textObservers: Set<TextObserver> = /* @__PURE__ */ new Set();

/** Returns the sink for the next layout, or undefined if no observer wants its measurements. */
export function observeLayout(label?: object, app?: Application): MeasurementSink | undefined {
  return textObservers.size === 0 ? undefined : joinSinks(label, app);
}

function joinSinks(label: object | undefined, app: Application | undefined): MeasurementSink | undefined {
  const sinks = [...textObservers].flatMap((observer) => observer.beginLayout(label, app) ?? []);
  return sinks.length > 1 ? (key, value) => sinks.forEach((sink) => sink(key, value)) : sinks[0];
}
