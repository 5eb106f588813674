// State machines, sounds, settings and input maps.
import * as hz from 'hazel-web';
import { counter, listOf, ONE_TABLE, pressKey, repeated, subscriptions, times } from '../kit.js';

const BEEP = new hz.Sound({ duration: 0.02 });
const namesOf = (n, value) => Object.fromEntries(listOf(n, (index) => [`name${index}`, value]));
const toggle = () =>
  new hz.StateMachine('off').addState('on').addEvent('flip', 'off', 'on').addEvent('flip', 'on', 'off');

/** A case of a ring of N states, which is built and then walked. `eventOf(index)` names the event that leaves a state. */
const ring = (name, eventOf) =>
  repeated(
    `state machines: build and walk N states, ${name}`,
    (n) => {
      const machine = new hz.StateMachine('s0');
      const run = () => {
        times(n, (index) => machine.addState(`s${index + 1}`).addEvent(eventOf(index), `s${index}`, `s${index + 1}`));
        times(n, (index) => machine.canDoEvent(eventOf(index)) && machine.doEvent(eventOf(index)));
      };
      return { run, check: () => machine.state === `s${n}` };
    },
    { size: 300 },
  );

export const cases = [
  ring('with one event', () => 'next'),
  ring('with an event for each', (index) => `e${index}`),
  repeated('state machines: one event on each of N', (n) => {
    const machines = listOf(n, toggle);
    return {
      run: () => machines.forEach((each) => each.doEvent('flip')),
      check: () => machines.every(({ state }) => state === 'on'),
    };
  }),
  repeated('state machines: a hook queues N events', (n) => {
    const [machine, calls] = [toggle(), counter()];
    machine.onChange(() => (calls.add(), calls.count === 1 && times(n, () => machine.doEvent('flip'))));
    return { run: () => machine.doEvent('flip'), check: () => calls.count === n + 1 };
  }),
  ...subscriptions('state machines: onChange', () => {
    const machine = toggle();
    return { subscribe: (callback) => machine.onChange(callback), fire: () => machine.doEvent('flip') };
  }),

  repeated('sounds: play N at once', (n, { app, step }) => {
    let voices;
    const run = () => ((voices = listOf(n, () => hz.audioOf(app).play(BEEP))), step(3));
    return { run, check: () => voices.every(({ isDone }) => isDone) };
  }),
  repeated('sounds: play one in each of N frames, to its end', (n, { app, step }) => {
    const calls = counter();
    const run = () => (times(n, () => (hz.audioOf(app).play(BEEP, { onEnded: calls.add }), step())), step(2));
    return { run, check: () => calls.count === n };
  }),
  repeated('sounds: play, change and stop one in each of N groups', (n, { app }) => {
    const mixer = hz.audioOf(app);
    let voices;
    const play = (index) => {
      const voice = Object.assign(mixer.play(BEEP, { group: `g${index}` }), { pan: 1, rate: 2, volume: 0.5 });
      Object.assign(mixer.group(`g${index}`), { volume: 0.5, paused: true }).stop();
      return voice;
    };
    return { run: () => (voices = listOf(n, play)), check: () => voices.every(({ isDone }) => isDone) };
  }),

  repeated(
    'settings: set and get one key N times',
    (n, { app }) => {
      const store = new hz.SettingsStore(app, 'game', { score: 0 });
      const run = () => times(n, () => store.set('score', store.get('score') + 1));
      return { run, check: () => new hz.SettingsStore(app, 'game', { score: 0 }).get('score') === n };
    },
    { size: 200 },
  ),
  repeated(
    'settings: open a store of N keys, get each, and set 5',
    (n, { app }) => {
      const defaults = namesOf(n, 1);
      let sum = 0;
      const run = () => {
        const store = new hz.SettingsStore(app, 'game', defaults);
        times(5, (index) => store.set(`name${index}`, 2));
        times(n, (index) => (sum += store.get(`name${index}`)));
      };
      return { run, check: () => sum === n + 5 };
    },
    { size: 200, ...ONE_TABLE },
  ),
  ...subscriptions('settings: onChange', ({ app }) => {
    const store = new hz.SettingsStore(app, 'game', { score: 0 });
    return { subscribe: (callback) => store.onChange(callback), fire: () => store.set('score', 1) };
  }),

  repeated(
    'input maps: bind N names, and poll each for 5 frames',
    (n, { scene, send, step }) => {
      const [bindings, calls] = [namesOf(n, ['Space']), counter()];
      send(new hz.KeyPressedEvent('Space'));
      const run = () => {
        const map = new hz.InputMap(scene, bindings);
        times(5, () => (map.names.forEach((name) => map.isDown(name) && calls.add()), step()));
      };
      return { run, check: () => calls.count === 5 * n };
    },
    { size: 200 },
  ),
  repeated(
    'input maps: rebind each of N names, then save and load',
    (n, { scene }) => {
      const [map, copy] = listOf(2, () => new hz.InputMap(scene, namesOf(n, ['Space'])));
      const run = () => (map.names.forEach((name) => map.rebind(name, ['KeyA'])), copy.load(map.save()));
      return { run, check: () => copy.controlsOf(`name${n - 1}`)[0] === 'KeyA' };
    },
    { size: 200 },
  ),
  repeated(
    'input maps: N maps on one layer are polled after a key',
    (n, world) => {
      const calls = counter();
      const run = () => {
        const maps = listOf(n, () => new hz.InputMap(world.scene, { jump: ['Space'] }));
        world.scene.scheduleOnce(() => maps.forEach((map) => map.wasPressed('jump') && calls.add()), 0);
        pressKey(world, 'Space');
        world.step();
      };
      return { run, check: () => calls.count === n };
    },
    { size: 200 },
  ),
];
