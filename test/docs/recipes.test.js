import * as hz from 'hazel-web';
import { Driver } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { recipeHeadings, recipeScript } from '../support/recipes.js';

const AsyncFunction = (async () => {}).constructor;

/** Runs a recipe on a headless window, where a driver makes the frames. `replaced` stands in for more exports. */
async function run(title, replaced) {
  class DrivenApplication extends hz.Application {
    run() {}
  }
  class CanvasWindow extends hz.HeadlessWindow {
    constructor(_selector, { designSize }) {
      super(designSize);
    }
  }
  const engine = { ...hz, Application: DrivenApplication, CanvasWindow, ...replaced };
  const variables = await new AsyncFunction('hz', recipeScript(title))(engine);
  const driver = new Driver(variables.app);
  driver.advanceFrames(1);
  return { ...variables, driver };
}

test('y-sort: the hero goes behind the tree once its feet are higher', async () => {
  const { scene, hero, driver } = await run('Y-sort');
  const front = () => scene.nodesAt({ x: 420, y: hero.y + 25 })[0];
  driver.hold('ArrowUp', 0.5);
  assert.is(scene.nodesAt({ x: 420, y: hero.y + 25 }).length, 2);
  assert.is(front(), hero);
  driver.hold('ArrowUp', 0.3);
  assert.is(front().name, 'tree');
});

test('shake: Space moves the picture, which then comes to rest', async () => {
  const { scene, driver } = await run('Screen shake');
  const offset = () => hz.distance(scene.camera.worldToView({ x: 400, y: 300 }), { x: 400, y: 300 });
  assert.is(offset(), 0);
  driver.press('Space');
  driver.until(() => offset() > 2, 0.3);
  driver.advance(0.4);
  assert.is(offset(), 0);
});

test('hit-stop: the enemy stands still after a hit, and then turns again', async () => {
  const { enemy, driver } = await run('Hit-stop');
  driver.press('Space');
  const { rotation } = enemy;
  driver.advance(0.1);
  assert.is(enemy.rotation, rotation);
  driver.advance(0.1);
  assert.ok(enemy.rotation > rotation);
});

test('hit-stop: a second hit gets its whole freeze', async () => {
  const { scene, driver } = await run('Hit-stop');
  driver.press('Space');
  driver.advance(0.08);
  driver.press('Space');
  driver.advance(0.1);
  assert.is(scene.timeScale, 0);
});

test('lights: the torch follows the mouse', async () => {
  const { torch, driver } = await run('Lights');
  driver.hover({ x: 600, y: 450 });
  assert.equal([torch.x, torch.y], [600, 450]);
});

test('pathfinding: the hero walks around the wall to a tap', async () => {
  const { hero, driver } = await run('Pathfinding');
  const wall = new hz.Rect(400, 120, 40, 360);
  driver.tap({ x: 700, y: 300 });
  driver.until(() => {
    assert.not(hero.boundingBox.intersects(wall));
    return hero.runningActionCount === 0;
  }, 5);
  assert.equal([hero.x, hero.y], [700, 300]);
});

test('pathfinding: a tap on the wall is ignored', async () => {
  const { hero, driver } = await run('Pathfinding');
  driver.tap({ x: 420, y: 300 });
  driver.advance(1);
  assert.equal([hero.x, hero.y], [100, 300]);
});

test('dialogue: a line is typed, and Space finishes it, shows the next and ends the talk', async () => {
  const { speech, driver } = await run('Dialogue');
  driver.advance(0.2);
  assert.ok(speech.revealedCount > 0 && speech.revealedCount < 12);
  driver.press('Space');
  assert.is(speech.revealedCount, speech.characterCount);
  assert.match(speech.plainText, /Iron Key/);
  driver.press('Space');
  assert.ok(speech.isTyping);
  assert.match(speech.plainText, /haunted cave/);
  driver.press('Space');
  driver.press('Space');
  assert.is(speech.plainText, '');
});

test('saves: the coins of one visit are there on the next', async () => {
  const storage = new hz.MemorySaveStorage();
  class SaveStore extends hz.SaveStore {
    constructor(app, name) {
      super(app, name, { storage });
    }
  }
  const first = await run('Save', { SaveStore });
  assert.is(first.score.text, 'Coins: 0');
  first.driver.press('Space');
  first.driver.press('Space');
  await first.driver.settle();
  first.app.close();
  assert.is((await run('Save', { SaveStore })).score.text, 'Coins: 2');
});

test('split screen: each half keeps its own player in the middle', async () => {
  const { scene, one, two, driver } = await run('Split screen');
  driver.hold('KeyA', 1);
  driver.hold('ArrowRight', 2);
  assert.equal([one.x, two.x].map(Math.round), [-260, 460]);
  assert.is(scene.nodesAt({ x: 200, y: 300 })[0], one);
  assert.is(scene.nodesAt({ x: 600, y: 300 })[0], two);
});

test('every recipe runs for a second without an error', async () => {
  assert.ok(recipeHeadings.length >= 10);
  for (const heading of recipeHeadings) (await run(heading)).driver.advance(1);
});

test.run();
