import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { everyValue, fingerprint } from '../support/save-samples.js';
import { raise, rejectionOf } from '../support/tools.js';

const newApp = () => new hz.Application(new hz.HeadlessWindow());
const storeOf = (options, name = 'game') => new hz.SaveStore(newApp(), name, options);
const kindOf = async (request) => (await rejectionOf(request)).kind;
const fixture = (file) => readFileSync(`test/fixtures/saves-v1/${file}`, 'utf8');
const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);

/** A storage whose slot "a" holds `{ gold: 5 }`, saved with `options` and then changed by `change`. */
async function storageWith(options, change = () => {}) {
  const storage = new hz.MemorySaveStorage();
  await storeOf({ ...options, storage }).save('a', { gold: 5 });
  const stored = await storage.read('game', 'a');
  await storage.write('game', 'a', { ...stored, ...change(stored) });
  return storage;
}

test('every kind of value comes back exactly, also through a file', async () => {
  const saves = storeOf();
  for (const data of [everyValue(), null, -0, '', false, nested(128)]) {
    await saves.save('a', data);
    await saves.import('b', await saves.export('a'));
    for (const slot of ['a', 'b']) assert.is(fingerprint(await saves.load(slot)), fingerprint(data));
  }
  assert.is({}.polluted, undefined);
});

test('an invalid date and a view of part of a buffer come back', async () => {
  const saves = storeOf();
  const data = [new Date(Number.NaN), Int16Array.of(1, 2, 3, 4).subarray(1, 3), new Uint8Array(20_000).fill(7, 9000)];
  await saves.save('a', data);
  assert.is(fingerprint(await saves.load('a')), fingerprint(data));
});

test('what would not come back is refused at the call, with its path', async () => {
  const saves = storeOf();
  const cycle = { next: {} };
  cycle.next.back = cycle;
  const bytes = new Uint8Array(4);
  for (const [data, message] of [
    [{ party: [1, { node: new hz.SceneNode() }] }, /data\.party\[1\]\.node is an instance of/],
    [{ 'on hit': raise }, /data\["on hit"\] is the function or class raise/],
    [{ dice: new hz.Random() }, /data\.dice .* saveRandom/],
    [new Map([['k', new Set([1, Symbol('s')])]]), /data\.get\("k"\)\.values\(\)\[1\] is Symbol\(s\)/],
    [new Map([[/a/, 1]]), /data\.keys\(\)\[0\] is an instance of RegExp/],
    [[new (class Bag extends Map {})()], /data\[0\] is an instance of Bag/],
    [cycle, /data\.next\.back refers to an object that contains it/],
    [{ [Symbol('id')]: 1 }, /has the key Symbol\(id\)/],
    [Object.defineProperty({}, 'hp', { get: () => 1, enumerable: true }), /data\.hp is an accessor/],
    [Object.defineProperty({}, 'hp', { value: 1 }), /data\.hp is not enumerable/],
    ...[[1], Array(1), new Set(), new Date(), new Uint8Array(2)].map((list) => [
      Object.assign(list, { width: 2 }),
      /data has a property of its own, "width"/,
    ]),
    [[bytes, bytes.subarray(1)], /data\[1\] shares its buffer/],
    [nested(129), /over 128 levels deep/],
    [Array(2 ** 31), /over the limit of 32000000 bytes/],
    [new Uint8Array(25_000_000), /over the limit of 32000000 bytes/],
    [undefined, /data is undefined/],
  ])
    assert.throws(() => saves.save('a', data), message);
  assert.throws(() => storeOf({ summary: () => 'é'.repeat(20_000) }).save('a', 1), /summary is over the limit/);
  assert.equal(await saves.list(), []);
});

test('data and file bytes are copied at the call, and each load is a new copy', async () => {
  const saves = storeOf();
  const data = { items: ['key'] };
  saves.save('a', data);
  data.items.push('late');
  (await saves.load('a')).items.push('changed');
  const bytes = Buffer.from(await saves.export('a'));
  saves.import('b', bytes);
  bytes.fill(0);
  assert.equal([await saves.load('a'), await saves.load('b')], [{ items: ['key'] }, { items: ['key'] }]);
});

