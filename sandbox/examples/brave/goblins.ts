import { distance, magnitude, type Random, Rect, type Vector2 } from 'hazel-web';
import { Fighter, STRIKING_DISTANCE } from './fighter.js';

/** The distance within which a goblin notices the hero, in world units. */
const SIGHT = 420;
/** The least distance between two goblins, along the road and across it. */
const SPACING = { x: 64, y: 48 };
/** A goblin's figure at a scale of 1, measured from its feet. */
const FIGURE = new Rect(-50, -15, 100, 155);

/** A goblin's AI only sends events. The state machine refuses any event that does not fit the current state. */
export function think(goblin: Fighter, hero: Fighter, band: readonly Fighter[], random: Random): void {
  const gap = distance(goblin, hero);
  if (hero.health === 0 || gap > SIGHT || !goblin.machine.canDoEvent('attack')) return;
  goblin.face(hero);
  if (goblin.foesInReach().includes(hero)) {
    if (random.chance(0.4)) goblin.machine.doEvent('attack');
    return;
  }
  // The goblins on each side of the hero wait in line.
  const ahead = band.filter((other) => other.x < hero.x === goblin.x < hero.x && distance(other, hero) < gap);
  goblin.approach(hero, STRIKING_DISTANCE + ahead.length * (SPACING.x + 10));
}

/** Pushes apart each pair of goblins that stand too close. */
export function separate(band: readonly Fighter[]): void {
  for (const [index, first] of band.entries()) {
    for (const second of band.slice(index + 1)) {
      // Two goblins on one spot part along the road.
      const [x, y] = [second.x - first.x || 0.01, second.y - first.y];
      const closeness = magnitude(x / SPACING.x, y / SPACING.y);
      if (closeness >= 1) continue;
      const push = (1 / closeness - 1) / 2;
      Object.assign(first, Fighter.onRoad({ x: first.x - x * push, y: first.y - y * push }));
      Object.assign(second, Fighter.onRoad({ x: second.x + x * push, y: second.y + y * push }));
    }
  }
}

/** The goblin whose figure is at a point of the world. Of several, it is the one whose middle is nearest. */
export function goblinAt(point: Vector2, band: readonly Fighter[]): Fighter | undefined {
  const miss = (goblin: Fighter): number => distance(goblin.worldToLocal(point), FIGURE.center);
  const hit = band.filter((goblin) => FIGURE.containsPoint(goblin.worldToLocal(point)));
  return hit.toSorted((first, second) => miss(first) - miss(second))[0];
}
