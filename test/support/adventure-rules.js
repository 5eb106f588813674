// Emberdeep for the monkey and the soak: places to start from, and what must hold after any input.
import { Emberdeep } from '../../sandbox/examples/adventure/emberdeep.ts';
import { Level } from '../../sandbox/examples/adventure/level.ts';
import { isProgress, newProgress } from '../../sandbox/examples/adventure/progress.ts';

const TO_THE_LAKE = ['quest', 'sword', 'one-block'];
const TO_THE_LAIR = [...TO_THE_LAKE, 'braziers', 'two-blocks', 'ambush', 'key-chest', 'key', 'door'];
const saved = (place, entry, flags, more) => () => ({ ...newProgress(), place, entry, flags: new Set(flags), ...more });

/** Each makes the progress of a game that was saved there. Random input would seldom get so far. */
export const SAVES = {
  village: newProgress,
  lake: saved('cave', 'lake', TO_THE_LAKE, { potions: 2 }),
  blocks: saved('cave', 'east', TO_THE_LAKE),
  lair: saved('lair', 'stairs', TO_THE_LAIR, { potions: 1 }),
  beacon: saved('village', 'home', [...TO_THE_LAIR, 'warden', 'ember', 'cat'], { coins: 20 }),
};

/** The game, with each new game starting from the next of the saves. */
export class TouringEmberdeep extends Emberdeep {
  #starts = 0;

  play(progress) {
    const saves = Object.values(SAVES);
    super.play(progress.seconds > 0 ? progress : saves[++this.#starts % saves.length]());
  }

  /** As the sandbox's other games name their states. */
  get state() {
    const top = this.layers.at(-1)?.name;
    if (!this.level) return this.assets ? 'title' : 'loading';
    return { Hud: 'playing', Dialogue: 'talking', 'Dialog: You have fallen': 'over', Ending: 'won' }[top] ?? 'paused';
  }
}

export function checkEmberdeep({ level, layers, progress, isClosed }) {
  if (isClosed) return;
  const names = [...layers].map(({ name }) => name);
  const levels = [...layers].filter((layer) => layer instanceof Level).length;
  if (new Set(names).size < names.length) throw new Error(`A layer is on the stack twice: ${names}.`);
  if (levels !== Number(Boolean(level)) || names.includes('Hud') !== Boolean(level))
    throw new Error(`The stack is ${names}, ${level ? 'with' : 'without'} a level.`);
  if (!isProgress(progress) || progress.health > progress.maxHealth) throw new Error('The progress is not sound.');
  if (!level) return;
  if (level.map.tileLayer('walls').tileAt(level.hero)) throw new Error('The hero is inside a wall.');
  if ((progress.health === 0) !== (level.hero.machine.state === 'fallen'))
    throw new Error('His pose belies his health.');
}
