import {
  audioOf,
  directions,
  distance,
  fadeOut,
  InputMap,
  Rect,
  removeSelf,
  ShapeNode,
  scaleBy,
  sequence,
  spawn,
  TouchOneByOneListener,
  type Vector2,
} from 'hazel-web';
import { Round } from '../../kit/round.js';
import { Fighter, ROAD } from './fighter.js';
import type { Assets } from './manifest.js';
import { createScenery } from './scenery.js';

/** Where each goblin waits. The last goblin is the chief. */
const AMBUSH = [
  [680, 150],
  [1150, 90],
  [1250, 200],
  [1750, 120],
  [2050, 170],
];
/** The distance within which a goblin notices the hero, in world units. */
const SIGHT = 420;
/** Keys and sticks keep the hero walking to a point this many world units ahead. */
const STRIDE = 60;
const [POINTS_PER_GOBLIN, POINTS_PER_HEALTH] = [100, 5];

/** One journey down the road, until the hero or the last goblin falls. */
export class Battle extends Round {
  readonly hero: Fighter;
  private readonly controls = new InputMap(this, {
    walk: directions('wasd', 'arrows', 'dpad', 'leftStick'),
    attack: ['Space', 'PadSouth', 'PadWest', 'Screen:attack'],
  });
  private isSteered = false;

  constructor(private readonly assets: Assets) {
    super({ name: 'Battle' });
    const atlas = assets.knight;
    this.hero = new Fighter(assets, { name: 'hero', atlas, health: 100, damage: 15, pace: 220, isHero: true });
    this.root.addChild(createScenery(assets.scenery), -1000);
    Object.assign(this.root.addChild(this.hero), { x: 160, y: 140 });
    for (const [index, [x, y]] of AMBUSH.entries()) this.addGoblin(x, y, index === AMBUSH.length - 1);

    this.camera.bounds = new Rect(0, 0, ROAD.right + ROAD.x, 600);
    this.camera.follow(this.hero, { lag: 0.25 });
    this.root.addListener(new TouchOneByOneListener({ swallow: true, onBegan: (touch) => this.sendHero(touch.world) }));
  }

  override onAttach(): void {
    audioOf(this.app).playMusic(this.assets.music, { volume: 0.5, fade: 1 });
  }

  override onUpdate(): void {
    if (this.ending) return;
    this.steerHero(this.controls.vector('walk'));
    if (this.controls.wasPressed('attack')) this.hero.machine.doEvent('attack');
    this.judge();
  }

  /** The goblins in the scene. A dead goblin counts until it has been removed. */
  get goblins(): Fighter[] {
    return this.root.children.filter((node): node is Fighter => node instanceof Fighter && node !== this.hero);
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

  private steerHero({ x, y }: Vector2): void {
    const { hero } = this;
    const wasSteered = this.isSteered;
    this.isSteered = x !== 0 || y !== 0;
    if (this.isSteered) hero.machine.doEvent('walk', { x: hero.x + x * STRIDE, y: hero.y + y * STRIDE });
    else if (wasSteered && hero.machine.state === 'walking') hero.machine.doEvent('stop');
  }

  private sendHero(target: Vector2): boolean {
    if (!this.hero.machine.doEvent('walk', target)) return false;
    const marker = new ShapeNode({ ...Fighter.onRoad(target), scaleY: 0.4 }).addCircle(0, 0, 26, {
      stroke: 0xffffff,
      thickness: 5,
    });
    this.root.addChild(marker, -900).runAction(sequence(spawn(scaleBy(0.4, 0.4), fadeOut(0.4)), removeSelf()));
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
    goblin.schedule(() => this.think(goblin), 0.35);
  }

  /** A goblin's AI only sends events. The state machine refuses any event that does not fit the current state. */
  private think(goblin: Fighter): void {
    const { hero } = this;
    if (hero.health === 0 || distance(goblin, hero) > SIGHT || !goblin.machine.canDoEvent('attack')) return;
    goblin.face(hero);
    if (!goblin.foesInReach().includes(hero))
      goblin.machine.doEvent('walk', { x: hero.x + (goblin.x < hero.x ? -70 : 70), y: hero.y });
    else if (this.app.random.chance(0.4)) goblin.machine.doEvent('attack');
  }
}
