import type { Vector2 } from 'hazel-web';
import type { Fighter } from './fighter.js';

/** Keys and sticks keep the hero walking to a point this many world units ahead. */
const STRIDE = 60;

type Order = { kind: 'walk'; target: Vector2 } | { kind: 'swing' } | { kind: 'strike'; foe: Fighter; health: number };

/** Passes the player's wishes to the hero. The latest order waits while he swings or flinches, so that none is lost. */
export class Orders {
  private order: Order | undefined;
  private isSteered = false;

  constructor(private readonly hero: Fighter) {}

  walkTo(target: Vector2): void {
    this.give({ kind: 'walk', target });
  }

  swing(): void {
    this.give({ kind: 'swing' });
  }

  /** The hero goes after the foe until a blow lands. */
  strike(foe: Fighter): void {
    this.give({ kind: 'strike', foe, health: foe.health });
  }

  /** @param push Where the keys or the stick point. */
  update({ x, y }: Vector2): void {
    const { hero } = this;
    const wasSteered = this.isSteered;
    this.isSteered = x !== 0 || y !== 0;
    if (this.isSteered && this.order?.kind !== 'swing') this.order = undefined;
    this.carryOut();
    if (this.isSteered) hero.machine.doEvent('walk', { x: hero.x + x * STRIDE, y: hero.y + y * STRIDE });
    else if (wasSteered) this.halt();
  }

  private give(order: Order): void {
    this.order = order;
    this.isSteered = false;
    this.carryOut();
  }

  private carryOut(): void {
    const { hero, order } = this;
    if (!order || !hero.machine.canDoEvent('attack')) return;
    if (order.kind === 'strike' && order.foe.health === order.health) return this.pursue(order.foe);
    this.order = undefined;
    if (order.kind === 'walk') hero.machine.doEvent('walk', order.target);
    if (order.kind === 'swing') hero.machine.doEvent('attack');
  }

  private pursue(foe: Fighter): void {
    const { hero } = this;
    hero.face(foe);
    if (hero.foesInReach().includes(foe)) hero.machine.doEvent('attack');
    else hero.approach(foe);
  }

  private halt(): void {
    if (this.hero.machine.state === 'walking') this.hero.machine.doEvent('stop');
  }
}
