import {
  addTileColliders,
  audioOf,
  blink,
  collisionsOf,
  InputMap,
  ParticleEmitter,
  Rect,
  Sprite,
  shakeCamera,
  snapToTexels,
  type TileLayer,
  TileMap,
  tileOf,
  type Vector2,
} from 'hazel-web';
import { frameWorld } from '../../kit/framing.js';
import { Round } from '../../kit/round.js';
import { clipOf, Fox, Lift, Slime } from './actors.js';
import type { Assets } from './manifest.js';
import { Surroundings } from './surroundings.js';

/** Seconds of invulnerability after a fall. */
const MERCY = 1.5;
const POINTS = { coin: 10, slime: 50, life: 100 };
/** Every screen shows at least this many of the map's pixels. */
const LEAST_VIEW = { width: 232, height: 200 };
/** How far the camera may look below the map, so that the fox stays above the on-screen controls. */
const THUMB_ROOM = 24;

type SoundName = Exclude<keyof Assets, 'meadow'>;

/** One run through the meadow, from the start to the cottage or the last life. */
export class Level extends Round {
  readonly map: TileMap;
  readonly fox: Fox;
  readonly allCoins: number;
  coins = 0;
  lives = 3;
  private readonly controls = new InputMap(this, {
    run: {
      negative: ['ArrowLeft', 'KeyA', 'PadLeft', 'PadLeftStickLeft', 'Screen:run.left'],
      positive: ['ArrowRight', 'KeyD', 'PadRight', 'PadLeftStickRight', 'Screen:run.right'],
    },
    jump: ['Space', 'ArrowUp', 'KeyW', 'PadSouth', 'Screen:jump'],
    drop: ['ArrowDown', 'KeyS', 'PadDown', 'PadLeftStickDown', 'Screen:run.down'],
  });
  private readonly coinLayer: TileLayer;
  /** The flags that the fox has yet to pass. */
  private readonly flags: Sprite[] = [];
  private restart: Vector2;
  private mercy = 0;

  constructor(private readonly assets: Assets) {
    super({ name: 'Level' });
    const map = this.root.addChild(new TileMap(assets.meadow));
    this.map = map;
    this.root.addChild(new Surroundings(map));
    this.coinLayer = map.tileLayer('coins');
    this.allCoins = this.coinLayer.findTiles().length;
    addTileColliders(this.coinLayer, { solid: false });
    addTileColliders(map.tileLayer('ground'), ({ type }) => ({
      solid: type === 'plank' ? 'one-way' : type !== 'spikes',
    }));

    const actors = map.objectLayer('actors');
    for (const object of actors.objects) {
      if (object.type === 'slime') actors.addChild(new Slime(map, object));
      if (object.type === 'lift') actors.addChild(new Lift(map, object));
      if (object.type !== 'flag') continue;
      const flag = new Sprite(map.tile('meadow', 'flag-0').texture, { x: object.x, y: object.y, anchorY: 0 });
      flag.play(clipOf(map, 0.4, 'flag-0', 'flag-1'));
      this.flags.push(actors.addChild(flag));
    }
    this.flags.sort((first, second) => first.x - second.x);
    this.fox = actors.addChild(new Fox(map, (kind) => this.sound(kind)));
    this.restart = map.object('start');
    this.placeFox();
    this.camera.follow(this.fox, { lag: 0.12, offsetX: 24, offsetY: 12 });
    snapToTexels(this.camera);
  }

  protected override frameView(): void {
    const { x, y, width, height } = this.map.bounds;
    const world = new Rect(x, y - THUMB_ROOM, width, height + THUMB_ROOM);
    frameWorld(this.camera, { least: LEAST_VIEW, world, shareBelow: 0.4 });
  }

  override onUpdate(dt: number): void {
    if (this.ending) return;
    const { fox, map, controls } = this;
    const heightBefore = fox.y;
    fox.move(
      {
        run: controls.axis('run'),
        jumpPressed: controls.wasPressed('jump'),
        jumpHeld: controls.isDown('jump'),
        drop: controls.isDown('drop'),
      },
      dt,
    );
    fox.x = Math.max(4, fox.x);
    this.mercy -= dt;

    let isHurt = false;
    for (const collider of collisionsOf(this).queryRect(fox.body.bounds)) {
      const { node } = collider;
      const cell = tileOf(collider);
      if (cell && node === this.coinLayer) this.takeCoin(cell.column, cell.row);
      else if (node instanceof Slime && fox.velocity.y < 0 && heightBefore > node.y + 4) this.stomp(node);
      else isHurt ||= node instanceof Slime || cell?.tile.type === 'spikes';
    }
    if (fox.y < 0 || (isHurt && this.mercy <= 0)) this.loseLife();
    else if (fox.x > map.object('home').bounds.center.x) this.conclude('Home at last!', 'won');
    else if (fox.x > this.flags[0]?.x) this.raiseFlag();
  }

  private takeCoin(column: number, row: number): void {
    this.coinLayer.setTile(column, row, undefined);
    this.coins++;
    this.score += POINTS.coin;
    this.burst(this.coinLayer.cellCenter(column, row), 0xffe680, 'coin');
  }

  private stomp(slime: Slime): void {
    this.burst(slime, 0xb06be0, 'stomp');
    slime.removeFromParent();
    this.score += POINTS.slime;
    this.fox.launch(230);
  }

  private raiseFlag(): void {
    const [flag] = this.flags.splice(0, 1);
    flag.play(clipOf(this.map, 0.2, 'raised-0', 'raised-1'));
    this.restart = flag;
    this.burst({ x: flag.x, y: flag.y + 10 }, 0xffffff, 'flag');
  }

  private loseLife(): void {
    this.burst(this.fox, 0xf58b3c, 'hurt');
    shakeCamera(this.camera, { strength: 12 });
    if (--this.lives === 0) this.conclude('Out of lives', 'lost');
    else {
      this.placeFox();
      this.mercy = MERCY;
      this.fox.runAction(blink(MERCY, 8));
    }
  }

  private placeFox(): void {
    Object.assign(this.fox, { x: this.restart.x, y: this.restart.y });
    Object.assign(this.fox.velocity, { x: 0, y: 0 });
  }

  private conclude(ending: string, jingle: SoundName): void {
    this.fox.removeFromParent();
    this.score += POINTS.life * this.lives;
    this.finish(ending, this.assets[jingle]);
  }

  private burst({ x, y }: Vector2, startColor: number, sound: SoundName): void {
    const motion = { speed: { value: 55, variance: 25 }, gravity: { x: 0, y: -160 }, lifespan: 0.45 };
    this.root.addChild(new ParticleEmitter({ x, y, burst: 12, autoRemove: true, startSize: 5, startColor, ...motion }));
    this.sound(sound);
  }

  private sound(name: SoundName): void {
    audioOf(this.app).play(this.assets[name]);
  }
}
