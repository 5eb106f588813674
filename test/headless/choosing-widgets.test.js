// Grids, tabs, choice lists, drop-downs and tooltips.
import * as hz from 'hazel-web';
import { Driver, monkey } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { dragRig, ITEM } from '../support/drags.js';

const { Button, ChoiceList, Column, DropDown, Grid, SceneNode, Tabs, Tooltip } = hz;
const boxes = (count) => Array.from({ length: count }, () => new SceneNode({ width: 20, height: 10 }));
const buttons = (names, options) => [...names].map((name) => new Button(name, options));
const centerOf = ({ boundingBox: { center } }) => [center.x, center.y];
/** Each child's top left corner, measured from its parent's. */
const cornersIn = (grid) =>
  grid.children.map(({ boundingBox: box }) => [box.x - grid.boundingBox.x, grid.boundingBox.top - box.top].join());

test('a grid fills rows from the top left, and skips hidden children', () => {
  const grid = new Grid(boxes(4), { columns: 2, gap: 5, rowGap: 1, padding: 3 });
  assert.equal([cornersIn(grid), grid.width, grid.height], [['3,3', '28,3', '3,14', '28,14'], 51, 27]);
  grid.children[1].visible = false;
  grid.layOut();
  assert.equal(cornersIn(grid).slice(2), ['28,3', '3,14']);
});

test('a grid aligns children in their cells, stretches widgets, and justifies its columns', () => {
  const grid = new Grid(boxes(2), { columns: 2, cellWidth: 40, cellHeight: 30, gap: 0, align: 'end', width: 100 });
  assert.equal(cornersIn(grid), ['20,20', '60,20']);
  Object.assign(grid, { align: 'start', justify: 'between' });
  assert.equal(cornersIn(grid), ['0,0', '60,0']);
  const [button] = new Grid(buttons('a'), { columns: 2, gap: 0, width: 300 }).children;
  assert.is(button.width, 150);
});

test('a grid with no column count fits the width that its layout gives it, at once and as that changes', () => {
  const [grid, below] = [new Grid(boxes(6), { gap: 0 }), boxes(1)[0]];
  const column = new Column([grid, below], { gap: 0 });
  const heights = [120, 45, 20, 60].map((width) => Object.assign(column, { width }).height);
  assert.equal([heights, cornersIn(column)[1]], [[20, 40, 70, 30], '20,20']);
});

test('a grid measures its children a fixed number of times as it fills, and not at all while idle', () => {
  const { show, steps } = dragRig();
  let visits = 0;
  const hooks = { layOutOnChange: true, measure: () => (visits++, { width: 9, height: 9 }) };
  const grid = show(new Grid([], { width: 300 }));
  for (let count = 0; count < 600; count++) grid.addChild(new hz.Widget(hooks));
  steps(3);
  assert.ok(visits < 600 * 10, `${visits} visits`);
  visits = 0;
  steps(5);
  assert.is(visits, 0);
});

test('arrows move straight through a grid, even with no gaps', () => {
  const { show, key, focus, steps } = dragRig();
  show(new Grid(buttons('abcdefgh'), { columns: 3, gap: 0, autoFocus: true }));
  steps(1);
  const path = ['Down', 'Right', 'Right', 'Down', 'Up', 'Left'].map((way) => (key(`Arrow${way}`), focus()));
  assert.is(path.join(''), 'defhed');
});

function tabsRig(options) {
  const rig = dragRig();
  const pages = ['A', 'B', 'C', 'D'].map((text) => ({
    text,
    enabled: text !== 'C',
    content: text === 'D' ? new hz.Caption('d') : new Button(text.toLowerCase(), { onClick: rig.note('click') }),
  }));
  const tabs = rig.show(new Tabs('Menu', pages, { onChange: (index) => rig.log.push(index), ...options }));
  rig.steps(1);
  return { ...rig, tabs, pages };
}

