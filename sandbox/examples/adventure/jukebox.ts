import { type Application, type AppSystem, audioOf, type Loading, loaderOf } from 'hazel-web';
import { type Tune, tunes } from './manifest.js';

/** Loads the music when it is first wanted, and plays each tune as soon as it has arrived. */
export class Jukebox implements AppSystem {
  tune: Tune | undefined;
  #playing: Tune | undefined;
  #loading: Loading<typeof tunes> | undefined;

  constructor(
    private readonly app: Application,
    private readonly assetFolder: string,
  ) {}

  onUpdate(): void {
    const { app, tune } = this;
    if (tune === this.#playing) return;
    if (tune) {
      const sound = (this.#loading ??= loaderOf(app).load(tunes, { base: this.assetFolder })).assets[tune];
      if (!sound) return;
      audioOf(app).playMusic(sound, { fade: 1 });
    } else audioOf(app).stopMusic(1);
    this.#playing = tune;
  }
}
