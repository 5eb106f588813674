import * as hz from 'hazel-web';
import { monkey } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

/** A screen whose widgets' callbacks remove, hide, move and cover each other. */
class Bedlam extends hz.Application {
  scenes = [this.pushLayer(new hz.SceneLayer()), this.pushOverlay(new hz.SceneLayer())];
  dialogs = [];
  widgets = [];
  opened = 0;
  closed = 0;
  calls = 0;

  constructor(window) {
    super(window);
    const act = () => this.#meddle();
    const some = () => {
      const made = [
        new hz.Button('Go', { onClick: act }),
        new hz.Toggle('On', { onChange: act }),
        new hz.Slider('Level', { step: 0.25, onChange: act }),
        new hz.TextField('Name', { maxLength: 5, onChange: act, onSubmit: act }),
      ];
      this.widgets.push(...made);
      return made;
    };
    const inner = new hz.ScrollView(new hz.Column(some()), { height: 120 });
    const across = new hz.ScrollView(new hz.Row(some()), { axis: 'x', width: 260 });
    const outer = new hz.ScrollView(new hz.Column([inner, across, ...some()]), { height: 400, autoFocus: true });
    const pad = new hz.Column([new hz.ScreenStick('Screen:move'), new hz.ScreenButton('Screen:fire', 'Fire')]);
    this.scenes[0].root.addChild(hz.pin(new hz.Panel([outer])));
    this.scenes[1].root.addChild(hz.pin(pad, { left: 0 }));
    this.homes = [inner.content, across.content, outer.content, pad];
    this.widgets.push(...pad.children);
    outer.parent.addListener(new hz.GestureListener({ onDoubleTap: act, onLongPress: act, onPinch: act }));
    for (const title of ['One', 'Two']) {
      const content = new hz.Column(some());
      this.dialogs.push(new hz.Dialog({ title, content, choices: ['OK'], onClose: () => this.closed++ }));
    }
  }

  #meddle() {
    const { random } = this;
    const [widget, dialog, scene] = [this.widgets, this.dialogs, this.scenes].map((list) => random.pick(list));
    const rehome = (leave) => () => {
      widget[leave]();
      random.pick(this.homes).addChild(widget);
    };
    this.calls++;
    random.pick([
      () => (widget.visible = random.chance(0.8)),
      () => (widget.enabled = random.chance(0.8)),
      () => (widget.paused = random.chance(0.2)),
      () => (widget.scaleX = random.pick([0, 1, 1, 1, -1])),
      () => (scene.camera.zoom = random.pick([0.5, 1, 1, 1.5])),
      rehome('detach'),
      rehome('removeFromParent'),
      () => hz.focusNode(widget),
      () => hz.clearFocus(this),
      () => dialog.close(),
      () => {
        dialog.close();
        this.opened++;
        void dialog.open(this);
      },
    ])();
  }
}

const THUMB_CONTROLS = ['fire', 'move.left', 'move.right', 'move.up', 'move.down'];

function checkPromises(app) {
  const focus = hz.focusedNode(app);
  if (focus) assert.ok(focus.visible && focus.enabled && !app.layers.isCovered(focus.scene), 'focus is out of reach');
  assert.is(app.opened - app.closed, app.dialogs.filter(({ isAttached }) => isAttached).length, 'a dialog is owed');
  for (const field of app.widgets) if (field instanceof hz.TextField) assert.ok(Array.from(field.text).length <= 5 * 5);
  const isHeld = ({ input }) =>
    input.touches.size > 0 || ['left', 'Enter', 'NumpadEnter', 'Space', 'PadSouth'].some((each) => input.isDown(each));
  if ([...app.layers].some(isHeld)) return;
  assert.not(
    app.widgets.some(({ isPressed }) => isPressed),
    'a button is stuck',
  );
  assert.not(
    THUMB_CONTROLS.some((name) => app.scenes[0].input.isDown(`Screen:${name}`)),
    'a control is stuck',
  );
}

test('widgets keep their promises while their callbacks rearrange them', async () => {
  const apps = [];
  const create = (window) => apps[apps.push(new Bedlam(window)) - 1];
  await monkey(create, { seed: 3, events: 6000, eventsPerRun: 500, check: checkPromises });
  assert.ok(apps.reduce((sum, { calls }) => sum + calls, 0) > 200);
});

test.run();
