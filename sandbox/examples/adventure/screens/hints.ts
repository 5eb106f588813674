import { distance } from 'hazel-web';
import { type Command, nameOf } from '../controls.js';
import type { Level } from '../level.js';
import { canDrink } from '../progress.js';

/** What the player may want to press now, named as it is on the device that was last used. */
export function hintFor(level: Level): string {
  const { game, progress, nearby } = level;
  const isTouch = game.device === 'screen';
  const hint = (command: Command, verb: string): string => `${nameOf(game, command, game.device)}: ${verb}`;
  if (nearby) return isTouch ? `Speech button: ${nearby.verb}` : hint('act', nearby.verb);
  if (canDrink(progress) && progress.health <= 3) return hint('drink', 'Drink');
  if (progress.flags.size === 0) return hint('move', 'Walk');
  const isNear = (name: string, range: number): boolean =>
    level.actors.children.some((node) => node.name === name && distance(node, level.hero) < range);
  if (level.place === 'cave' && !level.has('one-block')) {
    if (isNear('slime', 48)) return hint('act', 'Strike');
    if (isNear('block', 80)) return 'Push the block on to the plate.';
  }
  if (level.place === 'cave' && !level.has('braziers') && isNear('brazier', 32)) return hint('act', 'Strike a spark');
  const isSettingOut = level.place === 'village' && level.has('sword') && !level.has('one-block');
  return isSettingOut && !isTouch ? `${hint('bag', 'Bag')}   ${hint('pause', 'Pause')}` : '';
}
