import { type SettingsStore, Toggle } from 'hazel-web';

export const DEFAULT_SETTINGS = { sound: true, best: 0 };
export type Settings = SettingsStore<typeof DEFAULT_SETTINGS>;

export function soundSwitch(settings: Settings): Toggle {
  return new Toggle('Sound', { checked: settings.get('sound'), onChange: (isOn) => settings.set('sound', isOn) });
}
