import { call, ease, magnitude, moveTo, sequence, Unlit, type Vector2 } from 'hazel-web';
import { Actor } from '../world/actor.js';
import { debris } from '../world/particles.js';
import { Threat } from '../world/traits.js';
import type { World } from '../world/world.js';

/** The radii of the warning ring's picture. */
const [WIDE, DEEP] = [24, 16];

/** A ring on the floor that warns of a blow. After its seconds, the blow lands and hurts the hero if he is inside. */
export class Impact extends Actor {
  constructor(
    private readonly world: World,
    at: Vector2,
    seconds: number,
    private readonly kind: 'fists' | 'rock',
  ) {
    super(world.assets.sprites, 'warning', at);
    this.zOrder = -1;
    this.addComponent(new Unlit());
    this.addComponent(new Threat());
    this.scheduleOnce(() => this.#land(), seconds);
    if (kind === 'rock') this.scheduleOnce(() => this.#dropRock(0.4), seconds - 0.4);
  }

  covers({ x, y }: Vector2): boolean {
    return magnitude((x - this.x) / WIDE, (y - this.y) / DEEP) <= 1;
  }

  #dropRock(seconds: number): void {
    const rock = this.world.addActor('boulder', this, 'shadow');
    rock.body.y = 130;
    const fall = ease(moveTo(seconds, { x: 0, y: 6 }), 'quadIn');
    rock.body.runAction(
      sequence(
        fall,
        call(() => rock.removeFromParent()),
      ),
    );
  }

  #land(): void {
    const { world } = this;
    const isHeavy = this.kind === 'fists';
    world.sound(isHeavy ? 'slam' : 'pot', this);
    world.shake(isHeavy ? 6 : 2, 0.35);
    for (const across of [-14, 0, 14]) world.addEffect('dust', { x: this.x + across, y: this.y });
    world.actors.addChild(debris(world.assets.sprites, 'pebble', this, 12));
    if (this.covers(world.hero)) world.hero.hurt(this, isHeavy ? 2 : 1);
    this.removeFromParent();
  }
}
