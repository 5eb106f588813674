import { type Markup, markup } from 'hazel-web';
import { nameOf } from '../controls.js';
import type { Line, Script } from '../game.js';
import { heal } from '../progress.js';
import type { World } from '../world/world.js';
import { find } from './items.js';

const POTION_PRICE = 4;

export const say = (speaker: string, text: Markup | string, ...choices: string[]): Line => ({ speaker, text, choices });

export function* keeper(world: World): Script {
  if (!world.has('quest') && !world.has('ember')) yield* tellOfTheTheft(world);
  if (world.has('beacon')) yield say('keeper', 'Forty years I have kept it, and it never burned so well.');
  else if (world.has('ember')) yield say('keeper', markup`You have it! Quick, to the [item]beacon[/item]!`);
  else if (world.has('sword')) yield say('keeper', 'The cave is up the north path. Follow the mark on your map.');
  else yield say('keeper', markup`See the [item]smith[/item] first. Go west, and follow the sound of his hammer.`);
}

function* tellOfTheTheft(world: World): Script {
  yield say('keeper', markup`Wren, the beacon is out.[pause=0.3] Without it the night will never lift.`);
  const theft = markup`The [bad][shake]Warden[/shake][/bad] came out of the cave and took its [item]ember[/item].`;
  if ((yield say('keeper', theft, 'I will get it back', 'Who is the Warden?')) === 1) {
    yield say('keeper', 'A giant of stone. It dug our mine, and we left it down there in the dark.');
    yield say('keeper', 'I never thought that stone could feel the cold.');
  }
  world.raise('quest');
}

export function* smith(world: World): Script {
  if (!world.has('sword')) {
    yield say('smith', markup`Into the cave, with those twigs for arms?[pause=0.4] Then take this.`);
    yield* find(world, 'sword');
    const control = nameOf(world.game, 'act', world.game.device);
    yield say('smith', markup`[item]${control}[/item] swings it. Try it on a pot. Not one of mine.`);
  }
  if (world.has('warden')) yield say('smith', 'You hit a rock with my sword? Eighteen times?');
  else yield say('smith', 'No blade cuts the Warden on its feet. Let it miss you, and then strike.');
}

export function* herbalist(world: World): Script {
  const { progress, game } = world;
  if (progress.health < progress.maxHealth) {
    heal(progress);
    world.sound('potion');
    yield say('herbalist', 'Look at the state of you. There, no charge for that.');
  }
  const offer = markup`A [item]potion[/item] for the road is ${POTION_PRICE} coins. You have ${progress.coins}.`;
  if ((yield say('herbalist', offer, 'Buy one', 'Not now')) === 1) return;
  if (progress.coins < POTION_PRICE) {
    yield say('herbalist', 'Not enough, dear. People hide coins in pots, though I never said so.');
    return;
  }
  progress.coins -= POTION_PRICE;
  yield* find(world, 'potion');
  yield say('herbalist', markup`When you are hurt, [item]${nameOf(game, 'drink', game.device)}[/item] drinks it.`);
}

export function* child(world: World): Script {
  if (world.has('container')) yield say('child-happy', 'Soot says that she was not scared at all.');
  else if (world.has('cat')) {
    yield say('child-happy', markup`[wave]Soot![/wave] You found her! Here, have my very best stone.`);
    yield* find(world, 'container');
  } else {
    const plea = markup`My cat [item]Soot[/item] ran into the cave, and I am not allowed.`;
    const answer = yield say('child', plea, 'I will find her', 'Cats come back');
    if (answer === 1) yield say('child', 'Not this one. She is not clever.');
    yield say('child', 'She cries when she is lost, so listen. And she always hides behind pots.');
  }
}

export function* catAtHome(): Script {
  yield say('cat', markup`[wave]Prrrrr.[/wave]`);
}

export function* finale(world: World): Script {
  yield { text: markup`The ember catches.[pause=1] Warm light runs over every roof.` };
  yield say('keeper', markup`You did it, Wren![pause=0.3] And the Warden?`);
  yield say('hero', 'It was only cold. All those years, alone in the dark.');
  yield say('keeper', 'Then tomorrow we carry a fire down, and put it together again.');
  // The flag comes last, so that a player who leaves during these lines can still see the ending.
  world.raise('beacon');
  world.game.win();
}
