import { markup } from 'hazel-web';
import type { Script } from '../game.js';
import { heal, type Progress } from '../progress.js';
import type { World } from '../world/world.js';

export interface Item {
  name: string;
  frame: string;
  about: string;
  /** How many the hero carries. */
  count(progress: Progress): number;
  /** What finding it changes, apart from raising the flag of its id. */
  give?(progress: Progress): void;
}

/** Counts an item that the hero carries from one flag until another. */
const between =
  (found: string, used = '') =>
  ({ flags }: Progress): number =>
    Number(flags.has(found) && !flags.has(used));

export const ITEMS: Record<string, Item> = {
  sword: { name: 'Sword', frame: 'item-sword', about: 'Good on slimes, bats and pots.', count: between('sword') },
  potion: {
    name: 'Potion',
    frame: 'item-potion',
    about: 'It fills all your hearts.',
    count: ({ potions }) => potions,
    give: (progress) => progress.potions++,
  },
  coins: {
    name: 'Coins',
    frame: 'item-coin',
    about: 'The herbalist takes them.',
    count: ({ coins }) => coins,
    give: (progress) => (progress.coins += 10),
  },
  key: { name: 'Iron key', frame: 'item-key', about: 'It fits the door by the lake.', count: between('key', 'door') },
  cat: { name: 'Soot', frame: 'item-cat', about: 'A cat. She wants to go home.', count: between('cat', 'container') },
  container: {
    name: 'Heart stone',
    frame: 'item-container',
    about: 'It gives you one more heart.',
    count: between('container'),
    give(progress) {
      progress.maxHealth += 2;
      heal(progress);
    },
  },
  ember: {
    name: 'The ember',
    frame: 'item-ember',
    about: 'Carry it to the beacon.',
    count: between('ember', 'beacon'),
  },
};

/** Gives the hero an item, which he holds up while a line describes it. */
export function* find(world: World, id: string): Script {
  const item = ITEMS[id];
  item.give?.(world.progress);
  world.raise(id);
  world.hero.holdUp(item.frame);
  yield { text: markup`[item][wave]${item.name}![/wave][/item][br]${item.about}` };
}
