import {
  Application,
  type AppWindow,
  audioOf,
  type EngineEvent,
  enableAccessibility,
  enableGamepads,
  GamepadDisconnectedEvent,
  type Loaded,
  LoadingLayer,
  type Manifest,
  SettingsStore,
  WindowHiddenEvent,
  WindowLostFocusEvent,
} from 'hazel-web';
import { type Device, deviceOf, firstDevice } from './device.js';
import { Hud, type HudParts } from './hud.js';
import { palette } from './palette.js';
import type { Round } from './round.js';
import { GameOverScreen, PauseScreen } from './screens.js';
import { DEFAULT_SETTINGS, type Settings } from './settings.js';
import { type Cover, TitleScreen } from './title-screen.js';

/** What sets one game apart from the others. */
export interface GameDesign<Files extends Manifest, Play extends Round> extends Cover {
  readonly manifest: Files;
  readonly base: string;
  createRound(assets: Loaded<Files>): Play;
  createHud(round: Play, assets: Loaded<Files>): HudParts;
}

const INTERRUPTIONS = [WindowLostFocusEvent, WindowHiddenEvent, GamepadDisconnectedEvent];

/** The logic that the games share: loading, the flow between screens, the sound switch and the best score. */
export class Game<Files extends Manifest, Play extends Round> extends Application {
  state: 'loading' | 'title' | 'playing' | 'paused' | 'over' = 'loading';
  /** Undefined until the assets have loaded. */
  round: Play | undefined;
  /** The device that was used last. The help and the on-screen controls follow it. */
  device: Device = firstDevice(this);
  readonly settings: Settings;
  private hud: Hud | undefined;
  /** Set before the title screen shows, and so before anything reads the field. */
  private assets!: Loaded<Files>;

  constructor(
    window: AppWindow,
    private readonly design: GameDesign<Files, Play>,
  ) {
    super(window);
    this.clearColor = palette.night;
    enableGamepads(window);
    enableAccessibility(this);
    this.settings = new SettingsStore(this, design.title, DEFAULT_SETTINGS);
    this.settings.onChange(() => this.applySettings());
    this.applySettings();
    const onLoaded = (assets: Loaded<Files>): void => {
      this.assets = assets;
      this.showTitle();
    };
    this.pushLayer(new LoadingLayer(design.manifest, onLoaded, { base: design.base }));
  }

  override onEvent(event: EngineEvent): void {
    this.device = deviceOf(event) ?? this.device;
    if (INTERRUPTIONS.some((kind) => event instanceof kind)) this.pause();
    super.onEvent(event);
  }

  pause(): void {
    if (this.state !== 'playing' || this.round?.ending) return;
    this.state = 'paused';
    const onResume = (): void => void (this.state = 'playing');
    this.pushOverlay(new PauseScreen(this.settings, { onResume, onQuit: () => this.showTitle() }));
  }

  private applySettings(): void {
    audioOf(this).master.muted = !this.settings.get('sound');
  }

  /** Replaces the last round with a new one. */
  private setStage(): Play {
    for (const layer of [this.hud, this.round]) if (layer) this.popLayer(layer);
    this.hud = undefined;
    this.round = this.pushLayer(this.design.createRound(this.assets));
    return this.round;
  }

  private showTitle(): void {
    this.state = 'title';
    const round = this.setStage();
    this.pushOverlay(new TitleScreen(this.design, this, () => this.play(round)));
  }

  private play(round: Play): void {
    this.state = 'playing';
    this.hud = this.pushLayer(new Hud(round, this.design.createHud(round, this.assets), this));
    round.start(() => this.end(round));
  }

  private end(round: Play): void {
    this.state = 'over';
    const best = this.settings.get('best');
    if (round.score > best) this.settings.set('best', round.score);
    const onAgain = (): void => this.play(this.setStage());
    this.pushOverlay(new GameOverScreen(round, best, { onAgain, onQuit: () => this.showTitle() }));
  }
}
