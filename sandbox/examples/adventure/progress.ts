export const PLACES = ['village', 'cave', 'lair'] as const;
export type Place = (typeof PLACES)[number];

/** All that a save holds. A level is built from its map and this data. */
export interface Progress {
  place: Place;
  /** The name of the map's entry at which the hero starts. */
  entry: string;
  /** In half hearts. */
  health: number;
  maxHealth: number;
  coins: number;
  potions: number;
  defeats: number;
  /** The time played. */
  seconds: number;
  /** What has been done for good. Most flags have the name of an item, or of an object on a map. */
  flags: Set<string>;
}

export function newProgress(): Progress {
  const counts = { coins: 0, potions: 0, defeats: 0, seconds: 0 };
  return { place: 'village', entry: 'home', health: 8, maxHealth: 8, ...counts, flags: new Set() };
}

export function isProgress(progress: Progress): boolean {
  const { place, entry, flags, health, maxHealth, coins, potions, defeats, seconds } = progress;
  const counts = [health, maxHealth, coins, potions, defeats, seconds];
  return PLACES.includes(place) && typeof entry === 'string' && flags instanceof Set && counts.every((n) => n >= 0);
}

export function heal(progress: Progress, halfHearts = Infinity): void {
  progress.health = Math.min(progress.maxHealth, progress.health + halfHearts);
}

export const canDrink = ({ potions, health, maxHealth }: Progress): boolean =>
  potions > 0 && health > 0 && health < maxHealth;
