import {
  Application,
  audioOf,
  distance,
  findAllByRole,
  findByRole,
  HeadlessWindow,
  MemorySaveStorage,
  replay,
  SaveStore,
} from 'hazel-web';
import { monkey, snapshot } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Emberdeep } from '../../sandbox/examples/adventure/emberdeep.ts';
import { Slime } from '../../sandbox/examples/adventure/foes/slime.ts';
import { checkEmberdeep, SAVES, TouringEmberdeep } from '../support/adventure-rules.js';
import { Adventurer, CHAPTERS } from '../support/adventurer.js';

const statuses = (app) => findAllByRole(app, 'status').map(({ text }) => text);
const storeOn = (storage) => new SaveStore(new Application(new HeadlessWindow()), 'emberdeep', { storage });

/** Continues from a save, as if the player had got that far before. */
async function continueFrom(progress, device = 'keyboard', options = {}) {
  const player = await Adventurer.open(device, options);
  player.app.play(progress);
  player.driver.advance(0.5);
  return player;
}

test('keys alone play it from the title to the ending, and the recording replays', async () => {
  const player = await Adventurer.open('keyboard');
  for (const chapter of Object.values(CHAPTERS)) {
    chapter(player);
    await player.driver.settle();
  }
  const { app, driver } = player;
  assert.equal([player.screen, app.progress.defeats, app.progress.maxHealth], ['Ending', 0, 10]);
  assert.ok(app.progress.seconds > 180, 'even a player who knows the way and reads nothing needs three minutes');
  const again = await replay(driver.recording, (window) => new Emberdeep(window));
  assert.is(snapshot(again), driver.snapshot());
});

test('a fight replays to the same checksum on every frame', async () => {
  const storage = new MemorySaveStorage();
  await storeOn(storage).save('auto', SAVES.lake());
  const player = await Adventurer.open('pad', { storage, records: true });
  player.choose('Continue');
  player.walkTo({ x: player.hero.x - 32, y: player.hero.y + 16 }, 8);
  player.playUntil(() => player.app.progress.coins > 0, undefined, 15);
  const again = await replay(player.recorder.recording, (window) => new Emberdeep(window));
  assert.ok(again.progress.coins > 0 && audioOf(again).history.some(({ name }) => name === 'hit'));
});

for (const [device, hint] of Object.entries({ touch: 'Stick: Walk', pad: 'D-pad or Left Stick: Walk' }))
  test(`${device}: hints name the device, which talks, walks, fights, drinks and opens the menus`, async () => {
    const player = await Adventurer.open(device, { width: 195, height: 400 });
    const { app, driver } = player;
    player.choose('New game');
    assert.ok(statuses(app).includes(hint), statuses(app).join());
    assert.is(findAllByRole(app, 'group', 'move').length, Number(device === 'touch'));
    player.use('keeper');
    assert.ok(statuses(app).includes('Get a sword from the smith'));

    app.play({ ...SAVES.lake(), health: 3 });
    driver.advance(0.5);
    player.press('Drink');
    assert.equal([app.progress.health, app.progress.potions], [8, 1]);
    const slime = player.level.root
      .findAll(({ name }) => name === 'slime')
      .find((each) => distance(each, player.hero) < 80);
    player.playUntil(() => !slime.parent, undefined, 10);
    player.press('Bag');
    findByRole(app, 'button', 'Potion, 1');
    player.choose('Close');
    player.press('Pause');
    player.choose('Save and quit', 'menuitem');
    assert.is(player.screen, 'Title');
  });

test('a new app continues from the last checkpoint, with what was won', async () => {
  const storage = new MemorySaveStorage();
  const first = await continueFrom(SAVES.lake(), 'keyboard', { storage });
  first.use('lake-chest');
  first.walkTo(first.level.map.object('west'), 12);
  await first.driver.settle();
  first.app.close();

  const second = await Adventurer.open('keyboard', { storage });
  second.choose('Continue');
  assert.is(distance(second.hero, second.level.map.object('west')), 0);
  assert.ok(second.app.progress.coins >= 10 && second.has('lake-chest'));
  assert.is(second.level.root.findByName('lake-chest').body.texture, second.app.assets.sprites.get('chest-open'));
});