test('tabs have their roles, show one page, and report only the changes that the user makes', () => {
  const { app, tabs, outline, heard } = tabsRig();
  assert.is(outline(), 'tablist Menu(tab A, tab B, tab C, tab D), tabpanel A(button a)');
  const { height } = tabs;
  tabs.selectedIndex = 1;
  for (const name of 'DD') new Driver(app).tap({ role: 'tab', name });
  assert.equal([heard(), tabs.height, hz.semanticsOf(tabs.tabAt(3)).selected], ['3', height, true]);
  assert.throws(() => (tabs.selectedIndex = 4), /selectedIndex is 4, but there are 4 pages/);
});

test('arrows, Home and End select enabled tabs, and Tab goes from the row into the page', () => {
  const { key, focus, heard } = tabsRig({ autoFocus: true });
  const path = ['ArrowRight', 'ArrowRight', 'ArrowRight', 'End', 'Home', 'Tab'].map((code) => (key(code), focus()));
  assert.equal([path.join(''), heard()], ['BDADAa', '1 3 0 3 0']);
});

test('the shoulder buttons turn pages, and focus goes to the new page or else to its tab', () => {
  const { pad, focus, pages } = tabsRig();
  hz.focusNode(pages[0].content);
  assert.equal(
    ['Right', 'Right', 'Left'].map((side) => (pad(`Pad${side}Bumper`), focus())),
    ['b', 'D', 'B'],
  );
});

test("tabs on a HUD leave the shoulder buttons to the game, and nested tabs take only their own focus's", () => {
  const { pad, heard, game, tabs } = tabsRig();
  pad('PadRightBumper');
  assert.equal([heard(), game.take()], ['', ['GamepadPressed', 'GamepadReleased']]);
  const inner = new Tabs(
    'Inner',
    buttons('xy').map((content) => ({ text: content.text, content })),
  );
  tabs.addPage({ text: 'E', content: inner });
  tabs.selectedIndex = 4;
  hz.focusNode(inner.tabAt(0));
  pad('PadRightBumper');
  hz.focusNode(tabs.tabAt(4));
  pad('PadRightBumper');
  assert.equal([inner.selectedIndex, tabs.selectedIndex], [1, 0]);
});

test('a page that is hidden loses its press, and hears no keys', () => {
  const { begin, end, key, heard, note, tabs, pages } = tabsRig();
  pages[0].content.addListener(new hz.KeyboardListener({ onPressed: note('key') }));
  begin(...centerOf(pages[0].content));
  tabs.selectedIndex = 1;
  key('KeyA');
  tabs.selectedIndex = 0;
  end(...centerOf(pages[0].content));
  assert.is(heard(), '');
});

test('removing the shown page shows a neighbour, which gets its focus', () => {
  const { tabs, pages, focus, outline } = tabsRig();
  hz.focusNode(pages[0].content);
  tabs.removePage(0);
  assert.equal([focus(), tabs.selectedIndex], ['b', 0]);
  while (tabs.pageCount > 0) tabs.removePage(0);
  assert.equal([outline(), tabs.selectedIndex], ['tablist Menu', -1]);
});

const LEVELS = ['Easy', { text: 'Locked', value: 0, enabled: false }, { text: 'Hard', value: 9 }];

test('arrows look through a choice list without choosing, skip disabled choices, and leave it at its end', () => {
  const { show, key, focus, heard, log, steps, outline } = dragRig();
  const callbacks = { onChange: (value) => log.push(`change ${value}`), onChoose: (value) => log.push(value) };
  show(new Column([new ChoiceList('Level', LEVELS, callbacks), new Button('OK')], { autoFocus: true }));
  steps(1);
  assert.is(outline(), 'listbox Level(option Easy, option Locked, option Hard), button OK');
  const path = ['ArrowDown', 'ArrowDown', 'ArrowUp', 'Home', 'Tab', 'ArrowUp', 'End'].map(
    (code) => (key(code), focus()),
  );
  assert.equal([path.join(' '), heard()], ['Hard OK Hard Easy OK Easy Hard', '']);
  for (const code of ['Enter', 'Enter']) key(code);
  assert.is(heard(), 'change 9 9 9');
});

