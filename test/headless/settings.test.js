import { Application, HeadlessWindow, SettingsStore } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

const KEY = 'hazel-web:settings:game';
const DEFAULTS = { volume: 1, name: '', scores: [], keys: { jump: 'Space', fire: 'KeyX' } };
const stored = (values, version = 1) => JSON.stringify({ format: 'hazel-web-settings', version, values });

function storageWith(text = null) {
  return {
    text,
    getItem(key) {
      return key === KEY ? this.text : null;
    },
    setItem(_, next) {
      this.text = next;
    },
    removeItem() {
      this.text = null;
    },
  };
}

function open(storage, checks) {
  const app = new Application(new HeadlessWindow());
  const warnings = [];
  app.engineLog.output = ({ parts }) => warnings.push(parts[0]);
  return { app, warnings, settings: new SettingsStore(app, 'game', DEFAULTS, { storage, checks }) };
}

test('version 1 of the stored form opens, and is what is written', () => {
  const storage = storageWith('{"format":"hazel-web-settings","version":1,"values":{"volume":0.25,"scores":[9,4]}}');
  const { settings, warnings } = open(storage);
  assert.equal([settings.get('volume'), settings.get('scores'), settings.get('name')], [0.25, [9, 4], '']);
  assert.is(settings.set('name', 'Zoë'), true);
  assert.is(
    storage.text,
    '{"format":"hazel-web-settings","version":1,"values":{"volume":0.25,"scores":[9,4],"name":"Zoë"}}',
  );
  assert.equal([warnings, settings.problem], [[], undefined]);
});

test('headless, values last as long as the app and reach no other', () => {
  const { app, settings } = open();
  settings.set('volume', 0);
  assert.is(new SettingsStore(app, 'game', DEFAULTS).get('volume'), 0);
  assert.is(new SettingsStore(app, 'other', DEFAULTS).get('volume'), 1);
  assert.is(open().settings.get('volume'), 1);
});

test("a save keeps unknown keys and another tab's changes, and objects gain new fields", () => {
  const storage = storageWith(stored(JSON.parse('{"old":1,"__proto__":{"x":1},"keys":{"jump":"KeyW"}}')));
  const [first, second] = [open(storage).settings, open(storage).settings];
  assert.equal(first.get('keys'), { jump: 'KeyW', fire: 'KeyX' });
  first.set('volume', 0.5);
  second.set('name', 'b');
  assert.match(storage.text, '{"old":1,"__proto__":{"x":1},"keys":{"jump":"KeyW"},"volume":0.5,"name":"b"}');
  assert.is({}.x, undefined);
});

test('damaged and newer data is reported once, and stays until a reset', () => {
  const texts = ['', '{"format":"hazel', 'null', '[]', '{"volume":1}', stored([]), stored({}, 0)];
  for (const [text, kind] of [...texts.map((each) => [each, 'damaged']), [stored({ volume: 0 }, 2), 'newer']]) {
    const storage = storageWith(text);
    const { settings, warnings } = open(storage);
    assert.equal([settings.get('volume'), settings.set('volume', 0.5), settings.get('volume')], [1, false, 0.5]);
    settings.reset('name');
    assert.equal([settings.problem.kind, warnings, storage.text], [kind, [settings.problem.message], text]);
    settings.reset();
    assert.equal([settings.set('name', 'a'), settings.problem, storage.text], [true, undefined, stored({ name: 'a' })]);
  }
});

test('one bad value gives its default and is kept, while the others load and save', () => {
  const checks = { scores: (scores) => scores.every(({ points }) => points >= 0) };
  for (const [key, bad] of [
    ['volume', 'loud'],
    ['keys', { jump: 7 }],
    ['scores', [null]],
    ['scores', [{ points: -1 }]],
  ]) {
    const storage = storageWith(stored({ [key]: bad, name: 'a' }));
    const { settings } = open(storage, checks);
    assert.equal([settings.get(key), settings.get('name')], [DEFAULTS[key], 'a']);
    assert.match(settings.problem.message, `reset(${JSON.stringify(key)})`);
    assert.equal([settings.set(key, DEFAULTS[key]), settings.set('name', 'b')], [false, true]);
    assert.is(storage.text, stored({ [key]: bad, name: 'b' }));
    settings.reset(key);
    assert.equal([settings.problem, storage.text], [undefined, stored({ name: 'b' })]);
  }
});

test('what a full storage refused is saved with the next change', () => {
  const storage = storageWith(stored({ volume: 0.5 }));
  const { settings } = open(storage);
  const { setItem } = storage;
  storage.setItem = () => {
    throw new DOMException('No room.', 'QuotaExceededError');
  };
  assert.equal([settings.set('scores', [3]), settings.problem.kind, settings.get('scores')], [false, 'full', [3]]);
  storage.setItem = setItem;
  assert.equal([settings.set('name', 'a'), settings.problem], [true, undefined]);
  assert.is(storage.text, stored({ volume: 0.5, scores: [3], name: 'a' }));
});

test('a game that could not read its scores does not save over them when storage comes back', () => {
  const storage = storageWith(stored({ scores: [500] }));
  const { getItem } = storage;
  storage.getItem = () => assert.unreachable('denied');
  const { settings } = open(storage);
  storage.getItem = getItem;
  assert.equal([settings.set('scores', [10]), settings.problem.kind], [false, 'blocked']);
  assert.is(storage.text, stored({ scores: [500] }));
});

test('values are copied and frozen, changes are announced, and misuse changes nothing', () => {
  const { settings } = open(undefined, { volume: (volume) => volume <= 1 });
  const changes = [];
  const stop = settings.onChange((key) => changes.push([key, settings.get(key)]));
  const scores = [1];
  settings.set('scores', scores);
  scores.push(scores);
  assert.throws(() => settings.get('scores').push(3), /not extensible/);
  assert.throws(() => settings.set('scores', scores), /holds itself/);
  assert.throws(() => settings.set('scores', [new Date()]), /"scores" holds an instance of Date/);
  assert.throws(() => settings.set('volume', Number.NaN), /NaN/);
  assert.throws(() => settings.set('volume', '1'), /like its default, 1/);
  assert.throws(() => settings.set('volume', 2), /pass its check, but got 2/);
  assert.throws(() => settings.get('volum'), /one of volume, name/);
  settings.reset('scores');
  stop();
  settings.set('name', 'a');
  assert.equal(changes, [
    ['scores', [1]],
    ['scores', []],
  ]);
});

test.run();
