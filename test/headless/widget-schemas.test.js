import { pathToFileURL } from 'node:url';
import * as hz from 'hazel-web';
import { Driver, snapshot } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { loadScene, sceneText } from '../support/scene-files.js';
import { buildForm } from '../support/widget-form.js';

const { Button, Column, builtInSchemas } = hz;
const base = pathToFileURL('sandbox/examples/pixel-ui/assets/').href;
const newApp = () => new hz.Application(new hz.HeadlessWindow({ width: 1000, height: 600 }));
const { picture } = await hz.loaderOf(newApp()).load({ picture: hz.textureAsset('skins.png') }, { base });

const save = (node, schemas = builtInSchemas) => hz.saveScene(node, { schemas, address: `${base}level.scene.json` });
const load = async (text, schemas = builtInSchemas) => (await loadScene(text, { base, schemas })).instantiate().root;
const clone = (node, schemas = builtInSchemas) => hz.cloneNode(node, { schemas });
const recordsOf = (node) => JSON.parse(save(node)).nodes;
const descendantsOf = (node) => [node, ...node.children.flatMap(descendantsOf)];

function show(root) {
  const app = newApp();
  app.pushLayer(new hz.SceneLayer()).root.addChild(root);
  const driver = new Driver(app);
  driver.advanceFrames(2);
  return { app, driver, named: (name) => descendantsOf(root).find((node) => node.name === name) };
}

/** All that a user sees and hears of a tree. */
function appearanceOf(root) {
  const { app } = show(root);
  const tree = JSON.stringify(hz.semanticTree(app), (key, value) => (key === 'node' ? undefined : value), 1);
  return `${snapshot(app, { precision: 6 })}\n${tree}`;
}

const TEXT = save(buildForm(picture));
const COPIES = { loaded: () => load(TEXT), cloned: () => clone(buildForm(picture)) };

test('the form holds every schema of a widget or a UI component', () => {
  const types = builtInSchemas.filter((schema) => schema.class?.prototype instanceof hz.Widget).map(({ type }) => type);
  const components = ['Pin', 'Theme', 'Semantics', 'Tooltip', 'Draggable', 'DropTarget'];
  const missing = [...types, ...components].filter((type) => !TEXT.includes(`"type": "${type}"`));
  assert.equal(missing, ['ListView']);
});

for (const [how, copy] of Object.entries(COPIES)) {
  test(`a ${how} form has the same snapshot, roles and names`, async () => {
    assert.snapshot(appearanceOf(await copy()), appearanceOf(buildForm(picture)));
  });

  test(`a ${how} form saves to the same bytes, out of a scene and in one`, async () => {
    const form = await copy();
    assert.snapshot(save(form), TEXT);
    show(form);
    assert.snapshot(save(form), TEXT);
  });

  test(`a ${how} form calls the callbacks that code assigns afterwards`, async () => {
    const { driver, named } = show(await copy());
    const calls = [];
    const listen = (target, key) => (target[key] = (value) => calls.push(value?.data ?? value ?? target.name));
    for (const name of ['music', 'pitch', 'code', 'quality', 'level', 'tabs']) listen(named(name), 'onChange');
    for (const name of ['save', 'play']) listen(named(name), 'onClick');
    listen(named('notes'), 'onSubmit');
    listen(named('story'), 'onLinkClick');
    listen(named('purse').getComponent(hz.DropTarget), 'onDrop');

    driver.tap({ role: 'switch', name: 'Music' });
    hz.focusNode(named('pitch'));
    driver.press('ArrowRight');
    driver.tap({ role: 'textbox', name: 'Code' });
    driver.type('1234');
    hz.focusNode(named('notes'));
    driver.press('Enter');
    driver.tap({ role: 'combobox', name: 'Quality' });
    driver.tap({ role: 'option', name: 'Low' });
    driver.tap({ role: 'button', name: 'Save' });
    driver.tap({ role: 'menuitem', name: 'Play' });
    driver.tap({ role: 'option', name: 'Hard' });
    driver.tap({ role: 'link', name: '{Map}' });
    driver.tap({ role: 'tab', name: 'about' });
    driver.drag(named('coin'), named('purse'));
    assert.equal(calls, [false, 2, '1', '12', '123', 'a\nb', 1, 'save', 'play', 'Hard', 'map', 1, { worth: 5 }]);
  });
}