test('a choice list keeps its value and focus through new choices, and refuses a value that none has', () => {
  const { app, show, focus, heard, note, tapOn } = dragRig();
  const list = show(new ChoiceList('Level', LEVELS, { value: 9, onChange: note('change') }));
  tapOn(hz.findByRole(app, 'option', 'Locked'));
  hz.focusNode(hz.findByRole(app, 'option', 'Hard'));
  list.choices = ['New', { text: 'Harder', value: 9 }];
  assert.equal([list.value, focus()], [9, 'Harder']);
  list.choices = ['Yes', 'No'];
  assert.equal([list.value, focus(), heard()], [undefined, 'Yes', '']);
  assert.throws(() => (list.value = 9), /no choice has the value 9/);
  assert.throws(() => (list.choices = ['A', 'A']), /Give each choice its own/);
  assert.is(list.choices.length, 2);
});

function dropDownRig(choices = LEVELS, y = 300) {
  const rig = dragRig();
  const dropDown = rig.show(new DropDown('Level', choices, { onChange: (value) => rig.log.push(value) }), 400, y);
  return { ...rig, dropDown, panel: () => rig.app.layers.at(-1).root.children[0].boundingBox };
}

test('a drop-down opens on its value, chooses by keys, and gives focus back', () => {
  const { key, focus, heard, dropDown, steps, outline } = dropDownRig();
  dropDown.value = 9;
  hz.focusNode(dropDown);
  key('Enter');
  steps(1);
  assert.is(focus(), 'Hard');
  for (const code of ['ArrowUp', 'Enter', 'Enter', 'Enter']) key(code);
  assert.equal([heard(), focus(), outline()], ['Easy', 'Level', 'combobox Level']);
  assert.is(hz.semanticsOf(dropDown).value, 'Easy');
});

test('the driver chooses from a drop-down, whose width does not change', () => {
  const { app, heard, dropDown } = dropDownRig(['A', 'A much longer one']);
  const [driver, { width }] = [new Driver(app), dropDown];
  driver.click({ role: 'combobox', name: 'Level' });
  driver.click({ role: 'option', name: /longer/ });
  assert.equal([heard(), dropDown.isExpanded, dropDown.width], ['A much longer one', false, width]);
});

const CLOSINGS = {
  Escape: ({ key }) => key('Escape'),
  Tab: ({ key }) => key('Tab'),
  "the pad's east button": ({ pad }) => pad('PadEast'),
  'a double tap outside': ({ tap }) => [tap(100, 100), tap(100, 100)],
  'a tap on the drop-down': ({ tap }) => tap(400, 300),
  'hiding the drop-down': ({ dropDown }) => (dropDown.visible = false),
  'removing the drop-down': ({ dropDown }) => dropDown.removeFromParent(),
  'popping its scene': ({ app, scene }) => app.popLayer(scene),
  'a dialog': ({ app }) => app.pushOverlay(new hz.Dialog({ title: 'Hello' })),
};

for (const [name, close] of Object.entries(CLOSINGS))
  test(`${name} closes the list, and reaches nothing below`, () => {
    const rig = dropDownRig();
    rig.show(new Button('Quit', { onClick: rig.note('click') }), 100, 100);
    rig.tap(400, 300);
    close(rig);
    rig.steps(1);
    const popups = [...rig.app.layers].filter(({ name }) => /Pop-up/.test(name));
    assert.equal([rig.dropDown.isExpanded, popups.length, rig.heard(), rig.game.take()], [false, 0, '', []]);
  });

