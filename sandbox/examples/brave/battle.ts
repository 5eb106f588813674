import { audioOf, directions, InputMap, Rect, TouchOneByOneListener, type Vector2 } from 'hazel-web';
import { frameWorld } from '../../kit/framing.js';
import { palette } from '../../kit/palette.js';
import { Round } from '../../kit/round.js';
import { marker } from './effects.js';
import { Fighter, ROAD } from './fighter.js';
import { goblinAt, separate, think } from './goblins.js';
import type { Assets } from './manifest.js';
import { Orders } from './orders.js';
import { createScenery } from './scenery.js';

/** Where each goblin waits. The last goblin is the chief. */
const AMBUSH = [
  [680, 150],
  [1150, 90],
  [1250, 200],
  [1750, 120],
  [2050, 170],
];
const FRAMING = {
  least: { width: 540, height: 600 },
  world: new Rect(0, 0, ROAD.right + ROAD.x, 600),
  shareBelow: 0.45,
};
const [POINTS_PER_GOBLIN, POINTS_PER_HEALTH] = [100, 5];

/** One journey down the road, until the hero or the last goblin falls. */
export class Battle extends Round {
  readonly hero: Fighter;
  private readonly controls = new InputMap(this, {
    walk: directions('wasd', 'arrows', 'dpad', 'leftStick'),
    attack: ['Space', 'PadSouth', 'PadWest', 'Screen:attack'],
  });
  private readonly orders: Orders;

  constructor(private readonly assets: Assets) {
    super({ name: 'Battle' });
    const atlas = assets.knight;
    this.hero = new Fighter(assets, { name: 'hero', atlas, health: 100, damage: 15, pace: 220, isHero: true });
    this.orders = new Orders(this.hero);
    this.root.addChild(createScenery(assets.scenery), -1000);
    Object.assign(this.root.addChild(this.hero), { x: 160, y: 140 });
    for (const [index, [x, y]] of AMBUSH.entries()) this.addGoblin(x, y, index === AMBUSH.length - 1);

    this.camera.follow(this.hero, { lag: 0.25 });
    this.root.addListener(new TouchOneByOneListener({ swallow: true, onBegan: (touch) => this.obey(touch.world) }));
  }

  override onAttach(): void {
    super.onAttach();
    audioOf(this.app).playMusic(this.assets.music, { volume: 0.5, fade: 1 });
  }

  protected override frameView(): void {
    frameWorld(this.camera, FRAMING);
  }

  override onUpdate(dt: number): void {
    const { band, controls, orders } = this;
    if (controls.wasPressed('attack') && !this.ending) orders.swing();
    orders.update(this.ending ? { x: 0, y: 0 } : controls.vector('walk'));
    for (const fighter of [this.hero, ...band]) fighter.advance(dt);
    separate(band);
    if (!this.ending) this.judge();
  }

  /** The goblins in the scene. A dead goblin counts until it has been removed. */
  get goblins(): Fighter[] {
    return this.root.children.filter((node): node is Fighter => node instanceof Fighter && node !== this.hero);
  }

  /** The goblins that are alive. */
  private get band(): Fighter[] {
    return this.goblins.filter(({ health }) => health > 0);
  }

  private judge(): void {
    const { hero, goblins, assets } = this;
    this.score = POINTS_PER_GOBLIN * (AMBUSH.length - goblins.length);
    if (!hero.parent) this.finish('You fell', assets.lost);
    else if (goblins.length === 0 && hero.health > 0) {
      this.score += POINTS_PER_HEALTH * hero.health;
      this.finish('The road is clear!', assets.won);
    }
  }

  private obey(point: Vector2): boolean {
    if (this.ending || this.hero.health === 0) return false;
    const goblin = goblinAt(point, this.band);
    if (goblin) this.orders.strike(goblin);
    else this.orders.walkTo(point);
    this.root.addChild(marker(Fighter.onRoad(goblin ?? point), goblin ? palette.coral : palette.snow), -900);
    return true;
  }

  private addGoblin(x: number, y: number, isChief: boolean): void {
    const goblin = new Fighter(this.assets, {
      name: 'goblin',
      atlas: this.assets.goblin,
      health: isChief ? 75 : 30,
      damage: isChief ? 14 : 8,
      pace: 110,
      isHero: false,
    });
    const scale = isChief ? 1.35 : 0.9;
    Object.assign(this.root.addChild(goblin), { x, y, scaleX: scale, scaleY: scale });
    goblin.face(this.hero);
    goblin.schedule(() => think(goblin, this.hero, this.band, this.app.random), 0.35);
  }
}
