import * as hz from 'hazel-web';
import { Driver } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { sceneText } from '../support/scene-files.js';
import { square, viewportRig } from '../support/viewport-rig.js';

const [SHIFT, CTRL, ALT] = [{ shiftKey: true }, { ctrlKey: true }, { altKey: true }];
const TWO = [square('a', { x: 100, y: 100 }), square('b', { x: 300, y: 100 })];
const withComponent = (type, properties, node = {}) =>
  square('a', node, { components: [{ id: 'part', type, properties }] });

/** Runs a test on a rig in which `selected` are selected and `tool` is in use, and expects nothing in the console. */
function viewportTest(title, nodes, run, { selected, tool, ...options } = {}) {
  test(title, async () => {
    const rig = await viewportRig(nodes, options);
    if (selected) rig.editor.execute('select', selected);
    if (tool) rig.editor.execute(`${tool}Tool`);
    await run({ ...rig, part: () => rig.recordOf('a').components[0].properties });
    assert.equal(rig.editor.messages, []);
    await rig.close();
  });
}

viewportTest('a click selects, Shift and Ctrl toggle, and a click on nothing selects none', TWO, ({ click }) => {
  assert.equal(click([100, 100]), ['a']);
  assert.equal(click([300, 100], SHIFT), ['a', 'b']);
  assert.equal(click([100, 100], CTRL), ['b']);
  assert.equal(click([200, 400]), []);
});

viewportTest(
  'repeated clicks go through overlapping nodes in the order that they are drawn',
  [
    square('top', { zOrder: 1 }),
    square('parent'),
    square('under', { zOrder: -1 }, { parent: 'parent' }),
    square('over', {}, { parent: 'parent' }),
  ],
  ({ click }) =>
    assert.equal(
      [1, 2, 3, 4, 5].flatMap(() => click([5, 5])),
      ['top', 'over', 'parent', 'under', 'top'],
    ),
);

viewportTest(
  'a click selects a prefab’s instance, and a second click or Alt goes inside',
  [{ id: 'crate', prefab: 'crate.scene.json' }],
  ({ click, drag, recordOf }) => {
    assert.equal([click([100, 0]), click([100, 0])], [['crate'], ['crate/lid']]);
    click([300, 300]);
    assert.equal(click([100, 0], ALT), ['crate/lid']);
    drag([85, -15], [95, -15]);
    assert.equal(recordOf('crate').overrides, { lid: { x: 110 } });
  },
  { files: { 'crate.scene.json': sceneText([{ id: 'top', type: 'Node' }, square('lid', { x: 100 })]) } },
);

viewportTest('a box selects what lies wholly inside, and Shift adds to the selection', TWO, ({ editor, drag }) => {
  drag([50, 50], [310, 150]);
  assert.equal(editor.selection, ['a']);
  drag([350, 150], [250, 50], SHIFT);
  assert.equal(editor.selection, ['a', 'b']);
});

viewportTest(
  'hidden nodes are not shown, and neither they nor locked ones are picked',
  TWO,
  ({ editor, preview, live, click }) => {
    for (const [id, command] of [
      ['a', 'toggleHidden'],
      ['b', 'toggleLocked'],
    ]) {
      editor.execute('select', [id]);
      editor.execute(command);
    }
    assert.equal(
      ['a', 'b'].map((name) => preview.views[0].shows(live(name))),
      [false, true],
    );
    assert.equal([click([100, 100]), click([300, 100])], [[], []]);
  },
);

viewportTest('a drag moves a node to whole units, in one undo step', TWO, ({ editor, drag, stored }) => {
  const before = editor.sceneText;
  drag([105, 105], [135.3, 84.6]);
  assert.equal([stored('a').x, stored('a').y, editor.selection], [130, 80, ['a']]);
  editor.execute('undo');
  assert.is(editor.sceneText, before);
});

viewportTest(
  'snapping puts the held node on the grid, and Ctrl inverts it',
  TWO,
  ({ editor, drag, stored }) => {
    const places = () => ['a', 'b'].map((id) => stored(id).x);
    editor.execute('setGridSize', 25);
    drag([100, 100], [131, 100], CTRL);
    assert.equal(places(), [125, 325]);
    editor.execute('toggleSnapping');
    drag([125, 100], [145, 100]);
    assert.equal(places(), [150, 350]);
    drag([150, 100], [161, 100], CTRL);
    assert.equal(places(), [161, 361]);
  },
  { selected: ['a', 'b'] },
);