test('a list opens upward near the bottom, and a long one scrolls to its value and stays on screen', () => {
  const low = dropDownRig(LEVELS, 40);
  low.dropDown.open();
  assert.is(low.panel().y, low.dropDown.boundingBox.top);
  const { app, dropDown, panel, steps, key, focus } = dropDownRig(Array.from({ length: 60 }, (_, at) => `${at}`));
  dropDown.value = '40';
  dropDown.open();
  steps(1);
  assert.ok(panel().y >= 0 && panel().containsPoint(hz.findByRole(app, 'option', '40').boundingBox.center));
  key('PageDown');
  assert.is(focus(), '45');
  app.window.send(new hz.WindowResizeEvent(300, 200));
  const { x, y, right, top } = panel();
  assert.ok(x >= 0 && y >= 0 && right <= 300 && top <= 200, `${[x, y, right, top]}`);
});

function tooltipRig(content = 'Saves the game', options) {
  const rig = dragRig();
  const button = rig.show(new Button('Save', { onClick: rig.note('click') }));
  return {
    ...rig,
    button,
    tooltip: button.addComponent(new Tooltip(content, options)),
    hover: (x, y) => rig.send(new hz.MouseMovedEvent(x, y)),
    shown: () =>
      hz
        .findAllByRole(rig.app, 'tooltip')
        .map((node) => hz.semanticsOf(node).name)
        .join(),
  };
}

test('a tooltip shows after its delay whatever the time scale, and goes when the mouse does', () => {
  const { hover, steps, shown, scene, app, button } = tooltipRig();
  scene.timeScale = 0;
  hover(400, 300);
  steps(29);
  assert.is(shown(), '');
  steps(3);
  assert.equal([shown(), hz.semanticTree(app)[0].description], ['Saves the game', 'Saves the game']);
  assert.is(hz.findByRole(app, 'tooltip').boundingBox.y, button.boundingBox.top + 6);
  hover(10, 10);
  steps(1);
  assert.equal([shown(), app.layers.length], ['', 2]);
});

const HIDINGS = {
  Escape: ({ key }) => assert.not.ok(key('Escape')),
  'a click': ({ send }) =>
    send(...[hz.MouseButtonPressedEvent, hz.MouseButtonReleasedEvent].map((Kind) => new Kind('left', 400, 300))),
  'hiding the node': ({ button }) => (button.visible = false),
  'removing the node': ({ button }) => button.removeFromParent(),
  'the node moving away': ({ button }) => (button.x = 0),
  'a panel in front': ({ show }) => show(new hz.Panel()),
  'a dialog': ({ app }) => app.pushOverlay(new hz.Dialog({ title: 'Hello' })),
  'popping the scene': ({ app, scene }) => app.popLayer(scene),
  'disabling the tooltip': ({ tooltip }) => (tooltip.enabled = false),
  'removing the tooltip': ({ tooltip }) => tooltip.remove(),
};

for (const [name, hide] of Object.entries(HIDINGS))
  test(`${name} hides a tooltip, and it stays away while the mouse stays`, () => {
    const rig = tooltipRig();
    rig.hover(400, 300);
    rig.steps(2, 1);
    assert.ok(rig.tooltip.isShowing);
    hide(rig);
    rig.hover(401, 300);
    rig.steps(3, 1);
    assert.equal([rig.tooltip.isShowing, [...rig.app.layers].some(({ name }) => name === 'Tooltip')], [false, false]);
  });

test('focus from keys shows a tooltip, and the next one at once', () => {
  const { key, steps, shown, show } = tooltipRig();
  show(new Button('Load'), 600, 300).addComponent(new Tooltip('Loads'));
  key('Tab');
  steps(2, 1);
  assert.is(shown(), 'Saves the game');
  key('Tab');
  steps(1);
  assert.is(shown(), 'Loads');
});

test('a long press shows a tooltip and does not click, and the tooltip lingers', () => {
  const { begin, end, steps, shown, heard, tap } = tooltipRig();
  begin(400, 300);
  steps(4, 1);
  end(400, 300);
  steps(1, 1);
  assert.equal([shown(), heard()], ['Saves the game', '']);
  steps(1, 1);
  tap(400, 300);
  assert.equal([shown(), heard()], ['', 'click']);
});

