import {
  Application,
  type AppWindow,
  atan2,
  audioOf,
  clamp,
  direction,
  distance,
  fadeTransition,
  Label,
  LoadingLayer,
  replaceScene,
  SceneLayer,
  type SceneNode,
  Sprite,
  scaleTo,
  sequence,
  TouchOneByOneListener,
  type Vector2,
} from 'hazel-web';
import { Dialog } from '../../kit/dialog.js';
import { font } from '../../kit/font.js';
import { palette } from '../../kit/palette.js';
import { Explosion } from './explosion.js';
import { Bolt, Saucer } from './flyers.js';
import { type Assets, base, manifest } from './manifest.js';

const HITS_TO_WIN = 12;
const SHIELDS = 3;

/** One game, from the first saucer to a win or a loss. */
export class Round extends SceneLayer {
  hits = 0;
  shields = SHIELDS;
  private readonly turret: Sprite;
  private readonly score = new Label('', { name: 'score', font, fontSize: 30, x: 775, y: 565, anchorX: 1, zOrder: 2 });
  private readonly shieldIcons: Sprite[];

  constructor(private readonly assets: Assets) {
    super({ name: 'Round' });
    const { sprites, space } = assets;
    this.turret = new Sprite(sprites.get('turret'), {
      name: 'turret',
      x: 70,
      y: 300,
      zOrder: 1,
      ...sprites.anchorOf('turret'),
    });
    this.shieldIcons = Array.from(
      { length: SHIELDS },
      (_, index) => new Sprite(sprites.get('shield'), { x: 40 + 42 * index, y: 563, zOrder: 2 }),
    );
    this.root.addChild(new Sprite(space, { x: 400, y: 300, width: 800, height: 600 }));
    for (const node of [this.turret, this.score, ...this.shieldIcons]) this.root.addChild(node);
    this.root.addListener(new TouchOneByOneListener({ swallow: true, onBegan: (touch) => this.fire(touch.world) }));
    this.schedule(() => this.launchSaucer(), { interval: 1.1, delay: 0 });
    this.showScore();
  }

  override onAttach(): void {
    audioOf(this.app).playMusic(this.assets.music, { volume: 0.5, fade: 1 });
  }

  private fire(target: Vector2): boolean {
    if (distance(this.turret, target) === 0) return false;
    const aim = direction(this.turret, target);
    this.turret.rotation = atan2(aim.y, aim.x);
    this.turret.stopAllActions();
    this.turret.runAction(sequence(scaleTo(0.04, 0.85, 1.08), scaleTo(0.12, 1)));
    this.root.addChild(new Bolt(this.turret, aim, this.assets.sprites.get('bolt'), (saucer) => this.destroy(saucer)));
    audioOf(this.app).play(this.assets.shot, { pan: -0.4, rate: this.app.random.range(0.92, 1.08) });
    return true;
  }

  private destroy(saucer: SceneNode): void {
    this.root.addChild(new Explosion(this.assets.sprites, saucer));
    audioOf(this.app).play(this.assets.blast, { pan: clamp((saucer.x - 400) / 600, -1, 1) });
    saucer.removeFromParent();
    this.tally(1, 0);
  }

  private launchSaucer(): void {
    const { random } = this.app;
    const picture = random.pick(this.assets.sprites.sequence('saucer'));
    this.root.addChild(new Saucer(random.range(70, 500), random.range(4.5, 7), picture, () => this.tally(0, 1)));
  }

  private tally(hits: number, misses: number): void {
    if (this.isOver) return;
    this.hits += hits;
    this.shields -= misses;
    this.showScore();
    const audio = audioOf(this.app);
    if (misses > 0) audio.play(this.assets.breach);
    if (!this.isOver) return;
    audio.stopMusic(0.3);
    audio.play(this.shields > 0 ? this.assets.won : this.assets.lost);
    const restart = (): void => void replaceScene(this, new Round(this.assets), fadeTransition(0.6, palette.night));
    this.app.pushOverlay(new Dialog(this.shields > 0 ? 'You win!' : 'They got through', 'Play again', restart));
  }

  private get isOver(): boolean {
    return this.hits === HITS_TO_WIN || this.shields === 0;
  }

  private showScore(): void {
    this.score.text = `${this.hits} / ${HITS_TO_WIN}`;
    for (const [index, icon] of this.shieldIcons.entries()) icon.opacity = index < this.shields ? 1 : 0.2;
  }
}

export class Shooter extends Application {
  constructor(window: AppWindow) {
    super(window);
    this.clearColor = palette.night;
    this.pushLayer(new LoadingLayer(manifest, (assets) => this.pushLayer(new Round(assets)), { base }));
  }
}
