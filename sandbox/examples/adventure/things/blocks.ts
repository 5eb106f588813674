import { boxShape, call, type MapObject, moveTo, Occluder, sequence, type Vector2 } from 'hazel-web';
import type { Actor } from '../world/actor.js';
import { CELL } from '../world/scenery.js';
import { Pushable } from '../world/traits.js';
import type { World } from '../world/world.js';
import { type Board, solve } from './block-solver.js';

export const addBlockPuzzle = (world: World, area: MapObject): BlockPuzzle => new BlockPuzzle(world, area);

/**
 * Blocks to push on to plates, which raises the flag of the area's name. A push that would leave no solution is refused,
 * so the player can never be stuck.
 */
class BlockPuzzle {
  readonly #board: Board;
  readonly #blocks: Actor[];
  readonly #plates: Actor[];
  readonly #flag: string;
  #isSliding = false;

  constructor(
    private readonly world: World,
    { name, bounds }: MapObject,
  ) {
    const inside = (type: string): MapObject[] =>
      world.map.objects.filter((object) => object.type === type && bounds.containsPoint(object));
    const floor = new Set<number>();
    for (let y = bounds.y + CELL / 2; y < bounds.top; y += CELL)
      for (let x = bounds.x + CELL / 2; x < bounds.right; x += CELL)
        if (world.terrain.isOpen({ x, y })) floor.add(this.#cellAt({ x, y }));
    this.#flag = name;
    this.#board = { stride: this.#stride, floor, plates: inside('plate').map((plate) => this.#cellAt(plate)) };
    this.#plates = inside('plate').map((at) => Object.assign(world.addActor('plate-up', at), { zOrder: -1 }));
    this.#blocks = inside(world.has(name) ? 'plate' : 'block').map((at) => this.#addBlock(at));
    this.#pressPlates();
  }

  get #stride(): number {
    return this.world.map.bounds.width / CELL;
  }

  #cellAt({ x, y }: Vector2): number {
    return Math.floor(y / CELL) * this.#stride + Math.floor(x / CELL);
  }

  #addBlock(at: Vector2): Actor {
    const block = this.world.addActor('block', at);
    const shape = boxShape(CELL, CELL);
    this.world.terrain.addObstacle(block, shape);
    block.addComponent(new Occluder({ shape: boxShape(CELL, 22, 0, 3) }));
    block.addComponent(new Pushable((direction) => this.#push(block, direction)));
    return block;
  }

  #push(block: Actor, direction: Vector2): void {
    const { world } = this;
    const to = { x: block.x + direction.x * CELL, y: block.y + direction.y * CELL };
    const [from, target] = [this.#cellAt(block), this.#cellAt(to)];
    const cells = this.#blocks.map((each) => this.#cellAt(each));
    if (this.#isSliding || world.has(this.#flag) || !this.#board.floor.has(target) || cells.includes(target)) return;
    const moved = cells.map((cell) => (cell === from ? target : cell));
    if (!solve(this.#board, moved, from)) return world.game.notify('That would jam it for good. Try another way.');

    this.#isSliding = true;
    world.terrain.setCluttered(block, false);
    world.terrain.setCluttered(to, true);
    world.sound('push', block);
    world.addEffect('dust', block, -6);
    block.runAction(
      sequence(
        moveTo(0.25, to),
        call(() => this.#settle(block)),
      ),
    );
  }

  #settle(block: Actor): void {
    const { world } = this;
    this.#isSliding = false;
    if (this.#board.plates.includes(this.#cellAt(block))) world.sound('plate', block);
    if (!this.#pressPlates()) return;
    world.shake(2, 0.5);
    world.raise(this.#flag);
  }

  /** Returns whether every plate is down. */
  #pressPlates(): boolean {
    const isDown = ({ x, y }: Actor): boolean => this.#blocks.some((block) => block.x === x && block.y === y);
    for (const plate of this.#plates) plate.play(isDown(plate) ? 'plate-down' : 'plate-up');
    return this.#plates.every(isDown);
  }
}
