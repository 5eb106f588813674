import { readFileSync } from 'node:fs';
import { compileFunction } from 'node:vm';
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
import { Driver, monkey, snapshot } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Emberdeep } from '../../sandbox/examples/adventure/emberdeep.ts';
import { Slime } from '../../sandbox/examples/adventure/foes/slime.ts';
import { ASSET_FOLDER } from '../../sandbox/examples/adventure/manifest.ts';
import { checkEmberdeep, SAVES, TouringEmberdeep } from '../support/adventure-rules.js';
import { Adventurer, CHAPTERS } from '../support/adventurer.js';

/** Options for a test with no fighting, which needs few frames. */
const COARSE = { frameRate: 5 };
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

  const second = await Adventurer.open('keyboard', { ...COARSE, storage });
  second.choose('Continue');
  assert.is(distance(second.hero, second.level.map.object('west')), 0);
  assert.ok(second.app.progress.coins >= 10 && second.has('lake-chest'));
  assert.is(second.level.root.findByName('lake-chest').body.texture, second.app.assets.sprites.get('chest-open'));
});

test('a damaged save gives a message, and is kept until the player replaces it', async () => {
  const storage = new MemorySaveStorage();
  const raw = storeOn(storage);
  await raw.save('auto', { place: 'the moon' });
  const player = await Adventurer.open('keyboard', { ...COARSE, storage });
  assert.equal([statuses(player.app), findAllByRole(player.app, 'button', 'Continue')], [['The save is damaged.'], []]);
  const answer = async (choice) => {
    for (const name of ['New game', choice]) player.choose(name);
    await player.driver.settle();
    return (await raw.load('auto')).place;
  };
  assert.equal([await answer('Keep'), await answer('Replace')], ['the moon', 'village']);
});

test('a new game that is chosen before the storage has answered asks nothing, unless no answer comes', async () => {
  const player = await Adventurer.open('keyboard', { ...COARSE, storage: new MemorySaveStorage() });
  const { app, driver } = player;
  const chooseAtOnce = () => {
    app.showTitle();
    player.choose('New game');
  };
  chooseAtOnce();
  driver.advance(2);
  assert.is(player.screen, 'Dialog: Start a new game?');
  chooseAtOnce();
  await driver.waitFor(() => player.screen !== 'Title', 1);
  assert.is(player.screen, 'Hud');
});

test('refused storage gives a message on the title and in play, and the game goes on', async () => {
  const storage = Object.assign(new MemorySaveStorage(), { failure: 'blocked' });
  const player = await Adventurer.open('keyboard', { ...COARSE, storage });
  const message = 'This browser refuses to store a save.';
  assert.equal(statuses(player.app), [message]);
  player.choose('New game');
  await player.driver.waitFor(() => statuses(player.app).includes(message), 1);
  assert.is(player.screen, 'Hud');
});

test('a hero who stands still falls to the Warden, and tries again with full hearts and open gates', async () => {
  const player = await continueFrom({ ...SAVES.lair(), health: 2, potions: 0 }, 'keyboard', { frameRate: 10 });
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
  Object.assign(player.hero, { x: x + 16, y });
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
  const { app, driver } = await continueFrom(SAVES.lake(), 'keyboard', COARSE);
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

/** Continues in the village, with the hero just below a named node, and presses the action button. */
async function actOn(name, progress, options) {
  const player = await continueFrom(progress, 'keyboard', options);
  const { x, y } = player.level.root.findByName(name);
  Object.assign(player.hero, { x, y: y - 14 });
  player.press('Act');
  assert.is(player.screen, 'Dialogue');
  return player;
}

test('tapping on past the end of a conversation does not start it again, but a later press does', async () => {
  const player = await actOn('keeper', { ...SAVES.village(), flags: new Set(['quest']) });
  while (player.screen === 'Dialogue') player.press('Act');
  for (let taps = 0; taps < 6; taps++) {
    player.driver.advance(0.1);
    player.press('Act');
    assert.is(player.screen, 'Hud');
  }
  player.driver.advance(0.35);
  player.press('Act');
  assert.is(player.screen, 'Dialogue');
});

test('a player who pauses and quits during the last lines can continue to the ending', async () => {
  const player = await actOn('beacon', SAVES.beacon(), { frameRate: 10, storage: new MemorySaveStorage() });
  player.driver.press('KeyP');
  assert.is(player.screen, 'Dialog: Paused');
  player.choose('Save and quit', 'menuitem');
  await player.driver.waitFor(() => findAllByRole(player.app, 'button', 'Continue').length, 1);
  player.choose('Continue');
  player.use('beacon');
  assert.equal([player.screen, player.has('beacon')], ['Ending', true]);
});

test('hints tell how to meet the first slime, block and brazier', async () => {
  const { app, level, hero, driver } = await continueFrom({
    ...SAVES.lake(),
    entry: 'mouth',
    flags: new Set(['sword']),
  });
  const hintAt = (type) => {
    const { x, y } = level.map.objects.find((each) => each.type === type);
    Object.assign(hero, { x, y: y - 16 });
    driver.advanceFrames();
    return statuses(app).at(-1);
  };
  assert.equal(['slime', 'block'].map(hintAt), ['Space: Strike', 'Push the block on to the plate.']);
  app.progress.flags.add('one-block');
  assert.is(hintAt('brazier'), 'Space: Strike a spark');
});

test('the objective keeps to its corner when the phone is turned during a pause', async () => {
  const flags = new Set([...SAVES.lake().flags, 'braziers', 'two-blocks', 'key']);
  const player = await continueFrom({ ...SAVES.lake(), flags }, 'keyboard', { width: 422, height: 195 });
  const objective = findByRole(player.app, 'status', 'Unlock the door by the lake');
  player.press('Pause');
  player.driver.resize(195, 400);
  const corner = () => [objective.localToView({ x: 0, y: 0 }), objective.height];
  const paused = corner();
  player.press('Pause');
  player.driver.advanceFrames(2);
  assert.equal([player.screen, paused], ['Hud', corner()]);
});

test("the manual's test of a copied game passes, with the assets in a folder of its choice", async () => {
  const [, sample] = /```typescript\n([^]*?)```/.exec(readFileSync('docs/adventure.md', 'utf8'));
  const script = sample.replace(/^import .*/gm, '').replace('public/assets/', `./${ASSET_FOLDER}`);
  const scope = { assert, test: (_, run) => run(), Driver, Emberdeep, HeadlessWindow };
  await compileFunction(`return (async () => {${script}})()`, Object.keys(scope))(...Object.values(scope));
  const lost = new Driver(new Emberdeep(new HeadlessWindow(), { assetFolder: 'nowhere/' }));
  await lost.settle();
  lost.advance(0.5);
  assert.is(lost.app.layers.at(-1).name, 'Loading');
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
