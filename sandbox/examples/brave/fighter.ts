import {
  type Atlas,
  addCollider,
  audioOf,
  boxShape,
  ColorNode,
  clamp,
  collisionsOf,
  delay,
  distance,
  fadeOut,
  flash,
  lerp,
  playClip,
  Rect,
  removeSelf,
  SceneNode,
  ShapeNode,
  type Sound,
  Sprite,
  StateMachine,
  scaleTo,
  sequence,
  type Vector2,
} from 'hazel-web';
import { palette } from '../../kit/palette.js';
import { damageLabel, sparks } from './effects.js';
import type { Assets } from './manifest.js';

/** The area in which a fighter's feet may stand. */
export const ROAD = new Rect(50, 50, 2200, 170);
const HEROES = 1;
const GOBLINS = 2;
const REACH = 100;
/** How far to the side of a foe a fighter stands to strike. */
export const STRIKING_DISTANCE = 70;
const BAR_WIDTH = 64;
/** The height of a figure's feet, as a fraction of its frame. */
const FOOT_ANCHOR = 28 / 180;

export interface FighterKind {
  readonly name: string;
  /** The sheet's tags say how long each frame lasts, and which clips loop. */
  readonly atlas: Atlas;
  readonly health: number;
  readonly damage: number;
  /** The walking speed, in world units per second. */
  readonly pace: number;
  readonly isHero: boolean;
}

/** The hero or a goblin. A fighter's position is at its feet. */
export class Fighter extends SceneNode {
  health: number;
  readonly body: Sprite;
  private readonly bar: ColorNode;
  /** Where the fighter is walking to. */
  private target: Vector2 = { x: 0, y: 0 };

  readonly machine = new StateMachine('idle', () => playClip(this.body, this.kind.atlas, 'idle'))
    .addState('walking', (target: Vector2) => this.walk(Fighter.onRoad(target)))
    .addState('attacking', () => this.attack())
    .addState('hurt', () => this.flinch())
    .addState('dead', () => this.die())
    .addEvent('walk', ['idle', 'walking'], 'walking')
    .addEvent('attack', ['idle', 'walking'], 'attacking')
    .addEvent('hurt', ['idle', 'walking', 'attacking'], 'hurt')
    .addEvent('die', ['idle', 'walking', 'attacking', 'hurt'], 'dead')
    .addEvent('stop', ['walking', 'attacking', 'hurt'], 'idle');

  constructor(
    private readonly assets: Assets,
    private readonly kind: FighterKind,
  ) {
    super({ name: kind.name });
    this.health = kind.health;
    this.addChild(new ShapeNode({ scaleY: 0.3 }).addCircle(0, 0, 32, { fill: 0x000000, opacity: 0.25 }));
    this.body = this.addChild(new Sprite(kind.atlas.get(kind.atlas.names[0]), { anchorY: FOOT_ANCHOR }));
    playClip(this.body, kind.atlas, 'idle');
    const trough = this.addChild(new ColorNode(palette.night, { y: 138, width: BAR_WIDTH + 4, height: 10 }));
    this.bar = trough.addChild(
      new ColorNode(kind.isHero ? palette.lime : palette.coral, {
        x: -BAR_WIDTH / 2,
        anchorX: 0,
        width: BAR_WIDTH,
        height: 6,
      }),
    );
    // The collider is only for queries, so the hero can walk through the goblins.
    addCollider(this, { shape: boxShape(36, 20), group: kind.isHero ? HEROES : GOBLINS, mask: 0 });
  }

  static onRoad({ x, y }: Vector2): Vector2 {
    return { x: clamp(x, ROAD.x, ROAD.right), y: clamp(y, ROAD.y, ROAD.top) };
  }

  /** Takes a step, if the fighter is walking. The battle calls this after the frame's orders, so no step is a frame late. */
  advance(dt: number): void {
    if (this.machine.state !== 'walking') return;
    const { target } = this;
    const [gap, stride] = [distance(this, target), this.kind.pace * dt];
    const share = stride < gap ? stride / gap : 1;
    this.x = lerp(this.x, target.x, share);
    this.y = lerp(this.y, target.y, share);
    if (share === 1) this.machine.doEvent('stop');
  }

  /** Walks to a point on the near side of a foe, `gap` away from it. */
  approach(foe: Vector2, gap = STRIKING_DISTANCE): void {
    this.machine.doEvent('walk', { x: foe.x + (this.x < foe.x ? -gap : gap), y: foe.y });
  }

  override onUpdate(): void {
    this.zOrder = -Math.round(this.y); // Nearer means lower on the road.
  }

  /** Only the body flips, so the health bar still empties the same way. */
  face({ x }: Vector2): void {
    if (x !== this.x) this.body.flipX = x < this.x;
  }

  foesInReach(): Fighter[] {
    const area = new Rect(this.body.flipX ? this.x - REACH : this.x, this.y - 25, REACH, 50);
    const found = this.scene ? collisionsOf(this.scene).queryRect(area, this.kind.isHero ? GOBLINS : HEROES) : [];
    return found.map(({ node }) => node).filter((node) => node instanceof Fighter);
  }

  takeHit(damage: number): void {
    if (this.health === 0) return;
    this.health = Math.max(0, this.health - damage);
    this.bar.stopAllActions();
    this.bar.runAction(scaleTo(0.15, this.health / this.kind.health, 1));
    this.machine.doEvent(this.health > 0 ? 'hurt' : 'die');

    // The effects belong to the world, so that they neither follow the fighter nor fade with him.
    const { x, y } = this;
    this.parent?.addChild(sparks({ x, y: y + 60 * this.scaleY }));
    this.parent?.addChild(
      damageLabel({ x, y: y + 160 * this.scaleY }, damage, this.kind.isHero ? palette.coral : palette.snow),
    );
    this.playSound(this.health > 0 ? this.assets.hit : this.assets.fall);
  }

  /** Pans the sound to the fighter's side of the screen. A smaller fighter gives a higher pitch. */
  private playSound(sound: Sound): void {
    if (!this.scene) return;
    const pan = clamp((this.x - this.scene.camera.x) / 600, -1, 1);
    audioOf(this.scene.app).play(sound, { pan, rate: 1 / this.scaleY });
  }

  private walk(target: Vector2): void {
    this.face(target);
    playClip(this.body, this.kind.atlas, 'walk'); // The clip does not restart if it is already playing.
    this.target = target;
  }

  /** A hit during the wind-up replaces the clip, and so the blow never lands. */
  private attack(): void {
    playClip(this.body, this.kind.atlas, 'windUp', { onFinished: () => this.strike() });
  }

  private strike(): void {
    playClip(this.body, this.kind.atlas, 'strike', { onFinished: () => this.machine.doEvent('stop') });
    this.playSound(this.assets.swing);
    for (const foe of this.foesInReach()) foe.takeHit(this.kind.damage);
  }

  private flinch(): void {
    this.body.runAction(flash(0.25));
    playClip(this.body, this.kind.atlas, 'hurt', { onFinished: () => this.machine.doEvent('stop') });
  }

  private die(): void {
    const vanish = sequence(delay(0.4), fadeOut(0.5), removeSelf());
    playClip(this.body, this.kind.atlas, 'die', { onFinished: () => this.runAction(vanish) });
  }
}
