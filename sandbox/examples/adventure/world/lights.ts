import { type Color, Component, PointLight, SceneNode, sin, type Vector2 } from 'hazel-web';

const FIRE = 0xffbc70;

/** Makes its node's light waver like a flame. */
export class Flicker extends Component {
  #time = 0;

  constructor(
    readonly light: PointLight,
    /** The mean intensity. */
    public strength: number,
  ) {
    super();
  }

  override onEnter(): void {
    // Each flame starts at another moment, so that no two flicker together.
    this.#time = this.node.x + this.node.y + (this.node.parent?.x ?? 0);
  }

  override onUpdate(dt: number): void {
    this.#time += dt;
    this.light.intensity = this.strength * (1 + 0.06 * sin(9 * this.#time) + 0.04 * sin(15.7 * this.#time));
  }
}

/** A light on a node of its own. It casts no shadows, which keeps it cheap. */
export function glow({ x, y }: Vector2, color: Color, radius: number, intensity = 0.6): SceneNode {
  const node = new SceneNode({ name: 'glow', x, y });
  node.addComponent(new PointLight({ color, radius, intensity, castsShadows: false }));
  return node;
}

/** Adds a flickering light that casts shadows. */
export function addFlame(parent: SceneNode, { x, y }: Vector2, radius: number, strength = 0.8): Flicker {
  const node = parent.addChild(new SceneNode({ name: 'flame', x, y }));
  const light = node.addComponent(new PointLight({ color: FIRE, radius, intensity: strength }));
  return node.addComponent(new Flicker(light, strength));
}
