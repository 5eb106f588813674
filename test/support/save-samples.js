// Runs in Node and in a page. test/fixtures/saves-v1 holds this data, so add no value to it.

/** One of every kind of value that a save can hold. */
export function everyValue() {
  const sword = { name: 'Sword', damage: 1.5 };
  return {
    zebra: [0, -0, Number.NaN, Infinity, -Infinity, 5e-324, 1e21, 0.1 + 0.2, -(2n ** 70n)],
    apple: ['', 'é', 'e\u0301', '😀', '\ud800', '\0\x7f\u2028\ufeff', '"\\\r\n', true, null, undefined],
    missing: undefined,
    keys: JSON.parse('{"b":1,"__proto__":{"polluted":true},"2":2,"a":3,"constructor":4,"toJSON":5,"":6}'),
    dictionary: Object.assign(Object.create(null), { z: 1, y: 2 }),
    holes: Object.assign(Array(4), { 1: 'b' }),
    lookalikes: [['hole'], ['ref', 0], ['undefined']],
    map: new Map([
      ['b', 1],
      [sword, new Set([3, Number.NaN, 'a'])],
    ]),
    hand: sword,
    date: new Date(1e12),
    bytes: [new Uint8Array([1, 2, 255]).buffer, new Uint8ClampedArray([9]), new BigUint64Array([2n ** 64n - 1n])],
    typed: [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array].map(
      (type) => type.of(-0, -2, 300.5),
    ),
    big: BigInt64Array.of(-1n),
  };
}

/** A text that differs for any two values that a game could tell apart. It shares no code with the engine's encoder. */
export function fingerprint(value, seen = []) {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return `${typeof value} ${Object.is(value, -0) ? '-0' : value}`;
  if (seen.includes(value)) return `#${seen.indexOf(value)}`;
  seen.push(value);
  const prototype = Object.getPrototypeOf(value);
  let parts = Reflect.ownKeys(value).flatMap((key) => [key, value[key]]);
  if (value instanceof Map || value instanceof Set) parts = [...value.entries()].flat();
  if (value instanceof Date) parts = [value.getTime()];
  if (value instanceof ArrayBuffer) parts = [...new Uint8Array(value)];
  return `${prototype?.constructor.name}(${parts.map((part) => fingerprint(part, seen)).join()})`;
}

/** A game whose scene shows everything that its saves tell it. S saves, L loads, and E copies the slot by a file. */
export function diaryOn(hz, window, options) {
  const app = new hz.Application(window);
  const saves = new hz.SaveStore(app, 'diary', { summary: ({ rolls }) => rolls.length, ...options });
  const notes = [];
  let rolls = [];
  let polled = saves.list();
  const note = (text) => notes.push(`${app.frameCount}: ${text}`);
  const commands = {
    KeyS: async () => {
      rolls.push(app.random.integer(1, 6));
      note(`saved at ${(await saves.save('a', { rolls, random: hz.saveRandom(app.random) })).time}`);
    },
    KeyL: async () => {
      polled = saves.list();
      const data = await saves.load('a');
      if (data) hz.restoreRandom(app.random, data.random);
      rolls = data?.rolls ?? [];
      note(`loaded ${rolls.join()}`);
    },
    KeyE: async () => note(`copied ${(await saves.import('b', await saves.export('a'))).summary}`),
  };
  class Diary extends hz.Layer {
    onEvent(event) {
      if (event instanceof hz.KeyPressedEvent) commands[event.code]?.().catch((error) => note(error.kind));
    }

    onUpdate() {
      if (!polled || polled.state === 'pending') return;
      note(`listed ${polled.result?.map(({ slot, time }) => `${slot} ${time}`).join()}`);
      polled = undefined;
    }

    onSnapshot() {
      return notes;
    }
  }
  app.pushLayer(new Diary());
  return Object.assign(app, { saves, notes });
}