test('a damaged save gives a message, and is kept until the player replaces it', async () => {
  const storage = new MemorySaveStorage();
  const raw = storeOn(storage);
  await raw.save('auto', { place: 'the moon' });
  const player = await Adventurer.open('keyboard', { storage });
  assert.equal([statuses(player.app), findAllByRole(player.app, 'button', 'Continue')], [['The save is damaged.'], []]);
  const answer = async (choice) => {
    for (const name of ['New game', choice]) player.choose(name);
    await player.driver.settle();
    return (await raw.load('auto')).place;
  };
  assert.equal([await answer('Keep'), await answer('Replace')], ['the moon', 'village']);
});

test('refused storage gives a message on the title and in play, and the game goes on', async () => {
  const storage = Object.assign(new MemorySaveStorage(), { failure: 'blocked' });
  const player = await Adventurer.open('keyboard', { storage });
  const message = 'This browser refuses to store a save.';
  assert.equal(statuses(player.app), [message]);
  player.choose('New game');
  await player.driver.waitFor(() => statuses(player.app).includes(message), 1);
  assert.is(player.screen, 'Hud');
});

test('a hero who stands still falls to the Warden, and tries again with full hearts and open gates', async () => {
  const player = await continueFrom({ ...SAVES.lair(), health: 2, potions: 0 });
  player.walkTo(player.level.map.object('warden'), 74);
  assert.ok(player.level.isSealed);
  player.driver.until(() => player.screen === 'Dialog: You have fallen');
  player.choose('Try again');
  const { health, defeats } = player.app.progress;
  assert.equal([player.screen, health, defeats, player.level.isSealed], ['Hud', 8, 1, false]);
});

test('a push that would leave no solution is refused', async () => {
  const player = await continueFrom({ ...SAVES.lake(), entry: 'mouth', flags: new Set(['sword']) });
  const block = player.level.root.findByName('block');
  const { x, y } = block;
  player.walkTo({ x: x + 16, y });
  player.lean({ x: -1, y: 0 });
  player.driver.advance(3);
  assert.equal([block.x, block.y], [x - 16, y], 'it stops one cell short of the wall');
  assert.match(statuses(player.app).join(), 'jam');
});

test('slimes that start in one spot find their way round the water, and keep apart', async () => {
  const { level, hero, driver } = await continueFrom({ ...SAVES.lake(), health: 99, maxHealth: 99 });
  const beyondTheLake = { x: hero.x + 72, y: hero.y + 112 };
  const slimes = [1, 2, 3].map(() =>
    Object.assign(level.actors.addChild(new Slime(level, beyondTheLake)), { isChasing: true }),
  );
  driver.advance(1);
  const gaps = slimes.map((slime, at) => distance(slime, slimes.at(at - 1)));
  assert.ok(Math.min(...gaps) > 10, gaps.join());
  for (const slime of slimes) driver.until(() => distance(slime, hero) < 40, 15);
});

test('losing focus pauses the game and its sound', async () => {
  const { app, driver } = await continueFrom(SAVES.lake());
  driver.loseFocus();
  const { seconds } = app.progress;
  driver.advance(1);
  assert.equal(
    [app.layers.at(-1).name, app.progress.seconds, audioOf(app).master.paused],
    ['Dialog: Paused', seconds, true],
  );
  driver.regainFocus();
  assert.not(audioOf(app).master.paused);
});

test('it stands up to the monkey', async () => {
  const states = new Set();
  const check = (app) => {
    states.add(app.state);
    checkEmberdeep(app);
  };
  await monkey((window) => new TouringEmberdeep(window), { events: 400, width: 300, height: 213, check });
  assert.ok(states.has('playing') && states.has('paused'), [...states].join());
});

test.run();
