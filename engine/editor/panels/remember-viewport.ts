import type { Observable } from '../core/observable.js';
import type { Viewport } from '../viewport/viewport.js';

const SETTINGS_KEY = 'hazel-web-editor-tools';
const PLACES_KEY = 'hazel-web-editor-places';
const SETTINGS = ['isSnapping', 'gridSize', 'angleStep', 'scaleStep', 'showsGrid', 'showsLights'] as const;

/** Keeps the toolbar's settings for the next visit, and each scene's pan and zoom for the reload after a code change. */
export function rememberViewport({ settings, navigation }: Viewport, signal: AbortSignal): void {
  withStorage(() => {
    const stored = JSON.parse(localStorage.getItem(SETTINGS_KEY) ?? '{}');
    for (const key of SETTINGS) {
      const [setting, value] = [settings[key] as Observable<unknown>, stored[key]];
      if (typeof value === typeof setting.value && (typeof value === 'boolean' || value > 0)) setting.value = value;
    }
    for (const [url, { x, y, zoom }] of JSON.parse(sessionStorage.getItem(PLACES_KEY) ?? '[]'))
      if ([x, y, zoom].every(Number.isFinite) && zoom > 0) navigation.places.set(url, { x, y, zoom });
  });
  const store = (): void =>
    withStorage(() => {
      const values = Object.fromEntries(SETTINGS.map((key) => [key, settings[key].value]));
      localStorage.setItem(SETTINGS_KEY, JSON.stringify(values));
      sessionStorage.setItem(PLACES_KEY, JSON.stringify([...navigation.places]));
    });
  addEventListener('pagehide', store, { signal });
  signal.addEventListener('abort', store);
}

function withStorage(use: () => void): void {
  try {
    use();
  } catch {
    // Where storage is refused or damaged, the settings last for this visit.
  }
}
