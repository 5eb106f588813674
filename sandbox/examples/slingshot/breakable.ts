import { Component, defineSchema, property, type Sprite, type TextureLike, textureProperty } from 'hazel-web';
import { RigidBody } from 'hazel-web/physics';

/** A piece breaks when the impulses of its hits add up to its `strength`. */
export const MATERIALS = {
  wood: { strength: 240, points: 30 },
  stone: { strength: 800, points: 50 },
  glass: { strength: 60, points: 20 },
  imp: { strength: 25, points: 200 },
};

/** The impulse that a hit has for free, so that a tower can settle under its own weight. */
const HARMLESS = 30;

/** Makes a sprite with a body crack and then break under hard hits. The prefabs in assets/pieces have one. */
export class Breakable extends Component {
  material: keyof typeof MATERIALS = 'wood';
  cracked: TextureLike | undefined;
  /** Runs for a hard hit that the piece survives. */
  onKnocked: ((impulse: number) => void) | undefined;
  onBroken: (() => void) | undefined;
  private damage = 0;

  override onEnter(): void {
    const body = this.node.getComponent(RigidBody);
    if (body) body.onBegan = (_, { impulse }) => this.hit(impulse);
  }

  override onUpdate(): void {
    if (this.node.y < -200) this.onBroken?.(); // The piece has fallen off the edge.
  }

  private hit(impulse: number): void {
    if (impulse <= HARMLESS) return;
    const { strength } = MATERIALS[this.material];
    this.damage += impulse - HARMLESS;
    if (this.damage >= strength) return this.onBroken?.();
    if (this.cracked && this.damage >= strength / 3) (this.node as Sprite).texture = this.cracked;
    this.onKnocked?.(impulse);
  }
}

export const breakableSchema = defineSchema('Breakable', Breakable, {
  properties: {
    material: property.choice(['wood', 'stone', 'glass', 'imp']),
    cracked: property.optional(textureProperty, { description: 'Shown once a third of the strength is gone.' }),
  },
});
