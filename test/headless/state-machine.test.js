import { StateMachine } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { boom } from '../support/spy.js';

function fighter(log = []) {
  const note = (payload, { to }) => log.push(payload === undefined ? to : `${to}(${payload})`);
  return new StateMachine('idle', note)
    .addState('walking', note)
    .addState('attacking', note)
    .addState('dead', note)
    .addEvent('walk', ['idle', 'attacking', 'walking'], 'walking')
    .addEvent('attack', ['idle', 'walking'], 'attacking')
    .addEvent('die', ['idle', 'walking', 'attacking'], 'dead')
    .addEvent('stop', ['walking', 'attacking'], 'idle');
}

test('the reference table', () => {
  const log = [];
  const machine = fighter(log);
  const results = ['walk', 'attack', 'eat', 'stop', 'die', 'walk', 'constructor'].map((event) =>
    machine.doEvent(event) ? machine.state : 'refused',
  );
  assert.equal(results, ['walking', 'attacking', 'refused', 'idle', 'dead', 'refused', 'refused']);
  assert.equal([log, machine.previousState], [['walking', 'attacking', 'idle', 'dead'], 'idle']);
});

test('a self-transition runs exit, enter and the notice again, with the payload', () => {
  const log = [];
  const machine = fighter(log).setOnExit('walking', () => log.push(`leaving ${machine.state}`));
  machine.doEvent('walk', 1);
  const stop = machine.onChange(({ event, from, to }) => log.push(`${event} ${from}>${to}`));
  machine.doEvent('walk', 2);
  stop();
  machine.doEvent('stop');
  assert.equal(log, ['walking(1)', 'leaving walking', 'walking(2)', 'walk walking>walking', 'leaving walking', 'idle']);
});

test('an event fired inside a hook waits its turn', () => {
  const log = [];
  const machine = fighter(log).setOnEnter('attacking', () =>
    log.push(['stop', 'stop', 'die'].map((event) => machine.doEvent(event)).join(), machine.state),
  );
  machine.doEvent('attack');
  assert.equal(log, ['true,false,true', 'attacking', 'idle', 'dead']);
});

test('guards choose among rows', () => {
  const machine = new StateMachine('well')
    .addState('hurt')
    .addState('dead')
    .addEvent('hit', 'well', 'dead', (damage) => damage > 9)
    .addEvent('hit', 'well', 'hurt', (damage) => damage > 0);
  assert.equal(
    [machine.canDoEvent('hit', 0), machine.doEvent('hit', 0), machine.doEvent('hit', 3), machine.state],
    [false, false, true, 'hurt'],
  );
  assert.is(String(machine), 'States: well [hurt] dead\n  hit: well -> dead (guarded)\n  hit: well -> hurt (guarded)');
});

test('a hook that throws leaves the machine working, and an endless chain is an error', () => {
  const machine = fighter().setOnEnter('attacking', () => [machine.doEvent('stop'), boom()]);
  assert.throws(() => machine.doEvent('attack'), /boom/);
  assert.is(machine.state, 'idle');
  machine.setOnEnter('walking', () => machine.doEvent('walk'));
  assert.throws(() => machine.doEvent('walk'), /without end/);
  assert.ok(machine.doEvent('die'));
});

test('a bad table is refused by name', () => {
  assert.throws(() => fighter().addEvent('fly', 'idle', 'flying'), /no state "flying".*idle, walking/);
  assert.throws(() => fighter().addState('dead'), /already a state/);
  assert.throws(() => fighter().addEvent('walk', 'idle', 'dead'), /already leads from "idle"/);
  assert.equal([fighter().hasState('dead'), fighter().hasState('toString')], [true, false]);
});

test('a guard may not fire events', () => {
  const machine = fighter().addEvent('pray', 'idle', 'walking', () => machine.doEvent('die'));
  assert.throws(() => machine.doEvent('pray'), /a guard fired "die"/);
  assert.is(machine.state, 'idle');
});

test('during a change, a new subscriber waits for the next, and one that is undone hears no more', () => {
  const [machine, log] = [fighter(), []];
  const twice = () => log.push('twice');
  const undoFirst = machine.onChange(() => (undoFirst(), undoSecond(), machine.onChange(() => log.push('new'))));
  const undoSecond = machine.onChange(twice);
  machine.onChange(twice);
  machine.doEvent('walk');
  machine.doEvent('walk');
  assert.equal(log, ['twice', 'twice', 'new']);
});

test.run();