viewportTest(
  'an arrow moves along its axis only, and the cursor says so',
  TWO,
  ({ editor, move, drag, stored }) => {
    const cursors = [
      [150, 100],
      [100, 150],
      [115, 115],
      [200, 300],
    ].map((point) => (move(point), editor.window.cursor));
    assert.equal(cursors, ['ew-resize', 'ns-resize', 'move', '']);
    drag([150, 100], [170, 160]);
    assert.equal([stored('a').x, stored('a').y], [120, 100]);
  },
  { selected: ['a'] },
);

const PARENTS = [
  { rotation: 0.7 },
  { scaleX: 2, scaleY: 0.5, rotation: -1 },
  { flipX: true },
  { scaleY: -3, skewX: 0.3 },
];
for (const pose of PARENTS) {
  const nodes = [
    { id: 'parent', type: 'Node', properties: { x: 30, y: 40, ...pose } },
    square('a', { x: 100, rotation: 0.3 }, { parent: 'parent' }),
    square('b', { x: 400, y: 300 }),
  ];
  viewportTest(
    `two nodes move, turn and scale as one picture under ${JSON.stringify(pose)}`,
    nodes,
    ({ editor, live, drag }) => {
      const corners = () =>
        ['a', 'b'].flatMap((name) => [-20, 20].flatMap((x) => [-20, 20].map((y) => live(name).localToWorld({ x, y }))));
      const middle = (axis) =>
        (Math.min(...corners().map((each) => each[axis])) + Math.max(...corners().map((each) => each[axis]))) / 2;
      const check = (tool, from, to, map) => {
        const [x, y] = [middle('x'), middle('y')];
        const expected = corners()
          .map((corner) => map(corner.x - x, corner.y - y))
          .map(([across, up]) => ({ x: x + across, y: y + up }));
        editor.execute(`${tool}Tool`);
        drag([x + from[0], y + from[1]], [x + to[0], y + to[1]]);
        near(corners(), expected, 0.02, tool);
      };
      check('move', [0, 0], [30, -10], (x, y) => [x + 30, y - 10]);
      check('rotate', [60, 0], [0, 90], (x, y) => [-y, x]);
      check('scale', [66, 0], [138, 0], (x, y) => [2 * x, y]);
    },
    { selected: ['a', 'b'] },
  );
}

viewportTest(
  'one node’s rotation and scale land on the steps',
  TWO,
  ({ editor, drag, stored }) => {
    editor.execute('toggleSnapping');
    drag([160, 100], [102, 160]);
    editor.execute('scaleTool');
    drag([100, 166], [100, 187]);
    assert.equal(stored('a'), { ...TWO[0].properties, rotation: Math.PI / 2, scaleX: 1.3 });
  },
  { selected: ['a'], tool: 'rotate' },
);

viewportTest(
  'resizing keeps the opposite side in place, and leaves the other length alone',
  [square('a', { scaleX: 2 })],
  ({ drag, stored }) => {
    drag([40, 0], [80, 10]);
    assert.equal(stored('a'), { name: 'a', x: 20, scaleX: 2, width: 60, height: 40 });
  },
  { selected: ['a'], tool: 'resize' },
);

viewportTest(
  'moving the anchor leaves the picture, the children and the shapes in place',
  [
    withComponent('Collider', { shape: { type: 'circle', radius: 5 } }, { rotation: Math.PI / 2 }),
    square('child', { x: 90 }, { parent: 'a' }),
  ],
  ({ live, drag, stored, part }) => {
    const boxes = () => ['a', 'child'].map((name) => ({ ...live(name).boundingBox }));
    const before = boxes();
    drag([0, 0], [19, -21]);
    assert.equal(
      [stored('a').anchorX, stored('a').anchorY, part().shape],
      [0, 0, { type: 'circle', radius: 5, x: 20, y: 20 }],
    );
    near(boxes(), before);
  },
  { selected: ['a'], tool: 'resize' },
);