test('hover, focus, scrolling, an open list and a resize change no byte', () => {
  const form = buildForm(picture);
  const { driver, named } = show(form);
  driver.hover(named('save'));
  driver.advance(0.5);
  assert.ok(named('save').getComponent(hz.Tooltip).isShowing);
  hz.focusNode(named('notes'));
  named('log').scrollY = 30;
  named('story').typewrite(1);
  driver.resize(700, 500);
  named('quality').open();
  driver.advanceFrames();
  assert.snapshot(save(form), TEXT);
});

test('each widget with its defaults saves no property, and a file with none gives the same widget', async () => {
  const { TextField, TextArea, Row, Grid, Panel, Menu, Tabs, ChoiceList, DropDown, ProgressBar } = hz;
  const widgets = [
    ...[hz.Widget, Row, Column, Grid, Panel, hz.RichText].map((Kind) => new Kind()),
    ...[Button, hz.Caption, hz.Toggle, hz.Slider, ProgressBar, TextField, TextArea].map((Kind) => new Kind('')),
    ...[Menu, Tabs, ChoiceList, DropDown].map((Kind) => new Kind('', [])),
    new hz.ScreenButton('Screen:button', ''),
    new hz.ScreenStick('Screen:stick'),
  ];
  const text = save(new Column(widgets));
  assert.not.match(text, 'properties');
  assert.snapshot(appearanceOf(await load(text)), appearanceOf(widgets[0].parent));
});

test('each component with its defaults saves no property', () => {
  const node = hz.pin(new hz.SceneNode());
  hz.setTheme(node, {});
  const type = hz.DragType.named('item');
  for (const each of [new hz.Tooltip(''), new hz.Draggable(type), new hz.DropTarget(type)]) node.addComponent(each);
  assert.is(recordsOf(node)[0].components.length, 5);
  assert.not.match(save(node), 'properties');
});

test('a size that was set stays set, even if it equals the automatic one', () => {
  const [automatic, fixed] = [new Button('Go'), new Button('Go')];
  fixed.width = automatic.width;
  const copies = [automatic, fixed].map((button) => Object.assign(clone(button), { text: 'A longer text' }));
  assert.ok(copies[0].width > automatic.width);
  assert.is(copies[1].width, automatic.width);
});

test('a child keeps its position where no layout works it out', () => {
  const button = new Button('Go');
  button.addChild(new hz.SceneNode({ x: 7 }), -1);
  assert.equal(recordsOf(button)[1].properties, { x: 7, zOrder: -1 });
});

test('an empty scroll view loads, and saves no content', async () => {
  const view = await load(sceneText([{ id: 'a', type: 'ScrollView' }]));
  show(view);
  assert.is(recordsOf(view).length, 1);
  view.content.addChild(new Button('Late'));
  assert.is(clone(view).content.children[0].text, 'Late');
});

test('the children of a Tabs are its pages, under their names, even if the selected one is gone', async () => {
  const tabs = await load(
    sceneText([
      { id: 'a', type: 'Tabs', properties: { selectedIndex: 5, tabs: [{ enabled: false }] } },
      { id: 'b', type: 'Column', properties: { name: 'Sound' } },
      { id: 'c', type: 'Row' },
    ]),
  );
  assert.equal([tabs.tabAt(0).text, tabs.tabAt(1).text, tabs.selectedIndex], ['Sound', 'Page 2', 1]);
});

test('a list view gets its rows from code after loading', async () => {
  const rows = { createRow: () => new hz.Caption(''), bindRow: (row, index) => (row.text = `Row ${index}`) };
  const original = new hz.ListView({ ...rows, count: 50, rowSize: 70, gap: 3, axis: 'x', width: 200 });
  const expected = appearanceOf(original);
  const list = await load(save(original));
  const { app, driver } = show(list);
  list.setRowCallbacks(rows);
  driver.advanceFrames();
  assert.ok(expected.startsWith(snapshot(app, { precision: 6 })));
  assert.is(list.rowAt(1).text, 'Row 1');
  assert.throws(() => list.setRowCallbacks({ createRow: rows.createRow }), /setRowCallbacks: bindRow/);
});

