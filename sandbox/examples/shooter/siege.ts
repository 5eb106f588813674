import {
  atan2,
  audioOf,
  clamp,
  InputMap,
  type SceneNode,
  type Sound,
  TouchOneByOneListener,
  type Vector2,
} from 'hazel-web';
import { zoomToShow } from '../../kit/framing.js';
import { Round } from '../../kit/round.js';
import { Explosion } from './explosion.js';
import { Bolt, Saucer } from './flyers.js';
import type { Assets } from './manifest.js';
import { Space } from './space.js';
import { Turret } from './turret.js';

export const HITS_TO_WIN = 12;
/** Seconds between shots while the trigger is held. */
const RELOAD = 0.3;
const POINTS_PER_SHIELD = 100;
/** The saucers cross this area from right to left, in world units. */
const FIELD = { width: 800, height: 600 };

/** One game, from the first saucer to a win or a loss. */
export class Siege extends Round {
  hits = 0;
  shields = 3;
  readonly turret: Turret;
  private readonly controls = new InputMap(this, {
    // On an upright screen the turret points up, and so left and right turn it too.
    turn: {
      negative: [
        'ArrowDown',
        'KeyS',
        'PadDown',
        'PadLeftStickDown',
        'ArrowRight',
        'KeyD',
        'PadRight',
        'PadLeftStickRight',
      ],
      positive: ['ArrowUp', 'KeyW', 'PadUp', 'PadLeftStickUp', 'ArrowLeft', 'KeyA', 'PadLeft', 'PadLeftStickLeft'],
    },
    fire: ['Space', 'PadSouth', 'PadRightTrigger'],
  });
  private sinceShot = 0;

  constructor(private readonly assets: Assets) {
    super({ name: 'Siege' });
    this.root.addChild(new Space(assets));
    this.turret = this.root.addChild(new Turret(assets.sprites));
    this.root.addListener(new TouchOneByOneListener({ swallow: true, onBegan: (touch) => this.fireAt(touch.world) }));
  }

  override onAttach(): void {
    super.onAttach();
    audioOf(this.app).playMusic(this.assets.music, { volume: 0.5, fade: 1 });
  }

  /** An upright screen turns the field, so that the saucers come down its length. */
  protected override frameView(): void {
    const { camera } = this;
    const { width, height } = camera.view;
    const [along, across] = [Math.max(width, height), Math.min(width, height)];
    camera.rotation = height > width ? -Math.PI / 2 : 0;
    camera.zoom = zoomToShow(FIELD, { width: along, height: across });
    const spare = Math.max(0, along / camera.zoom - FIELD.width);
    camera.x = FIELD.width / 2 + spare * 0.1;
    camera.y = FIELD.height / 2;
    for (const saucer of this.root.children) if (saucer instanceof Saucer) saucer.standUpright();
  }

  protected override onStart(): void {
    this.schedule(() => this.launchSaucer(), { interval: 1.1, delay: 0 });
  }

  override onUpdate(dt: number): void {
    const { controls } = this;
    this.sinceShot += dt;
    this.turret.turn(controls.axis('turn'), dt);
    if (controls.wasPressed('fire') || (controls.isDown('fire') && this.sinceShot >= RELOAD)) this.fire();
  }

  private fireAt({ x, y }: Vector2): boolean {
    this.turret.rotation = atan2(y - this.turret.y, x - this.turret.x);
    this.fire();
    return true;
  }

  private fire(): void {
    if (this.ending) return;
    const { turret, assets } = this;
    this.sinceShot = 0;
    turret.recoil();
    this.root.addChild(new Bolt(turret, turret.aim, assets.sprites.get('bolt'), (saucer) => this.destroy(saucer)));
    audioOf(this.app).play(assets.shot, { pan: this.panAt(turret), rate: this.app.random.range(0.92, 1.08) });
  }

  private launchSaucer(): void {
    if (this.ending) return;
    const { random } = this.app;
    const texture = random.pick(this.assets.sprites.sequence('saucer'));
    this.root.addChild(new Saucer(random.range(70, 480), random.range(4.5, 7), texture, () => this.breach()));
  }

  private destroy(saucer: SceneNode): void {
    this.root.addChild(new Explosion(this.assets.sprites, saucer));
    audioOf(this.app).play(this.assets.blast, { pan: this.panAt(saucer) });
    saucer.removeFromParent();
    if (this.ending) return;
    this.score += 10 * Math.max(1, Math.ceil(saucer.x / 80)); // A more distant saucer is worth more.
    if (++this.hits === HITS_TO_WIN) this.conclude('You win!', this.assets.won);
  }

  private breach(): void {
    if (this.ending) return;
    audioOf(this.app).play(this.assets.breach);
    if (--this.shields === 0) this.conclude('They got through', this.assets.lost);
  }

  private panAt(point: Vector2): number {
    const { camera } = this;
    return clamp(camera.worldToView(point).x / camera.view.width - 0.5 || 0, -0.5, 0.5);
  }

  private conclude(ending: string, jingle: Sound): void {
    this.score += POINTS_PER_SHIELD * this.shields;
    this.finish(ending, jingle);
  }
}
