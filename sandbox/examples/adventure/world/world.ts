import { addLayerHooks, playAt, type SceneNode, shakeCamera, type Timer, type Vector2 } from 'hazel-web';
import type { Game } from '../game.js';
import type { SoundName } from '../manifest.js';
import type { Progress } from '../progress.js';
import { Scenery } from './scenery.js';
import { Terrain } from './terrain.js';
import { Threat } from './traits.js';

/** The hero, as the rest of the world sees him. */
export interface Player extends SceneNode {
  hurt(from: Vector2, halfHearts: number): void;
  /** Holds up an item's picture, until the next conversation ends. */
  holdUp(frame: string): void;
}

/** What the things in a level share: the terrain, the flags, and the effects of a blow. */
export abstract class World extends Scenery {
  abstract readonly hero: Player;
  readonly progress: Progress;
  readonly terrain = new Terrain(this.map);
  /** Every gate is shut while this is true. */
  isSealed = false;
  /** The share of the boss's health that is left, during its fight. */
  bossHealth: number | undefined;
  #hitStop: Timer | undefined;

  constructor(readonly game: Game) {
    super(game.assets, game.progress.place);
    this.progress = game.progress;
    const holdThreats = (isHeld: boolean): void => {
      for (const { node } of this.componentsOf(Threat)) node.paused = isHeld;
    };
    addLayerHooks(this, { onCover: () => holdThreats(true), onUncover: () => holdThreats(false) });
  }

  has(flag: string): boolean {
    return this.progress.flags.has(flag);
  }

  /** Notes that something is done for good, and saves the game. */
  raise(flag: string): void {
    this.progress.flags.add(flag);
    this.save();
  }

  save(): void {
    this.game.autosave.save(this.progress);
  }

  /** Plays a sound from a node's side, at a slightly different pitch each time. */
  sound(name: SoundName, node: SceneNode = this.hero): void {
    const rate = name === 'fanfare' ? 1 : this.game.random.range(0.94, 1.06);
    playAt(node, this.assets[name], { rate, minDistance: 80, maxDistance: 400 });
  }

  shake(strength: number, duration = 0.25): void {
    if (this.game.settings.get('shake')) shakeCamera(this.camera, { strength, duration });
  }

  /** Freezes the world for a moment, which gives a blow its weight. A shake and an `unscaled` flash go on. */
  hitStop(seconds: number): void {
    this.#hitStop?.stop();
    this.timeScale = 0;
    this.#hitStop = this.scheduleOnce(() => (this.timeScale = 1), seconds, { unscaled: true });
  }
}
