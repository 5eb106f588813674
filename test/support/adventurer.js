// A player of Emberdeep. It looks at the level, and acts only through the driver: it never changes the game's state.
import {
  circleShape,
  collisionsOf,
  directionBetween,
  distance,
  findAllByRole,
  findByRole,
  focusedNode,
  HeadlessWindow,
  Recorder,
} from 'hazel-web';
import { Driver } from 'hazel-web/testing';
import { Emberdeep } from '../../sandbox/examples/adventure/emberdeep.ts';
import { Enemy } from '../../sandbox/examples/adventure/foes/enemy.ts';
import { Impact } from '../../sandbox/examples/adventure/foes/impact.ts';
import { solve } from '../../sandbox/examples/adventure/things/block-solver.ts';
import { OBSTACLE, WALL } from '../../sandbox/examples/adventure/world/terrain.ts';
import { Threat } from '../../sandbox/examples/adventure/world/traits.ts';

const CONTROLS = {
  keyboard: {
    Act: 'Space',
    Drink: 'KeyQ',
    Bag: 'KeyI',
    Pause: 'Escape',
    Next: 'Space',
    right: 'ArrowRight',
    down: 'ArrowDown',
  },
  pad: {
    Act: 'PadSouth',
    Drink: 'PadWest',
    Bag: 'PadNorth',
    Pause: 'PadStart',
    Next: 'PadSouth',
    right: 'PadRight',
    down: 'PadDown',
  },
};
const [CELL, STRIDE] = [16, 1000];
const BODY = circleShape(5.5);
const cellOf = ({ x, y }) => Math.floor(y / CELL) * STRIDE + Math.floor(x / CELL);
const centerOf = (cell) => ({ x: ((cell % STRIDE) + 0.5) * CELL, y: (Math.floor(cell / STRIDE) + 0.5) * CELL });
const alongAxis = ({ x, y }) => (Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) });

export class Adventurer {
  /** Every line of dialogue that it has read. */
  lines = [];
  #keys = new Set();
  #thumb;

  /** Opens the game on its title screen. */
  static async open(device, { storage, records, seed = 1, frameRate = 20, width = 300, height = 213 } = {}) {
    const window = new HeadlessWindow({ width, height });
    const recorder = records && new Recorder(window);
    const app = new Emberdeep(window, { storage });
    app.random.seed = seed;
    const driver = new Driver(app, { frameRate });
    await driver.waitFor(() => app.layers.at(-1).name === 'Title');
    await driver.settle();
    driver.advanceFrames(2);
    return Object.assign(new Adventurer(), { app, driver, device, recorder });
  }

  get level() {
    return this.app.level;
  }

  get hero() {
    return this.level.hero;
  }

  get screen() {
    return this.app.layers.at(-1).name;
  }

  has(flag) {
    return this.app.progress.flags.has(flag);
  }

  /** Taps a button or an item of a menu, or steers focus to it and accepts. */
  choose(name, role = 'button') {
    const { app, driver, device } = this;
    driver.advance(0.6);
    if (device === 'touch') driver.tap({ role, name });
    else {
      const isThere = () => focusedNode(app) === findByRole(app, role, name);
      for (const way of ['down', 'right', 'down', 'right']) if (!isThere()) driver.press(CONTROLS[device][way]);
      if (!isThere()) throw new Error(`The ${device} cannot get to "${name}".`);
      driver.press(CONTROLS[device].Act);
    }
    driver.advanceFrames();
  }

  /** Presses `Act`, `Drink`, `Bag`, `Pause` or `Next`. */
  press(name) {
    const { driver, device } = this;
    if (device !== 'touch') driver.press(CONTROLS[device][name]);
    else driver.tap(name === 'Next' ? { x: 100, y: 120 } : { role: 'button', name });
  }