viewportTest(
  'a drag on an unset shape makes it a box',
  [withComponent('RigidBody', {})],
  ({ drag, part }) => {
    drag([20, 20], [30, 40]);
    assert.equal(part().shape, { type: 'box', width: 50, height: 60, x: 5, y: 10 });
  },
  { selected: ['a'], tool: 'shape' },
);

viewportTest(
  'a circle in a list has handles for its radius and its centre',
  [withComponent('Occluder', { shape: [{ type: 'box', x: 300 }, { type: 'circle' }] })],
  ({ drag, part }) => {
    drag([0, 50], [0, 70]);
    drag([0, 0], [10, 20]);
    assert.equal(part().shape, [
      { type: 'box', width: 100, height: 100, x: 300, y: 0 },
      { type: 'circle', radius: 70, x: 10, y: 20 },
    ]);
  },
  { selected: ['a'], tool: 'shape' },
);

viewportTest(
  'a polygon’s points are moved, added and removed, down to three',
  [withComponent('Collider', { shape: { type: 'polygon' } })],
  ({ preview, drag, click, part }) => {
    const points = () => part().shape.points.map(({ x = 0, y = 0 }) => [x, y]);
    drag([0, 50], [0, 90]);
    drag([0, -50], [0, -30]);
    assert.equal(points(), [
      [-50, -50],
      [0, -30],
      [50, -50],
      [0, 90],
    ]);
    assert.match(preview.problems.get('part'), /not convex/);
    click([-50, -50], ALT);
    click([50, -50], ALT);
    assert.equal(
      [points(), preview.problems.size],
      [
        [
          [0, -30],
          [50, -50],
          [0, 90],
        ],
        0,
      ],
    );
  },
  { selected: ['a'], tool: 'shape' },
);

viewportTest(
  'a spot light on a mirrored node has handles for its radius, direction and cone',
  [withComponent('SpotLight', {}, { flipX: true, scaleX: 3 })],
  ({ drag, part }) => {
    drag([-200, 0], [-150, 0]);
    drag([-174, 0], [0, 100]);
    drag([75, 130], [100, 100]);
    assert.equal(part(), { radius: 150, direction: Math.PI / 2, coneAngle: Math.PI / 2 });
  },
  { selected: ['a'] },
);

viewportTest(
  'a joint’s anchors are stored in the spaces of their nodes',
  [
    withComponent('RopeJoint', { other: { $ref: 'body' } }),
    square('b', { x: 300, scaleY: 2 }, { components: [{ id: 'body', type: 'RigidBody' }] }),
  ],
  ({ drag, part }) => {
    drag([0, 0], [10, 15]);
    drag([300, 0], [290, 20]);
    assert.equal(
      [part().anchor, part().otherAnchor],
      [
        { x: 10, y: 15 },
        { x: -10, y: 10 },
      ],
    );
  },
  { selected: ['a'], tool: 'shape' },
);

viewportTest(
  'the keys nudge, turn and scale, and a held arrow is one step',
  TWO,
  ({ editor, send, press, stored }) => {
    for (const Event of [hz.KeyPressedEvent, hz.KeyRepeatedEvent, hz.KeyReleasedEvent]) send(new Event('ArrowLeft'));
    press('ArrowUp', SHIFT);
    for (const command of ['rotateLeft', 'rotateLeft', 'scaleUp', 'scaleUp', 'scaleUp']) editor.execute(command);
    assert.equal(stored('a'), { ...TWO[0].properties, x: 98, y: 116, rotation: Math.PI / 6, scaleX: 1.3, scaleY: 1.3 });
    for (let step = 0; step < 7; step++) editor.execute('undo');
    assert.equal(stored('a'), TWO[0].properties);
  },
  { selected: ['a'] },
);

const TAKE_BACKS = {
  Escape: ({ press }) => press('Escape'),
  'a lost focus': ({ send }) => send(new hz.WindowLostFocusEvent()),
  'an undo': ({ editor }) => editor.execute('undo'),
};
for (const [name, interrupt] of Object.entries(TAKE_BACKS))
  viewportTest(`${name} takes a drag back, and the rest of the press does nothing`, TWO, (rig) => {
    const before = rig.editor.sceneText;
    rig.down([100, 100]);
    rig.move([150, 100]);
    interrupt(rig);
    rig.move([170, 100]);
    rig.up([170, 100]);
    assert.equal([rig.editor.sceneText, rig.live('a').x, rig.editor.selection], [before, 100, ['a']]);
  });