test('a subclass of each widget inherits its schema', async () => {
  const originals = new Map(
    descendantsOf(buildForm(picture))
      .toReversed()
      .map((node) => [node.constructor, node]),
  );
  for (const schema of builtInSchemas.filter((each) => each.class?.prototype instanceof hz.Widget)) {
    const Sub = class extends schema.class {};
    const schemas = [...builtInSchemas, hz.defineSchema('Sub', Sub, { extends: schema })];
    const original = originals.get(schema.class);
    const plain = save(original ?? (await load(sceneText([{ id: 'n1', type: schema.type }]))));
    const text = plain.replace(`"${schema.type}"`, '"Sub"');
    const node = await load(text, schemas);
    assert.instance(node, Sub);
    assert.snapshot(save(node, schemas), text);
  }
});

test('the children that a subclass makes are not saved twice', () => {
  class Toolbar extends hz.Row {
    constructor() {
      super([new Button('Undo')]);
    }
  }
  const toolbar = new Toolbar();
  toolbar.addChild(new Button('Redo'));
  const copy = clone(toolbar, [hz.buttonSchema, hz.defineSchema('Toolbar', Toolbar, { extends: hz.rowSchema })]);
  assert.equal(
    copy.children.map(({ text }) => text),
    ['Undo', 'Redo'],
  );
});

test('the theme that a file gives a subclass with a theme of its own is saved again', async () => {
  class Card extends hz.Panel {
    constructor() {
      super();
      hz.setTheme(this, { spacing: 1 });
    }
  }
  const schemas = [hz.themeSchema, hz.defineSchema('Card', Card, { extends: hz.panelSchema })];
  const components = [{ id: 'b', type: 'Theme', properties: { spacing: 2 } }];
  const card = await load(sceneText([{ id: 'a', type: 'Card', components }]), schemas);
  assert.is(hz.themeOf(clone(card, schemas)).spacing, 2);
});

test('semantics from a getter or a callback are not saved', () => {
  const node = new hz.SceneNode();
  hz.setSemantics(node, { role: 'checkbox', checked: true, onActivate() {} });
  hz.setSemantics(node, {
    get checked() {
      return false;
    },
  });
  assert.equal(recordsOf(node)[0].components[0].properties, { role: 'checkbox' });
});

test('semantics that code gives a loaded widget are saved', () => {
  const button = clone(new Button('Go'));
  hz.setSemantics(button, { description: 'Starts' });
  assert.is(hz.semanticsOf(clone(button)).description, 'Starts');
});

test('plain rich text stays plain, and values in markup stay text', async () => {
  const texts = ['[b]{x}', hz.markup`[b]${'[i]'}[/b]`].map((text) => new hz.RichText(text));
  const { children } = await load(save(new Column(texts)));
  assert.equal(
    children.map(({ plainText }) => plainText),
    ['[b]{x}', '[i]'],
  );
});

const withComponent = (component, node = new hz.SceneNode()) => node.addComponent(component).node;
const onePage = () => new hz.Tabs('', [{ text: 'One', content: new Column() }]);
const REFUSED = {
  'a drag type with no shared name': [
    () => withComponent(new hz.DropTarget(new hz.DragType('x'))),
    "DragType.named('x')",
  ],
  'a node in a tooltip': [() => withComponent(new hz.Tooltip(new Column())), 'is a node'],
  'an object as the value of a choice': [() => new hz.DropDown('', [{ text: 'A', value: {} }]), 'choices'],
  'null as the value of a choice': [() => new hz.ChoiceList('', [{ text: 'A', value: null }]), 'value null'],
  'a texture in a span': [() => new hz.RichText({ image: picture }), 'styles or images'],
  'a child of a Tabs that is no page': [() => onePage().addChild(new Column()).parent, 'only the pages'],
  'a tooltip on a tab': [() => withComponent(new hz.Tooltip('Hi'), onePage().tabAt(0)).parent.parent, 'the tab "One"'],
};

for (const [what, [build, message]] of Object.entries(REFUSED))
  test(`saving refuses ${what}`, () => {
    const node = build();
    assert.throws(
      () => save(node),
      (error) => error.message.includes(message),
    );
  });

test.run();
