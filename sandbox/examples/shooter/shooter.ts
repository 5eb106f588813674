import {
  Application,
  type AppWindow,
  atan2,
  direction,
  distance,
  fadeTransition,
  replaceScene,
  SceneLayer,
  Sprite,
  scaleTo,
  sequence,
  TouchOneByOneListener,
  type Vector2,
} from 'hazel-web';
import { caption } from '../../kit/caption.js';
import { Dialog } from '../../kit/dialog.js';
import { palette } from '../../kit/palette.js';
import { art } from './art.js';
import { Bolt, Saucer } from './flyers.js';

const HITS_TO_WIN = 12;
const SHIELDS = 3;

/** One game, from the first saucer to a win or a loss. */
export class Round extends SceneLayer {
  hits = 0;
  shields = SHIELDS;
  private readonly turret = new Sprite(art.turret, { name: 'turret', x: 70, y: 300, anchorX: 0.36, zOrder: 1 });
  private readonly score = new Sprite(caption(' '), { x: 700, y: 565, zOrder: 2 });
  private readonly shieldIcons = Array.from(
    { length: SHIELDS },
    (_, index) => new Sprite(art.shield, { x: 40 + 42 * index, y: 563, zOrder: 2 }),
  );

  constructor() {
    super({ name: 'Round' });
    this.root.addChild(new Sprite(art.space, { x: 400, y: 300 }));
    for (const node of [this.turret, this.score, ...this.shieldIcons]) this.root.addChild(node);
    this.root.addListener(new TouchOneByOneListener({ swallow: true, onBegan: (touch) => this.fire(touch.world) }));
    this.schedule(() => this.launchSaucer(), { interval: 1.1, delay: 0 });
    this.showScore();
  }

  private fire(target: Vector2): boolean {
    if (distance(this.turret, target) === 0) return false;
    const aim = direction(this.turret, target);
    this.turret.rotation = atan2(aim.y, aim.x);
    this.turret.stopAllActions();
    this.turret.runAction(sequence(scaleTo(0.04, 0.85, 1.08), scaleTo(0.12, 1)));
    this.root.addChild(new Bolt(this.turret, aim, () => this.tally(1, 0)));
    return true;
  }

  private launchSaucer(): void {
    const { random } = this.app;
    this.root.addChild(
      new Saucer(random.range(70, 500), random.range(4.5, 7), random.pick(art.saucers), () => this.tally(0, 1)),
    );
  }

  private tally(hits: number, misses: number): void {
    if (this.isOver) return;
    this.hits += hits;
    this.shields -= misses;
    this.showScore();
    if (!this.isOver) return;
    const restart = (): void => void replaceScene(this, new Round(), fadeTransition(0.6, palette.night));
    this.app.pushOverlay(new Dialog(this.shields > 0 ? 'You win!' : 'They got through', 'Play again', restart));
  }

  private get isOver(): boolean {
    return this.hits === HITS_TO_WIN || this.shields === 0;
  }

  private showScore(): void {
    this.score.texture = caption(`${this.hits} / ${HITS_TO_WIN}`, 30);
    for (const [index, icon] of this.shieldIcons.entries()) icon.opacity = index < this.shields ? 1 : 0.2;
  }
}

export class Shooter extends Application {
  constructor(window: AppWindow) {
    super(window);
    this.pushLayer(new Round());
  }
}