  /** Leaves the arrows or a stick pushed that way. */
  lean({ x, y } = { x: 0, y: 0 }) {
    const { app, driver, device } = this;
    if (device === 'pad') return driver.stick('left', { x, y });
    if (device === 'keyboard') {
      for (const [key, push] of Object.entries({ ArrowLeft: -x, ArrowRight: x, ArrowUp: y, ArrowDown: -y })) {
        if (push > 0.38 === this.#keys.has(key)) continue;
        driver[push > 0.38 ? 'down' : 'up'](key);
        this.#keys[push > 0.38 ? 'add' : 'delete'](key);
      }
    } else if (x || y) {
      const stick = findByRole(app, 'group', 'move');
      (this.#thumb ??= driver.touch(stick)).moveTo(stick.localToView({ x: 20 * x, y: 20 * y }));
    } else this.#thumb = void this.#thumb?.lift();
  }

  /** Reads a conversation to its end, and always gives the first answer. */
  listen() {
    const { app, driver } = this;
    this.lean();
    while (this.screen === 'Dialogue') {
      const [text] = app.layers.at(-1).root.findAll((node) => 'plainText' in node);
      this.lines.push(text.plainText);
      if (text.isTyping) this.press('Next');
      driver.advance(0.4);
      const [answer] = findAllByRole(app, 'menuitem');
      if (answer) this.choose(answer.text, 'menuitem');
      else this.press('Next');
    }
    driver.advance(0.35);
  }

  /** Takes a turn before each frame until a condition holds, and deals with whatever interrupts it. */
  playUntil(isDone, takeTurn, seconds = 90) {
    this.driver.until(() => {
      if (this.screen === 'Dialogue') this.listen();
      if (isDone()) return true;
      const { health, potions } = this.app.progress;
      if (this.screen !== 'Hud') throw new Error(`The adventurer has met the screen "${this.screen}".`);
      if (health > 0 && health <= 2 && potions > 0) this.press('Drink');
      if (this.level.isAttached && !this.#fight()) takeTurn?.();
    }, seconds);
    this.lean();
  }

  /** Walks until it is within a distance of a point, or has left the map. */
  walkTo(goal, within = 3) {
    const { level } = this;
    this.playUntil(() => this.level !== level || distance(this.hero, goal) <= within, this.#walker(goal, within));
  }

  leaveBy(exit) {
    const { level, app } = this;
    this.walkTo(level.map.object(exit).bounds.center, 0);
    this.driver.until(() => this.level.isAttached && !app.layers.isCovered(this.level));
  }

  /** Walks up to a named node, faces it, presses the action button and listens. */
  use(name) {
    const node = this.level.root.findByName(name);
    const walk = this.#walker(node, 20);
    const approach = () => (distance(this.hero, node) > 20 ? walk() : this.lean(directionBetween(this.hero, node)));
    this.playUntil(() => this.level.nearby?.node === node && this.hero.machine.state === 'free', approach);
    this.press('Act');
    this.listen();
  }

  /** Walks up to a point and swings at it, until a condition holds. */
  strike(point, isDone) {
    const walk = this.#walker(point, 20);
    this.playUntil(isDone, () => (distance(this.hero, point) > 20 ? walk() : this.#swingAt(point)));
  }

  /** Pushes the block in a cell by one step. */
  push(from, step) {
    const [stand, block] = [centerOf(from - step), centerOf(from)];
    const node = this.level.actors.children.find((each) => each.name === 'block' && distance(each, block) < 1);
    this.walkTo(stand);
    this.playUntil(
      () => distance(node, block) > 0,
      () => this.lean(directionBetween(stand, block)),
      2,
    );
    this.driver.advance(0.3);
  }

  solveBlocks(name) {
    const { map, terrain, actors } = this.level;
    const { bounds } = map.object(name);
    const cellsOf = (kind) =>
      actors.children.filter((each) => each.name === kind && bounds.containsPoint(each)).map(cellOf);
    const floor = new Set();
    for (let x = bounds.x + 8; x < bounds.right; x += CELL)
      for (let y = bounds.y + 8; y < bounds.top; y += CELL) if (terrain.isOpen({ x, y })) floor.add(cellOf({ x, y }));
    const door = [...floor]
      .map(centerOf)
      .sort((one, other) => distance(one, this.hero) - distance(other, this.hero))[0];
    this.walkTo(door);
    const board = { stride: STRIDE, floor, plates: cellsOf('plate-up') };
    for (const { from, step } of solve(board, cellsOf('block'), cellOf(door))) this.push(from, step);
  }

  /** Steps out of each ring, and strikes while the Warden is stunned. */
  fightWarden() {
    const warden = this.level.root.findByName('warden');
    const { center } = this.level.map.bounds;
    const takeTurn = () => {
      const { hero } = this;
      const rings = this.#threats(Impact).filter((ring) => distance(ring, hero) < 32);
      if (rings.length > 0) {
        const ways = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));
        const merit = ({ x, y }) => {
          const spot = { x: hero.x + 14 * x, y: hero.y + 14 * y };
          const clearance = Math.min(...rings.map((ring) => distance(ring, spot)));
          return this.#isFree(spot) ? clearance - 0.1 * distance(spot, center) : -Infinity;
        };
        return this.lean(ways.sort((one, other) => merit(other) - merit(one))[0]);
      }
      const { state } = warden.machine;
      if (state === 'stunned' && distance(hero, warden) < 27) return this.#swingAt(warden);
      this.lean(state === 'stunned' || state === 'asleep' ? directionBetween(hero, warden) : undefined);
    };
    this.walkTo({ x: warden.x, y: warden.y - 70 }, 8);
    this.playUntil(() => !warden.parent, takeTurn, 240);
  }

  #threats(Kind) {
    return this.level.componentsOf(Threat).flatMap(({ node }) => (node instanceof Kind ? [node] : []));
  }

  /** Returns whether an enemy is in reach. */
  #fight() {
    const foe = this.#threats(Enemy).find((each) => each.health > 0 && distance(each, this.hero) < 25);
    if (foe) this.#swingAt(foe);
    return foe !== undefined;
  }

  #swingAt(target) {
    const { hero } = this;
    const way = alongAxis(directionBetween(hero, target));
    const isFacing = hero.facing.x === way.x && hero.facing.y === way.y;
    this.lean(isFacing ? undefined : way);
    if (isFacing && hero.machine.state === 'free') this.press('Act');
  }

  /** Pots do not count, since it breaks those in its way. */
  #isFree(point) {
    const solids = collisionsOf(this.level).queryShape(BODY, point, WALL | OBSTACLE);
    return solids.every(({ mask, node }) => mask === 0 || node?.name === 'pot');
  }

