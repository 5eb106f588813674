import type { Application, Markup, SettingsStore, Theme } from 'hazel-web';
import type { Autosave } from './autosave.js';
import type { Device } from './controls.js';
import type { Jukebox } from './jukebox.js';
import type { Assets } from './manifest.js';
import type { Place, Progress } from './progress.js';

export const DEFAULT_SETTINGS = { music: 6, effects: 8, shake: true };

export interface Line {
  /** Who speaks, in lower case. A sign or the narrator has no name and no portrait. */
  speaker?: string;
  text: Markup | string;
  choices?: readonly string[];
}

/** A conversation is a generator. It yields each line, and gets back the index of the player's choice. */
export type Script = Generator<Line, void, number>;

/** What the levels and the screens need of the application. */
export interface Game extends Application {
  readonly assets: Assets;
  readonly progress: Progress;
  readonly settings: SettingsStore<typeof DEFAULT_SETTINGS>;
  readonly autosave: Autosave;
  readonly jukebox: Jukebox;
  /** The device that was last used. */
  readonly device: Device;
  readonly theme: Partial<Theme>;
  /** Shows a short message, while play goes on. */
  notify(message: string): void;
  talk(script: Script): void;
  travel(place: Place, entry: string): void;
  play(progress: Progress): void;
  drink(): void;
  openBag(): void;
  pause(): void;
  lose(): void;
  win(): void;
  showTitle(): void;
}
