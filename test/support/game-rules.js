// What must hold in each of the sandbox's games after any input, for the monkey.
import { audioOf, distance } from 'hazel-web';
import { Brave } from '../../sandbox/examples/brave/brave.ts';
import { ROAD } from '../../sandbox/examples/brave/fighter.ts';
import { Platformer } from '../../sandbox/examples/platformer/platformer.ts';
import { RopeBridge } from '../../sandbox/examples/rope-bridge/rope-bridge.ts';
import { Shooter } from '../../sandbox/examples/shooter/shooter.ts';
import { Slingshot } from '../../sandbox/examples/slingshot/slingshot.ts';

/** The layers above the round in each state. */
const STACKS = { title: /^Title$/, playing: /^Hud$/, paused: /^Hud,Dialog: Paused$/, over: /^Hud,Dialog: [^,]+$/ };
const within = (value, low, high) => value >= low - 1e-6 && value <= high + 1e-6;

function rules(Game, isSound) {
  const check = (app) => {
    if (app.state === 'loading' || app.isClosed) return;
    const [round, ...above] = app.layers;
    const stack = above.map(({ name }) => name).join();
    if (round !== app.round || !STACKS[app.state].test(stack)) throw new Error(`It is ${app.state} under ${stack}.`);
    if (audioOf(app).master.muted === app.settings.get('sound')) throw new Error('The sound ignores its switch.');
    if (app.state === 'over' && app.settings.get('best') < round.score) throw new Error('The best score was lost.');
    if (app.state === 'title' && (round.score > 0 || round.ending)) throw new Error('It played behind its title.');
    if (!isSound(round)) throw new Error(`${Game.name} broke its own rules.`);
  };
  return { Game, check };
}

export const GAMES = {
  shooter: rules(
    Shooter,
    ({ hits, shields, ending, root }) =>
      within(hits, 0, 12) &&
      within(shields, 0, 3) &&
      Boolean(ending) === (hits === 12 || shields === 0) &&
      root.children.length < 200,
  ),
  slingshot: rules(
    Slingshot,
    ({ sling, imps, root }) => within(sling.acorns, 0, 5) && imps === root.findAll(({ name }) => name === 'imp').length,
  ),
  'rope-bridge': rules(
    RopeBridge,
    ({ truck, bridge: { planks } }) =>
      truck.wheels.every(({ axle }) => distance(axle.node, truck.chassis) < 100) &&
      planks.slice(1).every((plank, index) => distance(plank, planks[index]) < 2 * plank.width),
  ),
  brave: rules(Brave, ({ hero, goblins }) =>
    [hero, ...goblins].every(
      ({ x, y, health, machine }) =>
        within(x, ROAD.x, ROAD.right) && within(y, ROAD.y, ROAD.top) && (health === 0) === (machine.state === 'dead'),
    ),
  ),
  platformer: rules(
    Platformer,
    ({ fox, map, lives, coins, allCoins }) =>
      within(lives, 0, 3) &&
      within(coins, 0, allCoins) &&
      within(fox.x, 0, map.bounds.right) &&
      !map
        .tileLayer('ground')
        .tileAt({ x: fox.x, y: fox.y + 8 })
        ?.type?.startsWith('ground'),
  ),
};
