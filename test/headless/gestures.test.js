import fc from 'fast-check';
import { distance, GestureListener, Layer, WindowLostFocusEvent } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';
import { boom } from '../support/spy.js';

function rig() {
  const base = sceneRig();
  const listen = (node, name, gestures, options) => {
    const entries = gestures
      .split(' ')
      .map((gesture) => [
        `on${gesture}`,
        ({ phase, direction }) => base.log.push([name + gesture, phase ?? direction].filter(Boolean).join('.')),
      ]);
    return node.addListener(new GestureListener({ ...Object.fromEntries(entries), ...options }));
  };
  const outer = base.add({ width: 2000, height: 2000 });
  return { ...base, listen, outer, inner: base.add({ width: 200, height: 200 }, outer) };
}

test('a tap may stray 10 units and no further', () => {
  const { outer, listen, begin, move, end, heard } = rig();
  listen(outer, '', 'Tap');
  for (const reach of [10, 11]) {
    begin(0, 0);
    move(reach, 0);
    end(0, 0);
  }
  assert.is(heard(), 'Tap');
});

test('a tap waits for a double tap only if there may be one', () => {
  const { app, scene, outer, listen, tap, steps, heard } = rig();
  scene.timeScale = 0;
  listen(outer, '', 'Tap DoubleTap');
  tap(0, 0);
  steps(17);
  tap(5, 5);
  steps(60);
  assert.is(heard(), 'DoubleTap');
  tap(0, 0);
  tap(300, 0);
  assert.is(heard(), 'Tap');
  steps(18);
  assert.is(heard(), 'Tap');
  tap(0, 0);
  app.pushOverlay(new Layer({ modal: true }));
  steps(30);
  assert.is(heard(), '');
});

test('a long press is no tap, even for another listener, and can go on to drag', () => {
  const { outer, listen, begin, move, end, steps, heard } = rig();
  listen(outer, '', 'LongPress Drag');
  listen(outer, '', 'Tap');
  begin();
  steps(29);
  assert.is(heard(), '');
  steps(1);
  end();
  assert.is(heard(), 'LongPress');
  begin();
  steps(30);
  move(50, 0);
  end(50, 0);
  assert.is(heard(), 'LongPress Drag.began Drag.ended');
});

test('the deltas of a drag keep a node under the finger, through a camera and a turned parent', () => {
  const { scene, outer, inner, begin, move, end } = rig();
  Object.assign(outer, { rotation: 1, scaleX: 2 });
  scene.camera.zoom = 0.5;
  inner.addListener(
    new GestureListener({
      onDrag: ({ delta }) => Object.assign(inner, { x: inner.x + delta.x, y: inner.y + delta.y }),
    }),
  );
  const { x, y } = inner.localToView({ x: 0, y: 0 });
  begin(x, y);
  for (const step of [4, 30]) move(x + step, y);
  end(x + 35, y + 7);
  assert.ok(distance(inner.localToView({ x: 0, y: 0 }), { x: x + 35, y: y + 7 }) < 1e-9);
});

test('a fast stroke is a swipe, and one that rests before it lifts is not', () => {
  const { outer, listen, begin, move, end, steps, heard } = rig();
  listen(outer, '', 'Swipe');
  for (const rest of [0, 10]) {
    begin(0, 0);
    for (const y of [-20, -40, -60]) {
      steps(1);
      move(3, y);
    }
    steps(rest);
    end(3, -60);
  }
  assert.is(heard(), 'Swipe.down');
});

test('an outer drag takes over an inner tap, but an inner drag along its axis wins and is kept', () => {
  const { outer, inner, listen, begin, move, end, heard } = rig();
  listen(outer, 'outer', 'Drag');
  listen(inner, 'inner', 'Tap Drag', { axis: 'x' });
  begin();
  move(0, 30);
  end(0, 0);
  assert.is(heard(), 'outerDrag.began outerDrag.ended');
  begin();
  move(30, 0);
  move(30, 400);
  end(30, 400);
  assert.is(heard(), 'innerDrag.began innerDrag.moved innerDrag.ended');
});

test('two fingers on an inner node become a pinch and a turn of the outer one', () => {
  const { outer, inner, listen, begin, move, end, heard } = rig();
  const total = { scale: 1, rotation: 0 };
  listen(inner, '', 'Tap');
  outer.addListener(
    new GestureListener({
      onPinch: ({ scale }) => (total.scale *= scale),
      onRotate: ({ rotation }) => (total.rotation += rotation),
    }),
  );
  begin(0, 0, 0);
  begin(50, 0, 1);
  move(60, 60, 1);
  move(0, 100, 1);
  end(0, 0, 0);
  end(0, 100, 1);
  assert.ok(Math.abs(total.scale - 2) + Math.abs(total.rotation - Math.PI / 2) < 1e-9);
  assert.is(heard(), '');
});

test('every drag and pinch that begins ends exactly once', () => {
  const step = fc.tuple(
    fc.constantFrom('begin', 'begin', 'move', 'move', 'move', 'end', 'blur', 'wait', 'pause'),
    fc.nat(2),
    fc.nat(150),
    fc.nat(150),
  );
  let begun = 0;
  const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (script) => {
    const { outer, inner, listen, log, send, steps, ...touch } = rig();
    listen(outer, 'a', 'Drag Pinch LongPress');
    listen(inner, 'b', 'Tap DoubleTap Drag', { axis: 'x' });
    listen(inner, 'c', 'Rotate');
    for (const [what, id, x, y] of [...script, ['blur']]) {
      if (what === 'blur') send(new WindowLostFocusEvent());
      else if (what === 'wait') steps(2, 0.3);
      else if (what === 'pause') inner.paused = !inner.paused;
      else touch[what](x, y, id);
    }
    for (const name of ['aDrag', 'aPinch', 'bDrag', 'cRotate']) {
      const phases = log.filter((entry) => entry.startsWith(name)).map((entry) => entry.split('.')[1][0]);
      assert.match(phases.join(''), /^(bm*[ec])*$/, `${name}: ${log}`);
      begun += phases.length;
    }
  });
  fc.assert(property, { seed: 6, numRuns: 1000 });
  assert.ok(begun > 2000);
});

/** A listener for pinch and rotate that logs both, and whose `onPinch` calls `act` at one phase. */
function pinchWith(phase, act) {
  const base = rig();
  const { outer, log, begin, move, end } = base;
  const onPinch = (pinch) => {
    log.push(`pinch.${pinch.phase}`);
    if (pinch.phase === phase) act(listener, outer);
  };
  const listener = outer.addListener(
    new GestureListener({ onPinch, onRotate: (turn) => log.push(`rotate.${turn.phase}`) }),
  );
  for (const step of [() => begin(0, 0), () => begin(50, 0, 1), () => move(90, 0, 1), () => end(90, 0, 1)]) {
    try {
      step();
    } catch {
      log.push('threw');
    }
  }
  return base.heard();
}

test('when onPinch disables its listener, onRotate hears nothing after the cancel', () => {
  const disable = (listener) => (listener.enabled = false);
  assert.is(pinchWith('began', disable), 'pinch.began pinch.cancelled');
  assert.is(pinchWith('moved', disable), 'pinch.began rotate.began pinch.moved pinch.cancelled rotate.cancelled');
});

test('onRotate gets its ending even if onPinch throws or detaches the node at the end', () => {
  assert.match(pinchWith('ended', boom), 'pinch.ended rotate.ended threw');
  assert.match(
    pinchWith('ended', (_, node) => node.detach()),
    'pinch.ended rotate.ended',
  );
});

test.run();