test('calls take effect and finish in call order, even behind a slow one', async () => {
  const saves = storeOf();
  await saves.save('a', 'imported');
  const file = new Blob([await saves.export('a')]);
  const calls = [saves.import('b', file), saves.load('b'), saves.save('b', 2), saves.load('b')];
  calls.push(saves.remove('b'), saves.load('b'));
  const order = [];
  for (const [index, call] of calls.entries()) void call.then(() => order.push(index));
  await saves.idle();
  assert.equal(order, [0, 1, 2, 3, 4, 5]);
  assert.equal([calls[1].result, calls[3].result, calls[5].result], ['imported', 2, undefined]);
});

test('a listing has each slot’s facts, by name, and reads no data', async () => {
  const storage = new hz.MemorySaveStorage();
  const saves = storeOf({ storage, version: 4, summary: ({ level }) => new Map([['level', level]]) });
  const start = Date.now();
  const [second, first] = await Promise.all([saves.save('z', { level: 1 }), saves.save('__proto__', { level: 22 })]);
  await storeOf({ storage }, 'other').save('m', 1);
  storage.read = () => raise('Read.');
  assert.equal(await saves.list(), [first, second]);
  const summary = new Map([['level', 22]]);
  assert.equal(first, { slot: '__proto__', time: first.time, version: 4, size: 21, summary });
  assert.ok(start <= second.time && second.time < first.time);
});

