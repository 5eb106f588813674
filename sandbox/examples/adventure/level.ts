import { addLayerHooks, distance, InputMap, resumePresses, settleCamera, type Vector2 } from 'hazel-web';
import { BINDINGS } from './controls.js';
import type { Game } from './game.js';
import { Hero } from './hero.js';
import { populate } from './populate.js';
import { goalOn } from './story/objectives.js';
import type { Actor } from './world/actor.js';
import { Minimap } from './world/minimap.js';
import { Threat, Usable } from './world/traits.js';
import { World } from './world/world.js';

/** A press this many seconds before a swing ends still starts the next. */
const BUFFER = 0.15;
/** Seconds after a conversation in which the action button does nothing, in case the player is still tapping it. */
const INPUT_DELAY = 0.3;

/** One map in play. It turns the player's input into what the hero does. */
export class Level extends World {
  readonly hero: Hero;
  readonly minimap: Minimap;
  /** What the action button would use now. */
  nearby: Usable | undefined;
  readonly #controls = new InputMap(this, BINDINGS);
  readonly #bubble: Actor;
  #pressedAt = -Infinity;
  #hushedAt = -Infinity;

  constructor(game: Game) {
    super(game);
    // A save may name an entry that a later version of the map lacks.
    const entries = this.map.objects.filter(({ type }) => type === 'entry');
    const entry = entries.find(({ name }) => name === this.progress.entry) ?? entries[0];
    this.hero = this.actors.addChild(new Hero(this, entry));
    if (this.place === 'village' && entry.name === 'mouth') this.hero.facing = { x: 0, y: -1 };
    this.#bubble = Object.assign(this.addActor('prompt', entry), { zOrder: 2, visible: false });
    this.minimap = new Minimap(this);
    this.terrain.leadTo(this.hero);
    populate(this);
    // A conversation may point the camera elsewhere. It comes back to the hero afterwards.
    const followHero = (): void => this.camera.follow(this.hero, { lag: 0.12, offsetY: 8 });
    addLayerHooks(this, { onUncover: followHero });
    followHero();
    settleCamera(this.camera);
    resumePresses(this.#controls, ['move']);
  }

  override onAttach(): void {
    const outdoors = this.has('beacon') ? 'ending' : 'village';
    this.game.jukebox.tune = this.place === 'village' ? outdoors : 'cave';
    this.save();
  }

  override onUpdate(dt: number): void {
    const { game, hero } = this;
    const controls = this.#controls;
    const isCovered = game.layers.isCovered(this);
    if (isCovered) this.#hushedAt = game.time;
    else if (hero.machine.state === 'showing') hero.machine.doEvent('recover');
    this.progress.seconds += dt;

    hero.walk(controls.vector('move'), dt);
    this.terrain.leadTo(hero);
    this.minimap.update(goalOn(this.map, this.place, this.progress));
    this.#findNearby(isCovered);

    if (controls.wasPressed('act')) this.#notePress();
    if (!isCovered && hero.machine.state === 'free' && game.time <= this.#pressedAt + BUFFER) this.#act();
    else if (controls.wasPressed('drink')) game.drink();
    else if (controls.wasPressed('bag')) game.openBag();
    else if (controls.wasPressed('pause')) game.pause();
  }

  /** Shows in snapshots, and counts in a recording's checksums. */
  override onSnapshot(): object {
    const { entry, health, coins, potions, flags } = this.progress;
    return { entry, health, coins, potions, flags: [...flags], boss: this.bossHealth };
  }

  /** A player who taps on and on through a conversation must stop for a moment before it starts again. */
  #notePress(): void {
    const { time } = this.game;
    if (time > this.#hushedAt + INPUT_DELAY) this.#pressedAt = time;
    else if (this.nearby) this.#hushedAt = time;
  }

  #act(): void {
    this.#pressedAt = -Infinity;
    if (this.nearby) this.nearby.onUse();
    else if (this.has('sword')) this.hero.machine.doEvent('swing');
  }

  #findNearby(isCovered: boolean): void {
    const { hero } = this;
    const isAhead = ({ x, y }: Vector2): boolean => (x - hero.x) * hero.facing.x + (y - hero.y) * hero.facing.y > -2;
    // In a fight the button must swing the sword, and not read a sign.
    const isBusy = isCovered || this.componentsOf(Threat).some(({ node }) => distance(node, hero) < 24);
    [this.nearby] = this.componentsOf(Usable)
      .filter(({ node, enabled, reach }) => !isBusy && enabled && distance(node, hero) <= reach && isAhead(node))
      .sort((one, other) => distance(one.node, hero) - distance(other.node, hero));
    this.#bubble.visible = this.nearby !== undefined;
    if (this.nearby) Object.assign(this.#bubble, { x: this.nearby.node.x, y: this.nearby.node.y + 30 });
  }
}
