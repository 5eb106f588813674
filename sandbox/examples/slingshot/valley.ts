import { audioOf, fadeIn, type SceneFile, SceneNode } from 'hazel-web';
import { enablePhysics } from 'hazel-web/physics';
import { frameWorld } from '../../kit/framing.js';
import { Round } from '../../kit/round.js';
import { ACORN_LIFE, Acorn } from './acorn.js';
import { enableAiming } from './aiming.js';
import { Breakable, MATERIALS } from './breakable.js';
import { debrisOf, notice } from './effects.js';
import type { Assets } from './manifest.js';
import { LevelRules } from './schemas.js';
import { GRAVITY, Sling } from './sling.js';
import { FIELD, Surroundings } from './surroundings.js';

const POINTS_PER_SPARE_ACORN = 300;

/** One game, from the first level to a win or a loss. */
export class Valley extends Round {
  /** An index into `levels`. */
  level = 0;
  /** How many imps the level still has. */
  imps = 0;
  readonly sling: Sling;
  /** The parent of everything that goes away with the level. */
  private stage = new SceneNode();

  constructor(
    private readonly assets: Assets,
    private readonly levels: readonly SceneFile[],
  ) {
    super({ name: 'Valley' });
    enablePhysics(this, assets.physics, { gravity: { x: 0, y: GRAVITY } });
    this.root.addChild(new Surroundings(assets), -1);
    this.sling = this.root.addChild(new Sling(assets.sprites));
    this.build(0);
  }

  override onAttach(): void {
    super.onAttach();
    audioOf(this.app).playMusic(this.assets.music, { volume: 0.4, fade: 1 });
  }

  protected override frameView(): void {
    frameWorld(this.camera, { least: { width: FIELD.width, height: 500 }, world: FIELD, shareBelow: 0.42 });
    this.camera.y = FIELD.y; // The bounds raise the camera from here, so a low view loses sky and not ground.
  }

  protected override onStart(): void {
    enableAiming(this, this.sling, () => this.fire());
  }

  override onUpdate(): void {
    const isSpent = this.sling.acorns === 0 && this.sling.sinceShot > ACORN_LIFE;
    if (isSpent && this.imps > 0 && !this.ending) this.finish('Out of acorns', this.assets.lost);
  }

  private build(level: number): void {
    this.level = level;
    this.stage.removeFromParent();
    this.stage = this.root.addChild(this.levels[level].instantiate().root);
    this.sling.acorns = this.stage.getComponent(LevelRules)?.acorns ?? 3;
    const pieces = this.componentsOf(Breakable);
    this.imps = pieces.filter(({ material }) => material === 'imp').length;
    for (const piece of pieces) {
      piece.onKnocked = (impulse) => audioOf(this.app).play(this.assets.knock, { volume: Math.min(1, impulse / 300) });
      piece.onBroken = () => this.shatter(piece);
      piece.node.opacity = 0;
      piece.node.runAction(fadeIn(0.4));
    }
  }

  private fire(): void {
    const { sling, assets } = this;
    if (this.imps === 0) return sling.letGo();
    this.stage.addChild(new Acorn(assets.sprites.get('acorn'), sling.start, sling.velocity));
    audioOf(this.app).play(assets.shot, { pan: -0.4, rate: 0.7 + sling.power / 2 });
    sling.acorns--;
    sling.sinceShot = 0;
    sling.letGo();
  }

  private shatter({ node, material }: Breakable): void {
    const place = node.localToWorld({ x: 0, y: 0 });
    const { points } = MATERIALS[material];
    this.root.addChild(debrisOf(node, place, this.assets.sprites.get(`${material}-chip`)));
    audioOf(this.app).play(this.assets[material], { pan: 0.3, rate: this.app.random.range(0.9, 1.1) });
    node.removeFromParent();
    if (this.ending) return;
    this.score += points;
    this.root.addChild(notice(`${points}`, place, material === 'imp' ? 32 : 20));
    if (material === 'imp' && --this.imps === 0) this.scheduleOnce(() => this.advance(), 1.8);
  }

  private advance(): void {
    this.score += POINTS_PER_SPARE_ACORN * this.sling.acorns;
    if (this.level === this.levels.length - 1) return this.finish('The imps are gone!', this.assets.won);
    this.build(this.level + 1);
    this.root.addChild(notice(`Level ${this.level + 1}`, { x: 400, y: 330 }, 64));
    audioOf(this.app).play(this.assets.won, { volume: 0.6 });
  }
}
