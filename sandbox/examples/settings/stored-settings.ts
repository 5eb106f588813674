import { type Application, SettingsStore } from 'hazel-web';

/** `controls` is the text that an `InputMap` saves. It is empty while nothing has been rebound. */
const DEFAULTS = { player: '', music: 60, effects: 80, subtitles: true, shake: false, controls: '' };

export type Values = typeof DEFAULTS;

const isPercentage = (value: number): boolean => value >= 0 && value <= 100;

export function openSettings(app: Application): SettingsStore<Values> {
  return new SettingsStore(app, 'settings-example', DEFAULTS, {
    checks: { music: isPercentage, effects: isPercentage },
  });
}
