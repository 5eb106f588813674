import { addCollider, boxShape, type MapObject } from 'hazel-web';
import { Actor } from '../world/actor.js';
import { CELL } from '../world/scenery.js';
import { BODY, WALL } from '../world/terrain.js';
import { Usable } from '../world/traits.js';
import type { World } from '../world/world.js';

const BARRIER = { solid: true, group: WALL, mask: BODY };

/** Bars that sink when the flag of the gate's name is raised. A gate with no name shuts only during a fight. */
export class Gate extends Actor {
  readonly #collider = addCollider(this, { shape: boxShape(CELL, CELL), ...BARRIER });
  readonly #flag: string;
  #isOpen = false;

  constructor(
    private readonly world: World,
    object: MapObject,
  ) {
    super(world.assets.sprites, 'gate-shut', object);
    this.#flag = object.name;
    this.#follow();
  }

  override onUpdate(): void {
    if (this.#isOpen === this.#shouldBeOpen) return;
    this.#follow();
    if (this.#isOpen) this.play('gate-opening', { mode: 'once' });
    this.world.sound('gate', this);
    this.world.addEffect('dust', this);
  }

  get #shouldBeOpen(): boolean {
    return !this.world.isSealed && (this.#flag === '' || this.world.has(this.#flag));
  }

  #follow(): void {
    const isOpen = (this.#isOpen = this.#shouldBeOpen);
    this.play(isOpen ? 'gate-open' : 'gate-shut');
    this.zOrder = isOpen ? -1 : 0;
    this.#collider.mask = isOpen ? 0 : BODY;
    this.world.terrain.setShut(this, !isOpen);
  }
}

/** A door two cells wide, which the key opens for good. */
export function addDoor(world: World, object: MapObject): void {
  if (world.has(object.name)) return;
  const door = world.addActor('door-locked-wide', object);
  const setShut = (isShut: boolean): void => {
    for (const across of [-CELL / 2, CELL / 2]) world.terrain.setShut({ x: door.x + across, y: door.y }, isShut);
  };
  const unlock = (): void => {
    world.sound(world.has('key') ? 'gate' : 'locked', door);
    if (!world.has('key')) return world.game.notify('It is locked. Find the key.');
    setShut(false);
    world.addEffect('poof', door, 4);
    world.raise(object.name);
    door.removeFromParent();
  };
  setShut(true);
  addCollider(door, { shape: boxShape(2 * CELL, CELL), ...BARRIER });
  door.addComponent(new Usable('Unlock', unlock, 24));
}
