import { Application, Button, HeadlessWindow, replay, SceneLayer } from 'hazel-web';
import { Driver, pixelsOf, snapshot } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

function create(window = new HeadlessWindow()) {
  const app = new Application(window);
  const onClick = () => (button.text = `Rolled ${app.random.range(0, 9).toFixed(3)}`);
  const button = app.pushLayer(new SceneLayer()).root.addChild(new Button('Roll', { x: 400, y: 300, onClick }));
  return app;
}

const failureOf = (promise) => promise.catch((error) => error.message);

test("a driver's recording has no checksums, and replays to the same state", async () => {
  const driver = new Driver(create());
  driver.tap({ role: 'button' });
  driver.resize(500, 400);
  assert.equal(driver.recording.checksums, []);
  assert.match(driver.snapshot(), 'Rolled');
  assert.is(snapshot(await replay(JSON.stringify(driver.recording), create)), driver.snapshot());
});

test('two drivers each record the text of their own app', () => {
  const [first, second] = [new Driver(create()), new Driver(create())];
  first.tap({ role: 'button' });
  second.advanceFrames();
  assert.equal(
    [first, second].map(({ recording }) => JSON.stringify(recording).includes('|ed"')),
    [true, false],
  );
});

test('a driver that was made after the first frame plays on, but has no recording', async () => {
  const app = create();
  app.step(0);
  const driver = new Driver(app);
  driver.tap({ role: 'button' });
  assert.throws(() => driver.recording, /driver.recording: the driver was made after frame 1.*straight after the app/);
  assert.match(await failureOf(pixelsOf(driver)), 'pixelsOf: the driver was made after frame 1');
});

test('a subclass may assign a recording of its own', () => {
  const driver = Object.assign(new Driver(create()), { recording: 'mine' });
  driver.advanceFrames();
  assert.is(driver.recording, 'mine');
});

test('pixelsOf explains misuse before it starts a browser', async () => {
  const driver = new Driver(create());
  for (const [options, reason] of [
    [{ modul: 'a.ts' }, /an option must be one of root, module/],
    [{ module: create }, /module must be a path or a file: URL, but got the function/],
    [{ drawnFrames: 0 }, /drawnFrames must be a whole number, 1 or more/],
    [{ module: 'nowhere.ts' }, /nowhere.ts does not exist/],
    [{ root: 'docs' }, /docs has no hazel-web.config.ts. Add one/],
  ])
    assert.match(await failureOf(pixelsOf(driver, options)), reason);
  assert.match(await failureOf(pixelsOf(driver.app)), /expected a Driver, but got an instance of _?Application/);
  driver.app.close();
  assert.match(await failureOf(pixelsOf(driver)), 'the app is closed');
});

test('a HeadlessWindow refuses what is no WebGL2 context', () => {
  for (const gl of [null, {}]) assert.throws(() => new HeadlessWindow({ gl }), /gl must be a WebGL2 context/);
});

test.run();
