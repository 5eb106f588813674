import {
  Application,
  type AppWindow,
  audioOf,
  changeScene,
  type DesignSize,
  type EngineEvent,
  enableAccessibility,
  enableGamepads,
  fadeTransition,
  GamepadDisconnectedEvent,
  isLayerPushed,
  type Layer,
  LoadingLayer,
  PointerPressedEvent,
  removeLayer,
  type SaveStorage,
  SettingsStore,
  type Theme,
  WindowFocusEvent,
  WindowHiddenEvent,
  WindowLostFocusEvent,
} from 'hazel-web';
import { Autosave } from './autosave.js';
import { type Device, deviceOf } from './controls.js';
import { DEFAULT_SETTINGS, type Game, type Script } from './game.js';
import { Jukebox } from './jukebox.js';
import { Level } from './level.js';
import { ASSET_FOLDER, type Assets, manifest } from './manifest.js';
import { canDrink, heal, newProgress, type Place, type Progress } from './progress.js';
import { Bag } from './screens/bag.js';
import { Dialogue } from './screens/dialogue.js';
import { Ending } from './screens/ending.js';
import { Hud } from './screens/hud.js';
import { defeatMenu, pauseMenu } from './screens/menus.js';
import { COLORS, createTheme } from './screens/theme.js';
import { Title } from './screens/title.js';
import { TitleScenery } from './screens/title-scenery.js';

/** The view is at least this large, and grows to fill a canvas of any shape with whole pixels. */
export const designSize: DesignSize = { width: 180, height: 180, policy: 'integer-fill' };

const INTERRUPTIONS = [WindowLostFocusEvent, WindowHiddenEvent, GamepadDisconnectedEvent];

export interface EmberdeepOptions {
  /** Relative to the page in a browser, and to the working folder in Node. */
  assetFolder?: string;
  /** Where saves are kept, if not in the browser. */
  storage?: SaveStorage;
}

/** The application: it owns the player's progress, and decides which layers are on the stack. */
export class Emberdeep extends Application implements Game {
  /** Set before the title shows, and so before anything reads the field. */
  assets!: Assets;
  progress = newProgress();
  device: Device = 'keyboard';
  /** Undefined while the game loads, and on the title screen. */
  level: Level | undefined;
  readonly settings = new SettingsStore(this, 'emberdeep', DEFAULT_SETTINGS);
  readonly jukebox: Jukebox;
  readonly autosave: Autosave;
  #hud: Hud | undefined;
  #menu: Layer | undefined;

  constructor(window: AppWindow, { assetFolder = ASSET_FOLDER, storage }: EmberdeepOptions = {}) {
    super(window);
    this.clearColor = COLORS.darkest;
    this.jukebox = this.addSystem(new Jukebox(this, assetFolder));
    this.autosave = this.addSystem(new Autosave(this, (message) => this.notify(message), storage));
    enableGamepads(window);
    enableAccessibility(this);
    this.settings.onChange(() => this.#applyVolumes());
    this.#applyVolumes();
    const onLoaded = (assets: Assets): void => {
      this.assets = assets;
      this.showTitle();
    };
    this.pushLayer(new LoadingLayer(manifest, onLoaded, { base: assetFolder, color: COLORS.accent }));
  }

  get theme(): Partial<Theme> {
    return createTheme(this, this.assets);
  }

  override onEvent(event: EngineEvent): void {
    const device = deviceOf(event);
    this.device = device ?? this.device;
    if (INTERRUPTIONS.some((kind) => event instanceof kind)) this.pause();
    const { master } = audioOf(this);
    if (event instanceof WindowLostFocusEvent) master.paused = true;
    if (device || event instanceof WindowFocusEvent || event instanceof PointerPressedEvent) master.paused = false;
    super.onEvent(event);
  }

  showTitle(): void {
    this.#clear();
    this.pushLayer(new TitleScenery(this.assets));
    this.pushOverlay(new Title(this));
  }

  play(progress: Progress): void {
    this.#clear();
    this.progress = progress;
    if (progress.health === 0) heal(progress);
    this.level = this.pushLayer(new Level(this));
    // The HUD is an overlay, so a thumb can stay on the stick while the level changes.
    this.#hud = this.pushOverlay(new Hud(this));
  }

  travel(place: Place, entry: string): void {
    const from = this.level;
    if (!from?.isAttached) return;
    Object.assign(this.progress, { place, entry });
    changeScene(from, (this.level = new Level(this)), { transition: fadeTransition(0.6) });
  }

  notify(message: string): void {
    this.#hud?.notify(message);
  }

  talk(script: Script): void {
    this.pushOverlay(new Dialogue(this, script));
  }

  drink(): void {
    if (!canDrink(this.progress))
      return this.notify(this.progress.potions ? 'You are not hurt.' : 'You have no potion.');
    this.progress.potions--;
    heal(this.progress);
    audioOf(this).play(this.assets.potion);
  }

  openBag(): void {
    this.#openMenu(() => new Bag(this));
  }

  pause(): void {
    this.#openMenu(() => pauseMenu(this));
  }

  lose(): void {
    this.progress.defeats++;
    this.autosave.save(this.progress);
    this.jukebox.tune = undefined;
    this.#openMenu(() => defeatMenu(this));
  }

  win(): void {
    this.pushOverlay(new Ending(this));
  }

  /** One menu is open at a time, and only during play. */
  #openMenu(create: () => Layer): void {
    if (this.level && !(this.#menu && isLayerPushed(this.#menu))) this.#menu = this.pushOverlay(create());
  }

  #clear(): void {
    for (const layer of [...this.layers].reverse()) removeLayer(layer);
    this.level = this.#hud = this.#menu = this.jukebox.tune = undefined;
  }

  #applyVolumes(): void {
    for (const group of ['music', 'effects'] as const)
      audioOf(this).group(group).volume = this.settings.get(group) / 10;
  }
}
