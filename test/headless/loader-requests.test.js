import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { heldFile, serveFiles } from '../support/file-server.js';
import { KINDS, loadOne } from '../support/linked-files.js';
import { pngOf } from '../support/sample-files.js';

const { fetch, setTimeout, clearTimeout } = globalThis;
const servers = [];
test.after.each(() => {
  Object.assign(globalThis, { fetch, setTimeout, clearTimeout });
  for (const { close } of servers.splice(0)) close();
});

async function start(files) {
  const server = await serveFiles(files);
  const app = new hz.Application(new hz.HeadlessWindow());
  servers.push(server);
  return {
    ...server,
    app,
    load: (manifest, options) => hz.loaderOf(app).load(manifest, { base: server.base, ...options }),
  };
}

test('a version is added to every request, after any query of its own', async () => {
  for (const [kind, fileOf] of KINDS) {
    const { load, urls } = await start({ a: fileOf('a.png'), 'a.png': pngOf(4, 4) });
    await load({ a: kind('a?key=a%20b'), inline: hz.textAsset('data:,x') }, { version: '1 & 2' });
    assert.equal(urls, ['a?key=a%20b&v=1%20%26%202', 'a.png?v=1%20%26%202']);
  }
});

test('loads of two versions do not share a file', async () => {
  const { load, files } = await start({ 'a.txt': 'old' });
  await load({ a: hz.textAsset('a.txt') }, { version: 1 });
  files['a.txt'] = 'new';
  assert.equal(await load({ a: hz.textAsset('a.txt') }, { version: 1 }), { a: 'old' });
  assert.equal(await load({ a: hz.textAsset('a.txt') }, { version: 2 }), { a: 'new' });
});

test('a server that is silent, before its headers or inside the body, fails the entry until a retry', async () => {
  const [silent, stalled] = [heldFile(), heldFile()];
  const { app, base, urls } = await start({ silent, stalled });
  void stalled.asked.then((response) => response.write('half'));
  const manifest = { a: hz.textAsset('silent'), b: hz.textAsset('stalled') };
  const { loading } = app.pushLayer(new hz.LoadingLayer(manifest, () => {}, { base, timeout: 0.3, version: 7 }));
  await Promise.all([hz.loaderOf(app).idle(), silent.dropped, stalled.dropped]);
  assert.equal(
    urls.toSorted((a, b) => a.localeCompare(b)),
    ['silent?v=7', 'stalled?v=7'],
  );
  assert.equal(
    loading.errors.map(({ reason }) => /sent nothing for 0.3 s.*"timeout"/.test(reason)),
    [true, true],
  );
  globalThis.fetch = async () => new Response('whole');
  assert.equal(await loading.retry(), { a: 'whole', b: 'whole' });
});

/** Replaces the clock and `fetch`. Each of `bodies` is a request's stream, and `pass` lets seconds go by. */
function mockNetwork() {
  const [timers, bodies] = [new Set(), []];
  const settle = () => new Promise(setImmediate);
  globalThis.setTimeout = (fire, left) => [...timers.add({ fire, left })].at(-1);
  globalThis.clearTimeout = (timer) => timers.delete(timer);
  globalThis.fetch = async (_, { signal }) => {
    const body = new ReadableStream({ start: (stream) => void bodies.push(stream) });
    const stream = bodies.at(-1);
    signal.addEventListener('abort', () => stream.error(signal.reason));
    return new Response(body);
  };
  const pass = async (seconds) => {
    await settle();
    for (const timer of timers) if ((timer.left -= seconds * 1000) <= 0) timer.fire(timers.delete(timer));
    await settle();
  };
  const app = new hz.Application(new hz.HeadlessWindow());
  const load = (name, options) => hz.loaderOf(app).load({ a: hz.textAsset(`http://127.0.0.1/${name}`) }, options);
  return { timers, bodies, pass, app, load };
}

test('a slow download keeps itself and the requests queued behind it alive, but not an earlier one', async () => {
  const { bodies, pass, load } = mockNetwork();
  const loads = [load('dead'), load('slow'), load('queued')];
  for (let chunk = 0; chunk < 5; chunk++) {
    await pass(15);
    bodies[1].enqueue(Uint8Array.of(65));
  }
  assert.equal(
    loads.map(({ state }) => state),
    ['failed', 'loading', 'loading'],
  );
  bodies[1].close();
  await pass(21);
  assert.equal(
    loads.map(({ state }) => state),
    ['failed', 'loaded', 'failed'],
  );
});

test('no timer outlives its request, however that ends', async () => {
  const { timers, bodies, pass, app, load } = mockNetwork();
  const [, cancelled, endless] = [load('done'), load('cancelled'), load('endless', { timeout: Infinity })];
  await pass(1);
  assert.is(timers.size, 3);
  bodies[0].close();
  cancelled.cancel();
  await pass(86_400);
  assert.equal([timers.size, cancelled.state, endless.state], [1, 'cancelled', 'loading']);
  app.close();
  await pass(0);
  assert.is(timers.size, 0);
});

test("status 0 is a success on an app's own scheme, and not over HTTP", async () => {
  globalThis.fetch = async () =>
    Object.defineProperties(new Response('text'), { status: { value: 0 }, ok: { value: false } });
  assert.is(await loadOne(hz.textAsset('a.txt'), { base: 'capacitor://localhost/assets' }), 'text');
  assert.match(await loadOne(hz.textAsset('http://127.0.0.1/a.txt')).catch(String), /answered 0/);
});

test('a wrong version or timeout throws at the call', async () => {
  const { load } = await start({});
  for (const timeout of [0, -1, Number.NaN, '5'])
    assert.throws(() => load({}, { timeout }), /load: timeout must be seconds/);
  for (const version of ['', null, {}]) assert.throws(() => load({}, { version }), /load: version must be/);
});

test.run();