  /** Returns a turn that follows the shortest way to a goal, by a breadth-first search over the free cells. */
  #walker(goal, within) {
    const first = centerOf(cellOf(goal));
    const ends = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => cellOf(first) + x + y * STRIDE));
    const isEnd = (cell) => cell === cellOf(goal) || distance(centerOf(cell), goal) <= within;
    const next = new Map(
      ends.filter((cell) => isEnd(cell) && this.#isFree(centerOf(cell))).map((cell) => [cell, goal]),
    );
    const frontier = next.keys();
    const walls = new Set();
    const { bounds } = this.level.map;
    return () => {
      const { hero } = this;
      const here = cellOf(hero);
      while (!next.has(here)) {
        const { value: cell, done } = frontier.next();
        if (done) throw new Error(`There is no way from (${hero.x}, ${hero.y}) to (${goal.x}, ${goal.y}).`);
        for (const near of [cell + 1, cell - 1, cell + STRIDE, cell - STRIDE]) {
          if (next.has(near) || (walls.has(near) && near !== here)) continue;
          if (near === here || (bounds.containsPoint(centerOf(near)) && this.#isFree(centerOf(near))))
            next.set(near, centerOf(cell));
          else walls.add(near);
        }
      }
      const pot =
        this.has('sword') &&
        this.level.actors.children.find((each) => each.name === 'pot' && distance(each, hero) < 18);
      if (pot) this.#swingAt(pot);
      else this.lean(directionBetween(hero, next.get(here)));
    };
  }
}

/** The story, in parts that each start where the last one ends. */
export const CHAPTERS = {
  village(player) {
    player.choose('New game');
    for (const name of ['keeper', 'smith', 'child']) player.use(name);
    player.leaveBy('to-cave');
  },
  firstBlock: (player) => player.solveBlocks('one-block'),
  braziers(player) {
    player.use('lake-chest');
    const braziers = player.level.actors.children.filter(({ name, fuel }) => name === 'brazier' && fuel === 0);
    while (!player.has('braziers'))
      for (const at of [1, 0, 2, 3]) player.strike(braziers[at], () => braziers[at].fuel > 12);
  },
  cat(player) {
    for (const name of ['grotto-chest', 'cat']) player.use(name);
  },
  key(player) {
    player.solveBlocks('two-blocks');
    player.walkTo(player.level.map.object('ambush').bounds.center, 12);
    player.playUntil(() => player.level.root.findByName('key-chest'));
    player.use('key-chest');
    player.use('door-locked-wide');
    player.leaveBy('to-lair');
  },
  warden(player) {
    player.fightWarden();
    player.use('ember-glow');
    player.leaveBy('to-village');
  },
  home(player) {
    for (const name of ['child', 'beacon']) player.use(name);
  },
};