test('after a long press for its tooltip, a node in a scroll view can be dragged along the axis', () => {
  const { show, source, begin, move, steps, heard, app } = dragRig();
  const rows = buttons('abcdefghij');
  const view = show(new hz.ScrollView(new Column(rows), { height: 300 }));
  source(rows[2]);
  const tooltip = rows[2].addComponent(new Tooltip('Sharp'));
  begin(400, 300);
  steps(2, 1);
  assert.equal([tooltip.isShowing, heard()], [true, '']);
  move(400, 330);
  steps(1);
  assert.equal([tooltip.isShowing, heard(), view.scrollY, app.layers.length], [false, 'sword.start', 0, 3]);
});

test('a node as a tooltip describes its owner, takes no input, follows a change, and can be shown again', () => {
  const content = new hz.Panel([new hz.Caption('Sword'), new Button('Sharp')]);
  const { app, hover, steps, shown, tooltip, tap, game, button } = tooltipRig(content);
  for (const _ of [1, 2]) {
    hover(400, 300);
    steps(2, 1);
    assert.equal([shown(), hz.focusNode(content.children[1])], ['Sword Sharp', false]);
    game.take();
    tap(...centerOf(content));
    assert.equal(game.take(), ['TouchBegan 0', 'TouchEnded 0']);
    hover(0, 0);
    steps(1);
  }
  hover(400, 300);
  steps(2, 1);
  tooltip.content = 'Blunt';
  steps(1);
  assert.equal([shown(), content.parent, app.layers.length], ['Blunt', undefined, 3]);
  tooltip.remove();
  assert.is(hz.semanticsOf(button).description, undefined);
});

test('a tooltip flips and wraps to stay on screen, and a container has one over its buttons', () => {
  const { app, show, hover, steps } = tooltipRig();
  const row = show(new hz.Row(buttons('ab')), 740, 570);
  row.addComponent(new Tooltip('word '.repeat(40)));
  hover(...centerOf(row.children[1]));
  steps(2, 1);
  const { right, top, width } = hz.findByRole(app, 'tooltip').boundingBox;
  assert.equal([right, top, width <= 7 * 48], [800, row.boundingBox.y - 6, true]);
});

/** All of these widgets at once, with callbacks that change one another. */
class Screen extends hz.Application {
  drags = 0;
  ends = 0;

  constructor(window) {
    super(window);
    const meddle = () => (this.random.pick([...cells, dropDown, list]).enabled = this.random.chance(0.8));
    const cells = buttons('abcdefghijkl', { onClick: meddle });
    for (const cell of cells) {
      const callbacks = { onDragStart: () => this.drags++, onDragEnd: () => this.ends++ };
      cell.addComponent(new hz.Draggable(ITEM, { data: cell, ...callbacks }));
      cell.addComponent(new hz.DropTarget(ITEM, { onDrop: ({ data }) => data.bringToFront() }));
      cell.addComponent(new Tooltip(cell.text, { delay: 0.05 }));
    }
    const dropDown = new DropDown('Sort', 'abcdefghijklmnop'.split(''), { onChange: meddle });
    const list = new ChoiceList('Level', LEVELS, { onChoose: () => (list.choices = LEVELS.toReversed()) });
    const bag = new hz.ScrollView(new Grid(cells, { columns: 4 }), { height: 130 });
    const pages = [bag, list].map((content, index) => ({ text: `${index}`, content }));
    const panel = new hz.Panel([new Tabs('Tabs', pages, { onChange: meddle }), dropDown], { autoFocus: true });
    this.pushLayer(new hz.SceneLayer()).root.addChild(hz.pin(panel));
  }
}

test('the monkey finds no fault, and every drag that it starts ends', async () => {
  const apps = [];
  const create = (window) => apps[apps.push(new Screen(window)) - 1];
  await monkey(create, { seed: 1, events: 1500 });
  assert.ok(apps[0].drags > 3 && apps.every(({ drags, ends }) => drags === ends), `${apps[0].drags} drags`);
});

test.run();
