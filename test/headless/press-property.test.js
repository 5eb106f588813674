import fc from 'fast-check';
import {
  Application,
  GamepadCancelledEvent,
  GamepadDisconnectedEvent,
  GamepadMovedEvent,
  GamepadPressedEvent,
  GamepadReleasedEvent,
  HeadlessWindow,
  isResumed,
  KeyCancelledEvent,
  KeyPressedEvent,
  KeyReleasedEvent,
  KeyRepeatedEvent,
  KeyTypedEvent,
  Layer,
  MouseButtonCancelledEvent,
  MouseButtonPressedEvent,
  MouseButtonReleasedEvent,
  MouseMovedEvent,
  resumePresses,
  TouchBeganEvent,
  TouchCancelledEvent,
  TouchEndedEvent,
  TouchMovedEvent,
  WindowLostFocusEvent,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

const KEYS = ['KeyA', 'Space'];
const BUTTONS = ['left', 'right'];
const PADS = [0, 2];
const PAD_CONTROLS = ['PadSouth', 'PadLeftStickUp'];
const RESUMED = ['KeyA', 'left', 'PadLeftStickUp'];
/** The presses of those controls, as `idOf` names them. */
const RESUMED_IDS = ['KeyA', 'left', 'PadLeftStickUp 0', 'PadLeftStickUp 2'];
const LAYERS = 4;
class Boom extends Error {}

const eventsOf = (classes, ids) =>
  fc.tuple(fc.constantFrom(classes[0], ...classes), fc.constantFrom(...ids)).map(
    ([Class, id]) =>
      () =>
        new Class(id, ...(KEYS.includes(id) ? [] : [1, 2])),
  );
const eventMaker = fc.oneof(
  eventsOf([KeyPressedEvent, KeyRepeatedEvent, KeyReleasedEvent, KeyCancelledEvent], KEYS),
  eventsOf([MouseButtonPressedEvent, MouseButtonReleasedEvent, MouseButtonCancelledEvent], BUTTONS),
  eventsOf([TouchBeganEvent, TouchMovedEvent, TouchEndedEvent, TouchCancelledEvent], [0, 1]),
  fc
    .tuple(
      fc.constantFrom(
        GamepadPressedEvent,
        GamepadPressedEvent,
        GamepadMovedEvent,
        GamepadReleasedEvent,
        GamepadCancelledEvent,
      ),
      fc.constantFrom(...PADS),
      fc.constantFrom(...PAD_CONTROLS),
    )
    .map(
      ([Class, pad, control]) =>
        () =>
          new Class(pad, control, 0.5),
    ),
  fc.constantFrom(
    () => new GamepadDisconnectedEvent(2),
    () => new MouseMovedEvent(1, 2),
    () => new KeyTypedEvent('a'),
    () => new WindowLostFocusEvent(),
  ),
);
const operation = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({ op: fc.constant('send'), batch: fc.array(eventMaker, { minLength: 1, maxLength: 3 }) }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      op: fc.constantFrom('pushLayer', 'pushOverlay', 'pop', 'modal', 'step'),
      layer: fc.nat(LAYERS - 1),
    }),
  },
);
/** Each callback takes the next reaction off a shared list. */
const reaction = fc.record({ handle: fc.boolean(), fail: fc.nat(9), also: fc.option(operation, { freq: 2 }) });

const idOf = (event) => (event.control ? `${event.control} ${event.pad}` : (event.code ?? event.button ?? event.id));
const isBeginning = (event) => /Pressed|Began/.test(event.type);
const isEnding = (event) => /Released|Ended|Cancelled/.test(event.type) && idOf(event) !== undefined;

/** Keeps its own record of what is physically held. */
class Devices extends Application {
  /** For each held press, whether a layer has handled a beginning of it. */
  held = new Map();

  onEvent(event) {
    if (isBeginning(event)) this.held.set(idOf(event), false);
    else if (isEnding(event)) this.held.delete(idOf(event));
    else if (event.type === 'WindowLostFocus') this.held.clear();
    else if (event.type === 'GamepadDisconnected') for (const control of PAD_CONTROLS) this.held.delete(`${control} 2`);
    super.onEvent(event);
  }
}