test('migrations run step by step, before the check, and loading rewrites nothing', async () => {
  const storage = await storageWith({ version: 2 });
  const before = await storage.read('game', 'a');
  const migrations = { 4: (old) => `${old}!`, 3: ({ gold }) => gold * 2, 2: () => raise('Not needed.') };
  const saves = storeOf({ storage, version: 4, migrations, check: (data) => data === '10!' });
  assert.is(await saves.load('a'), '10!');
  assert.is(await storage.read('game', 'a'), before);
  assert.throws(() => saves.save('a', 'other'), /fails the store's check/);
  assert.is((await saves.save('a', '10!')).version, 4);
});

test('an async check lets no save through', async () => {
  const saves = storeOf({ storage: await storageWith(), check: async () => false });
  assert.throws(() => saves.save('b', 1), /check must return true or false/);
  assert.is(await kindOf(saves.load('a')), 'invalid');
});

const edit = (part, from, to) => (stored) => ({ [part]: stored[part].replace(from, to) });
const UNLOADABLE = {
  'changed data': { kind: 'damaged', change: edit('data', '5', '6') },
  'a changed header': { kind: 'damaged', change: edit('header', '"gameVersion":1', '"gameVersion":2'), isListed: true },
  'a cut-off header': { kind: 'damaged', change: edit('header', /.{9}$/, 'é\ud800'), isListed: true },
  'a newer format': { kind: 'newer', change: edit('header', '"version":1', '"version":2'), isListed: true },
  'a newer game version': { kind: 'newer', writer: { version: 2 }, isListed: true },
  'a missing migration': { kind: 'migration', reader: { version: 3, migrations: { 3: String } }, isListed: true },
  'a migration that throws': { kind: 'migration', reader: { version: 2, migrations: { 2: raise } } },
  'a migration with no result': { kind: 'migration', reader: { version: 2, migrations: { 2: () => {} } } },
  'a failed check': { kind: 'invalid', reader: { check: (data) => data.name !== undefined } },
  'a check that throws': { kind: 'invalid', reader: { check: (data) => data.name.length > 0 } },
};

for (const [what, { kind, change, writer, reader, isListed }] of Object.entries(UNLOADABLE)) {
  test(`a save with ${what} is reported, exported as it is, and replaced only on request`, async () => {
    const storage = await storageWith(writer, change);
    const before = await storage.read('game', 'a');
    const saves = storeOf({ ...reader, storage });
    const fresh = { name: 'Ada' };
    await saves.save('b', fresh);
    const kindsListed = async (options) => (await saves.list(options)).map(({ error }) => error?.kind);
    assert.is(await kindOf(saves.load('a')), kind);
    assert.equal(await kindsListed(), [isListed ? kind : undefined, undefined]);
    assert.equal(await kindsListed({ verify: true }), [kind, undefined]);
    assert.is(await kindOf(saves.save('a', fresh)), 'protected');
    assert.is(await kindOf(saves.import('a', await saves.export('b'))), 'protected');
    assert.is(await storage.read('game', 'a'), before);

    const file = await saves.export('a');
    assert.is(await kindOf(saves.import('b', file, { overwrite: true })), kind);
    if (change) assert.equal(JSON.parse(file).raw, { ...before });
    else await storeOf(writer).import('a', file);
    await saves.save('a', fresh, { overwrite: true });
    assert.equal([await saves.load('a'), await saves.load('b')], [fresh, fresh]);
  });
}

test('an error names the call, the slot and the cause', async () => {
  const cause = new Error('No gold.');
  const fail = () => {
    throw cause;
  };
  const error = await rejectionOf(
    storeOf({ storage: await storageWith(), version: 2, migrations: { 2: fail } }).load('a'),
  );
  assert.instance(error, hz.SaveError);
  assert.is(error.message, 'saves.load("a"): The migration to version 2 threw: No gold.');
  assert.is(error.cause, cause);
  assert.is(await kindOf(storeOf().export('a')), 'empty');
});

test('a failed write leaves the last good save, and later calls work', async () => {
  const storage = await storageWith();
  const saves = storeOf({ storage });
  for (const failure of ['full', 'blocked', 'aborted']) {
    storage.failure = failure;
    assert.is(await kindOf(saves.save('a', 1)), failure);
    storage.failure = undefined;
    assert.equal(await saves.load('a'), { gold: 5 });
  }
});

test('a failure is logged only if nothing awaits it', async () => {
  const app = newApp();
  const warnings = [];
  app.engineLog.output = ({ parts }) => warnings.push(...parts);
  const saves = new hz.SaveStore(app, 'game');
  const ignored = saves.export('a');
  await rejectionOf(saves.export('b'));
  assert.equal([ignored.state, warnings], ['failed', ['saves.export("a"): The slot is empty.']]);
  assert.is(await rejectionOf(ignored), ignored.error);
});

test('a result asks an on-demand app for a frame, in which it can be read', async () => {
  const app = new hz.Application(new hz.HeadlessWindow(), { onDemand: true });
  const storage = new hz.MemorySaveStorage();
  // The storage answers only after the first frame, when the app is at rest.
  const firstFrame = new Promise((resolve) => app.addSystem({ onUpdate: resolve }));
  storage.list = () => firstFrame.then(() => new Map());
  const request = new hz.SaveStore(app, 'game', { storage }).list();
  app.run();
  await new Promise((resolve) => app.addSystem({ onUpdate: () => request.state === 'done' && resolve() }));
  app.close();
  assert.equal([app.frameCount, request.result], [2, []]);
});

test('what an app saves as it closes reaches the next app, and a closed app refuses calls', async () => {
  const [app, storage] = [newApp(), new hz.MemorySaveStorage()];
  const saves = new hz.SaveStore(app, 'game', { storage });
  const first = saves.save('a', 1);
  app.addSystem({ onClose: () => saves.save('a', 2) });
  app.close();
  assert.is(await storeOf({ storage }).load('a'), 2);
  assert.is((await first).slot, 'a');
  assert.throws(() => saves.load('a'), /saves.load: this Application is closed/);
});

test('by default the stores of a headless app share memory, and apps do not', async () => {
  const app = newApp();
  new hz.SaveStore(app, 'game').save('a', 1);
  assert.equal([await new hz.SaveStore(app, 'game').load('a'), await storeOf().load('a')], [1, undefined]);
});

test('version 1 opens, in its stored, exported and raw forms', async () => {
  const storage = new hz.MemorySaveStorage();
  await storage.write('café', 'stored', JSON.parse(fixture('stored.json')));
  const saves = storeOf({ storage, version: 2 }, 'café');
  for (const form of ['exported', 'raw']) await saves.import(form, fixture(`${form}.json`));
  for (const slot of ['stored', 'exported', 'raw']) {
    assert.is(fingerprint(await saves.load(slot)), fingerprint(everyValue()));
    assert.is(await saves.export(slot), fixture('exported.json'));
  }
  const [{ time, summary }] = await saves.list();
  assert.equal([time, summary], [1767225600000, { level: 3, place: 'Höhle' }]);
});

test('a file that was saved again imports', async () => {
  const saves = storeOf({ version: 2 }, 'café');
  const original = fixture('exported.json');
  const sorted = Object.fromEntries(Object.entries(JSON.parse(original)).sort(([a], [b]) => (a < b ? -1 : 1)));
  const text = `\ufeff${JSON.stringify(sorted, null, '\t').replaceAll('\n', ' \r\n')}`;
  const utf16 = () => Buffer.from(text, 'utf16le');
  for (const file of [text, new Blob([text]), new TextEncoder().encode(text).buffer, utf16(), utf16().swap16()]) {
    await saves.import('a', file);
    assert.is(await saves.export('a'), original);
  }
});

test('a file with a byte changed or cut off is refused, or gives the same save', async () => {
  const saves = storeOf({ summary: () => [1.5] });
  await saves.save('a', { name: 'é', bag: new Set([10n]) });
  const text = await saves.export('a');
  const random = new hz.Random(1);
  for (let at = 0; at < text.length; at++) {
    const changed = Buffer.from(text);
    changed[at] ^= 1 << random.integer(0, 7);
    for (const file of [changed, text.slice(0, at)])
      await saves.import('a', file).catch(({ kind }) => assert.match(kind, /damaged|newer/));
    assert.is(await saves.export('a'), text);
  }
});

test('a file made by the manual’s rules imports, unless its data is malformed', async () => {
  const saves = storeOf();
  const checksumOf = (value) => crc32(JSON.stringify(value)).toString(16).padStart(8, '0');
  const fileOf = (data, summary = null) => {
    const size = JSON.stringify(data).length;
    const fields = { game: 'game', gameVersion: 1, time: 5, size, dataChecksum: checksumOf(data), summary };
    return JSON.stringify({
      format: 'hazel-web-save',
      version: 1,
      ...fields,
      checksum: checksumOf(Object.values(fields)),
      data,
    });
  };
  await saves.import('a', fileOf(['set', 1]));
  for (const data of [
    {},
    [],
    ['hole'],
    ['constructor', ''],
    ['array', ['ref', 0]],
    ['ref', 'length'],
    ['map', 1],
    ['object', 1, 2],
    ['number', '1'],
    ['bigint', ''],
    ['date', '2020'],
    ['Int16Array', 'AA=='],
    ['ArrayBuffer', '*'],
  ])
    for (const file of [fileOf(data), fileOf(1, data)]) assert.is(await kindOf(saves.import('a', file)), 'damaged');
  assert.equal(await saves.load('a'), new Set([1]));
});

test('another game’s save, other JSON and a huge file are refused', async () => {
  const saves = storeOf({ version: 2 });
  class HugeFile extends Blob {
    size = 2 ** 32;
  }
  assert.is(await kindOf(saves.import('a', fixture('exported.json'))), 'foreign');
  assert.is(await kindOf(saves.import('a', new HugeFile())), 'oversized');
  for (const text of ['null', '[]', fixture('random.json'), '{"format":"hazel-web-save","version":1,"raw":null}'])
    assert.is(await kindOf(saves.import('a', text)), 'damaged');
  assert.equal(await saves.list(), []);
});

test('misuse throws at the call', () => {
  const saves = storeOf();
  for (const [call, message] of [
    [() => new hz.SaveStore({}, 'game'), /expected an Application/],
    [() => storeOf({}, ''), /the game's name must be a string/],
    [() => storeOf({ versoin: 2 }), /an option must be one of/],
    [() => storeOf({ version: 0 }), /version must be a whole number/],
    [() => storeOf({ version: 2, migrations: { 1: String } }), /the version that it leads to/],
    [() => storeOf({ migrations: { 2: String } }), /up to the option version \(1\)/],
    [() => storeOf({ version: 2, migrations: { 2: 2 } }), /migration to version 2 must be a function/],
    [() => storeOf({ storage: new Map() }), /storage.list must be a function/],
    [() => saves.load(1), /saves.load: the slot's name must be a string/],
    [() => saves.save('a', 1, { overwrite: 'yes' }), /overwrite must be true or false/],
    [() => saves.import('a', {}), /expected a File/],
    [() => (new hz.MemorySaveStorage().failure = 'slow'), /must be one of full, blocked, aborted/],
  ])
    assert.throws(call, message);
});

test.run();
