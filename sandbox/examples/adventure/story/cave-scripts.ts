import { type Markup, markup } from 'hazel-web';
import type { Script } from '../game.js';
import type { World } from '../world/world.js';
import { find } from './items.js';
import { say } from './village-scripts.js';

const SIGNS: Record<string, Markup> = {
  'cave-sign': markup`[item]EMBERDEEP MINE[/item][br]Closed. Do not wake anything.`,
  'block-sign': markup`The gates work by weight. Walk against a [item]block[/item] to push it on to a plate.`,
  'brazier-sign': markup`Steel strikes a spark. While all four [item]braziers[/item] burn, the deep gate opens.`,
  'door-sign': markup`To the deep. Fire is to the [item]west[/item], and the key to the [item]east[/item].`,
};

export function* readSign(name: string): Script {
  yield { text: SIGNS[name] };
}

export function* cat(world: World): Script {
  if ((yield say('cat', markup`[wave]Mrrrow?[/wave]`, 'Pick her up', 'Leave her')) === 0) yield* find(world, 'cat');
}

export function* wardenWakes(world: World): Script {
  if (world.has('met-warden')) {
    yield say('warden', markup`[shake]STILL. MINE.[/shake]`);
    return;
  }
  world.raise('met-warden');
  yield say('warden', markup`SO LONG IN THE DARK.[pause=0.5] SO COLD.`);
  yield say('hero', 'The whole village is cold without that ember. Give it back!');
  yield say('warden', markup`[bad][shake]THE WARM THING IS MINE.[/shake][/bad]`);
}
