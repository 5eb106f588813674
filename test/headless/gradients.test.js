import { ClipNode, ColorNode, Drawing, LinearGradient, RadialGradient, Rect, SceneNode, ShapeNode } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

const fading = [0xffffff, { color: 0xffffff, opacity: 0 }];

test('stops without an offset are spread evenly between those that have one', () => {
  const { stops } = new LinearGradient({ stops: [1, 2, { offset: 0.5, color: 3, opacity: 0.5 }, 4, 5, 6, 7] });
  assert.equal(
    stops.map(({ offset }) => offset),
    [0, 0.25, 0.5, 0.625, 0.75, 0.875, 1],
  );
  assert.equal({ ...stops[1] }, { offset: 0.25, color: 2, opacity: 1 });
});

test('a bad gradient throws, naming the value', () => {
  const stops = [0, 1];
  assert.throws(() => new LinearGradient(stops), /LinearGradient: an option/);
  assert.throws(() => new LinearGradient({ stops: [0] }), /got 1 stops. Give from 2 to 64/);
  assert.throws(() => new LinearGradient({ stops: [0, 'red'] }), /stops\[1\] must be a colour.*"red"/);
  assert.throws(() => new LinearGradient({ stops: [0, { color: 0, alpha: 1 }] }), /stops\[1\]: an option.*"alpha"/);
  assert.throws(() => new LinearGradient({ stops: [0, { color: 0, offset: 50 }] }), /stops\[1\].offset.*50/);
  const backwards = [0.6, 0.4].map((offset) => ({ offset, color: 0 }));
  assert.throws(() => new LinearGradient({ stops: backwards }), /offset 0.4, after 0.6. List the stops in order/);
  assert.throws(() => new LinearGradient({ stops, to: { x: 0, y: 0 } }), /both \(0, 0\)/);
  assert.throws(() => new RadialGradient({ stops, radius: 0 }), /RadialGradient: radius/);
  assert.throws(() => new RadialGradient({ stops, units: 'world' }), /units.*"world"/);
  assert.throws(() => new RadialGradient({ stops }).paint({}, () => {}), /expected a Drawing's graphics/);
  assert.throws(() => new ShapeNode().addCircle(0, 0, 1, { fill: { stops } }), /A shape: fill must be a colour/);
});

test('a shape is hit where its gradient is clear', () => {
  const shape = new ShapeNode().addCircle(0, 0, 50, { fill: new RadialGradient({ stops: fading }) });
  assert.equal(
    [49, 51].map((x) => shape.hitTest({ x, y: 0 })),
    [true, false],
  );
});

test('a drawing in a mask takes hits where its gradient is at least half opaque', () => {
  const hitsWith = (gradient) => {
    const mask = new SceneNode();
    new Drawing(mask, (to) =>
      gradient.paint(to, () => to.drawQuad(0, 0, 80, 80, 0xffffff), new Rect(-40, -40, 80, 80)),
    );
    const content = new ClipNode({ mask }).addChild(new ColorNode(0, { width: 200, height: 200 }));
    return [-21, -1, 1, 19].map((y) => content.hitTest({ x: 0, y }));
  };
  assert.equal(hitsWith(new LinearGradient({ stops: fading })), [true, true, false, false]);
  assert.equal(hitsWith(new RadialGradient({ stops: fading })), [false, true, true, true]);
});

test.run();