viewportTest('a delete in mid-drag is an undo step of its own', TWO, ({ editor, down, move, up, stored }) => {
  down([100, 100]);
  move([150, 100]);
  editor.execute('delete');
  up([170, 100]);
  editor.execute('undo');
  assert.is(stored('a').x, 150);
  editor.execute('undo');
  assert.is(stored('a').x, 100);
});

viewportTest(
  'a scene that opens in mid-drag is not edited by it',
  TWO,
  async ({ run, down, move, up, stored }) => {
    const opening = run('open', 'other.scene.json');
    down([100, 100]);
    await opening;
    move([150, 100]);
    up([170, 100]);
    assert.is(stored('a').x, 7);
  },
  { files: { 'other.scene.json': sceneText([square('a', { x: 7, width: 900, height: 900 })]) } },
);

viewportTest(
  'Play ends a drag, and nothing is edited until Stop',
  TWO,
  async ({ editor, run, down, move, up, drag, press, stored }) => {
    down([100, 100]);
    move([150, 100]);
    await run('play');
    up([170, 100]);
    drag([300, 100], [400, 100]);
    press('ArrowLeft');
    editor.execute('rotateLeft');
    await run('stop');
    assert.equal([stored('a'), stored('b')], [{ ...TWO[0].properties, x: 150 }, TWO[1].properties]);
  },
);

viewportTest(
  'the right and middle buttons, and Space, pan without editing',
  TWO,
  ({ editor, preview, send, down, move, up }) => {
    const before = editor.sceneText;
    for (const [index, button] of ['right', 'middle', 'left'].entries()) {
      if (button === 'left') send(new hz.KeyPressedEvent('Space'));
      down([100, 100], {}, button);
      move([110, 120]);
      up([100, 100], {}, button);
      near(preview.camera, { x: 390 - 10 * index, y: 280 - 20 * index });
    }
    assert.equal([editor.sceneText, editor.selection], [before, []]);
  },
);

viewportTest('the wheel and a pinch zoom about the pointer', TWO, ({ editor, preview: { camera }, viewOf }) => {
  const [driver, point] = [new Driver(editor), { x: 100, y: 100 }];
  driver.pinch(point, 2);
  near([camera.zoom, viewOf([100, 100])], [2, [100, 100]], 1e-6);
  driver.scroll(point, { y: 100 });
  assert.ok(camera.zoom < 2);
  near(viewOf([100, 100]), [100, 100], 1e-6);
  assert.equal(editor.selection, []);
});

viewportTest(
  'the design frame fills the view at any size until the camera is moved, and F frames the selection',
  TWO,
  ({ editor, preview: { camera }, send }) => {
    editor.execute('frameDesign');
    send(new hz.WindowResizeEvent(448, 1000));
    near(camera, { x: -500, y: 0, zoom: 1 });
    editor.execute('frameSelection');
    send(new hz.WindowResizeEvent(800, 600));
    near(camera, { x: 300, y: 100, zoom: 2 });
  },
  { selected: ['b'], settings: { views: [{ x: -500, y: 0, zoom: 2 }] } },
);

test('a grid size that is no positive number is refused', async () => {
  const { editor, close } = await viewportRig([]);
  editor.execute('setGridSize', 0);
  assert.match(editor.messages[0], /The grid size must be a number from 0.001/);
  await close();
});

test('a prefab opens in the middle of the viewport, and a level on its design frame', async () => {
  const files = {
    'one.scene.json': sceneText([square('one')]),
    'pair.scene.json': sceneText([{ id: 'top', type: 'Node' }, square('a', { x: -50 }), square('b', { x: 70 })]),
    'map.scene.json': sceneText([{ id: 'top', type: 'Node' }, square('map')]),
  };
  const { run, preview, close } = await viewportRig([], { files });
  const centers = [];
  for (const path of Object.keys(files)) {
    await run('open', path);
    centers.push(`${preview.camera.x}, ${preview.camera.y}`);
  }
  assert.equal(centers, ['0, 0', '0, 0', '400, 300']);
  await close();
});

test.run();
