import type { Application } from '../core/application.js';

/** Gets each measurement that one layout depends on, whether or not it came from a cache. */
export type MeasurementSink = (key: string, value: number) => void;

/** Follows the text of one app. The caches of measurements serve the whole page, so they cannot tell whose text it is. */
export interface TextObserver {
  /**
   * Text is about to be laid out, for a label or for a call such as `measureText`. `app` is known only for a label
   * whose scene has been pushed. Returns undefined if the text is not of this observer's app.
   */
  beginLayout(label: object | undefined, app: Application | undefined): MeasurementSink | undefined;
  /** A style sheet's font has loaded, and all text is about to be measured again. */
  fontsArrived(): void;
}

export const textObservers: Set<TextObserver> = /* @__PURE__ */ new Set();

/** The sink for a layout that is about to be made. Undefined if nobody wants its measurements. */
export function observeLayout(label?: object, app?: Application): MeasurementSink | undefined {
  return textObservers.size === 0 ? undefined : joinSinks(label, app);
}

function joinSinks(label: object | undefined, app: Application | undefined): MeasurementSink | undefined {
  const sinks = [...textObservers].flatMap((observer) => observer.beginLayout(label, app) ?? []);
  return sinks.length > 1 ? (key, value) => sinks.forEach((sink) => sink(key, value)) : sinks[0];
}