/** Returns how many presses the layers got, and how many of them were resumed. `resuming` lists the layers that opt in. */
function play(operations, reactions, closeAt, resuming = []) {
  const problems = [];
  const app = new Devices(new HeadlessWindow());
  app.engineLog.level = 'off';
  const planned = new Map();
  let callbacks = 0;
  let isClosing = false;
  let begins = 0;
  let resumed = 0;

  function perform({ op, batch, layer: index }, isNested) {
    const layer = layers[index];
    if (op === 'send') app.window.send(...batch.map((make) => make()));
    else if (op === 'modal') layer.modal = !layer.modal;
    else if (op === 'step' && !isNested) app.step(1 / 60);
    else if (op === 'pop' && planned.has(layer)) {
      const pop = planned.get(layer).replace('push', 'pop');
      planned.delete(layer);
      app[pop](layer);
    } else if (op.startsWith('push') && !planned.has(layer) && !isClosing) {
      planned.set(layer, op);
      app[op](layer);
    }
  }

  class Witness extends Layer {
    live = new Set();
    /** The controls that have really gone down since the last update. */
    fresh = new Set();
    attached = false;
    resumes = false;

    expect(isSo, what) {
      if (!isSo) problems.push(what);
    }

    react(event) {
      this.expect(this.attached, 'a callback came after onDetach');
      for (const control of [...KEYS, ...BUTTONS])
        this.expect(this.input.isDown(control) === this.live.has(control), `polling of ${control}`);
      for (const id of [0, 1]) this.expect(this.input.touches.has(id) === this.live.has(id), `polling of finger ${id}`);
      for (const control of PAD_CONTROLS) {
        const values = PADS.map((pad) => (this.live.has(`${control} ${pad}`) ? 0.5 : 0));
        this.expect(
          PADS.every((pad, at) => this.input.value(control, pad) === values[at]),
          `polling of ${control}`,
        );
        this.expect(this.input.value(control) === Math.max(...values), `polling of ${control} on all pads`);
      }
      const { handle, fail, also } = reactions[callbacks++] ?? {};
      if (event && handle) event.handled = true;
      if (event && handle && isBeginning(event)) app.held.set(idOf(event), true);
      if (also) perform(also, true);
      if (callbacks === closeAt) close();
      if (fail === 0) throw new Boom();
    }

    onAttach() {
      this.attached = true;
      this.react();
    }

    onDetach() {
      this.expect(this.live.size === 0, 'a press outlived the layer');
      try {
        this.react();
      } finally {
        this.attached = false;
      }
    }

    onUpdate() {
      this.fresh.clear();
      this.react();
    }

    onEvent(event) {
      const id = idOf(event);
      this.expect(!event.handled, `${event} arrived handled`);
      if (isBeginning(event)) {
        this.expect(!this.live.has(id), `${event} began twice`);
        this.live.add(id);
        begins++;
        if (isResumed(event)) this.checkResumed(event, id);
        else this.fresh.add(id);
      } else if (isEnding(event)) {
        this.expect(this.live.delete(id), `${event} ended no press`);
      } else if (/Repeated|TouchMoved|GamepadMoved/.test(event.type))
        this.expect(this.live.has(id), `${event} had no press`);
      else if (event.type === 'WindowLostFocus') this.expect(this.live.size === 0, 'a press outlived focus');
      else if (event.type === 'GamepadDisconnected')
        this.expect(!PAD_CONTROLS.some((control) => this.live.has(`${control} 2`)), 'a press outlived its pad');
      this.react(event);
    }

    checkResumed(event, id) {
      resumed++;
      this.expect(this.resumes && RESUMED_IDS.includes(id), `${event} was resumed unasked`);
      this.expect(app.held.has(id), `${event} was resumed, but is not held`);
      const wasPressed = this.input.wasPressed(event.control ?? id, event.pad);
      this.expect(!wasPressed || this.fresh.has(id), `${event} was resumed, and counts for wasPressed`);
    }

    /** A chosen press that no layer has handled is down for this layer whenever input can reach the layer. */
    checkNoneIsMissing() {
      if (!this.resumes || !this.attached || app.layers.isCovered(this)) return;
      for (const id of RESUMED_IDS)
        this.expect(this.live.has(id) || app.held.get(id) !== false, `${id} was not resumed`);
    }
  }

  function close() {
    isClosing = true;
    app.close();
  }

  const layers = Array.from({ length: LAYERS }, () => new Witness());
  for (const index of resuming) {
    layers[index].resumes = true;
    resumePresses(layers[index], RESUMED);
  }
  const opening = [0, 1].map((layer) => ({ op: 'pushLayer', layer }));
  const calls = [...opening, ...operations].map((each) => () => perform(each, false));
  for (const call of [...calls, close]) {
    try {
      call();
    } catch (error) {
      if (!(error instanceof Boom)) throw error;
    }
    for (const layer of layers) {
      layer.expect(layer.live.size === 0 || !app.layers.isCovered(layer), 'a press outlived a modal');
      layer.checkNoneIsMissing();
    }
  }
  assert.equal(problems, []);
  assert.ok(layers.every(({ live, attached }) => live.size === 0 && !attached));
  return { begins, resumed };
}

function playMany(resuming, numRuns) {
  const total = { begins: 0, resumed: 0 };
  const long = { maxLength: 60, size: 'max' };
  const scripts = [fc.array(operation, long), fc.array(reaction, long), fc.nat(300), resuming];
  const property = fc.property(...scripts, (...script) => {
    const { begins, resumed } = play(...script);
    total.begins += begins;
    total.resumed += resumed;
  });
  fc.assert(property, { seed: 20, numRuns });
  return total;
}

test('every press that a layer receives gets exactly one ending, and polling agrees', () => {
  const { begins } = playMany(fc.constant([]), 1500);
  assert.ok(begins > 10_000, `only ${begins} presses were delivered`);
});

test('so does every resumed press, and only the chosen, held controls are resumed, with wasPressed false', () => {
  const { resumed } = playMany(fc.subarray([0, 1, 2, 3], { minLength: 1 }), 700);
  assert.ok(resumed > 500, `only ${resumed} presses were resumed`);
});

test.run();
