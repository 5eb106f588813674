import { type Atlas, audioOf, circleShape, SceneNode, ShapeNode, Sprite, type Vector2 } from 'hazel-web';
import { HingeJoint, RigidBody } from 'hazel-web/physics';
import type { PendulumPlan } from './levels.js';
import type { Assets } from './manifest.js';

/** A piece breaks when the impulses of its hits add up to its `strength`. */
export const MATERIALS = {
  glass: { density: 0.8, friction: 0.4, strength: 60, points: 20 },
  wood: { density: 1, friction: 0.7, strength: 240, points: 30 },
  stone: { density: 2.5, friction: 0.8, strength: 800, points: 50 },
  imp: { density: 1, friction: 0.7, strength: 25, points: 200 },
};
export type Material = keyof typeof MATERIALS;

/** The impulse that a hit has for free, so that a tower can settle under its own weight. */
const HARMLESS = 30;
const IMP_RADIUS = 18;

/** A block or an imp. It cracks and then breaks under hard hits. */
export class Piece extends Sprite {
  readonly material: Material;
  private damage = 0;

  constructor(
    private readonly assets: Assets,
    { x, y, material, shape }: Vector2 & { material: Material; shape?: string },
    private readonly onBroken: (piece: Piece) => void,
  ) {
    const name = shape ? `${material}-${shape}` : material;
    super(assets.sprites.get(name), { name, x });
    this.material = material;
    this.y = y + (shape ? this.height / 2 : IMP_RADIUS);
    const { density, friction } = MATERIALS[material];
    // A body with no shape takes its node's rectangle.
    const form = shape ? {} : { shape: circleShape(IMP_RADIUS), angularDamping: 4 };
    this.addComponent(new RigidBody({ density, friction, ...form, onBegan: (_, { impulse }) => this.hit(impulse) }));
  }

  override onUpdate(): void {
    if (this.y < -150) this.onBroken(this); // The piece has fallen off the edge.
  }

  private hit(impulse: number): void {
    if (impulse <= HARMLESS) return;
    const { strength } = MATERIALS[this.material];
    this.damage += impulse - HARMLESS;
    if (this.damage >= strength) return this.onBroken(this);
    if (this.damage >= strength / 3) this.texture = this.assets.sprites.get(`${this.name}-cracked`);
    if (this.scene) audioOf(this.scene.app).play(this.assets.knock, { volume: Math.min(1, impulse / 300) });
  }
}

/** A boulder that swings from a timber frame. */
export class Pendulum extends SceneNode {
  constructor(sprites: Atlas, { x, y, length }: PendulumPlan) {
    super({ x, y, zOrder: -1 });
    this.addChild(new ShapeNode())
      .addLine(
        [
          { x: -90, y: -y },
          { x: 0, y: 0 },
          { x: 90, y: -y },
        ],
        { stroke: 0x8f6a62, thickness: 9 },
      )
      .addRect(0, -y / 4, 54, 7, { fill: 0x8f6a62 });
    const boulder = this.addChild(new Sprite(sprites.get('boulder'), { name: 'boulder', y: -length }));
    const chain = boulder.addChild(new ShapeNode({ zOrder: -1 }));
    for (let link = 32; link < length; link += 12) chain.addCircle(0, link, 6, { stroke: 0x3d4259, thickness: 3 });
    chain.addCircle(0, length, 9, { fill: 0xffb454, stroke: 0x3d4259, thickness: 4 });
    boulder.addComponent(new RigidBody({ shape: circleShape(28), density: 1.5, bounce: 0.5, linearDamping: 0.2 }));
    boulder.addComponent(new HingeJoint({ anchor: { x: 0, y: length } }));
  }
}
