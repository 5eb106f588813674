import * as hz from 'hazel-web';
import {
  addNodes,
  counter,
  inEachOrder,
  listOf,
  MANY_PASSES,
  placeOf,
  pressKey,
  repeated,
  tap,
  times,
} from '../kit.js';

const SIZE = { size: 100, ...MANY_PASSES };
const captions = (n) => listOf(n, (index) => new hz.Caption(`Row ${index}`));
const isStacked = (rows) => rows.every((row, index) => index === 0 || row.y < rows[index - 1].y);

/** A case in which `work(column, rows, world)` changes a column of N rows, and then a frame passes. */
const inColumn = (name, work, check, createRows = captions, options = SIZE) =>
  repeated(
    `layouts: ${name}`,
    (n, world) => {
      const rows = createRows(n);
      const column = world.root.addChild(new hz.Column(rows));
      world.step();
      const { height } = column;
      return { run: () => (work(column, rows, world), world.step()), check: () => check(column, rows, height) };
    },
    options,
  );

const onEachRow = (name, change, check, createRows) =>
  inColumn(name, (column, rows) => rows.forEach((row, index) => change(row, index, column)), check, createRows);
const hasGrown = (column, rows, height) => column.height > height && isStacked(rows);
const buttons = (n) => listOf(n, (index) => new hz.Button(`Button ${index}`));

/** A case in which `work(nodes, world)` acts on N buttons that lie in a grid, and gives true if that worked. */
const amongButtons = (name, work) =>
  repeated(
    name,
    (n, world) => {
      const calls = counter();
      const nodes = addNodes(
        world.root,
        n,
        (options, index) => new hz.Button(`B${index}`, { ...options, onClick: calls.add }),
      );
      world.step();
      let answer;
      return { run: () => ((answer = work(nodes, world, calls)), world.step()), check: () => answer };
    },
    SIZE,
  );

export const cases = [
  ...Object.entries({
    'make a Column of N captions': (n) => new hz.Column(captions(n)),
    'make a Column of N Rows': (n) => new hz.Column(listOf(n, () => new hz.Row(captions(2)))),
    'make a Menu of N items': (n) =>
      new hz.Menu(
        'Menu',
        listOf(n, (index) => ({ text: `Item ${index}` })),
      ),
  }).map(([name, create]) =>
    repeated(
      `layouts: ${name}`,
      (n, { root, step }) => ({
        run: () => (root.addChild(create(n)), step()),
        check: () => root.children[0].children.length === n && isStacked(root.children[0].children),
      }),
      SIZE,
    ),
  ),
  inColumn(
    'addChild N times',
    (column, rows) => captions(rows.length).forEach((row) => column.addChild(row)),
    hasGrown,
  ),
  onEachRow('set the text of each caption', (row) => (row.text += '\nand more'), hasGrown),
  onEachRow(
    'set the text of each caption, then read its height',
    (row) => (row.text += '\nand more') && row.height,
    hasGrown,
  ),
  inColumn(
    'set the text of each caption, then read its stretched width',
    (_, rows) => rows.forEach((row) => (row.text += '\nand more') && row.width),
    hasGrown,
    captions,
    { size: 30, limit: 150, reason: 'Quadratic: that width depends on every row, so each read lays the column out.' },
  ),
  inColumn(
    'add N plain nodes',
    (column, rows) => rows.forEach(() => column.addChild(new hz.SceneNode({ width: 9, height: 9 }))),
    hasGrown,
  ),
  inColumn(
    'set the text of a caption in each of N Rows',
    (_, rows) => rows.forEach((row) => (row.children[0].text += '\nand more')),
    hasGrown,
    (n) => listOf(n, () => new hz.Row(captions(2))),
  ),
  onEachRow(
    'move each row to the end',
    (row, _, column) => (row.detach(), column.addChild(row)),
    (_, rows) => isStacked(rows),
  ),
  onEachRow('set the height of each button', (row) => (row.height = 90), hasGrown, buttons),
  onEachRow('setTheme on each', (row) => hz.setTheme(row, { fontSize: 40 }), hasGrown),
  onEachRow(
    'hide each',
    (row) => (row.visible = false),
    (column, _, height) => column.height < height,
  ),
  onEachRow(
    'disable each',
    (row) => (row.enabled = false),
    (_, rows) => rows.every((row) => hz.semanticsOf(row).disabled),
    buttons,
  ),
  inColumn('setTheme on the column', (column) => hz.setTheme(column, { fontSize: 40 }), hasGrown),
  ...inEachOrder(
    'layouts: remove the rows',
    (n, { root, step }, inOrder) => {
      const rows = buttons(n);
      const column = root.addChild(new hz.Column(rows));
      const leaving = inOrder(rows);
      step();
      return {
        run: () => (leaving.forEach((row) => row.removeFromParent()), step()),
        check: () => column.height === 0,
      };
    },
    SIZE,
  ),
  repeated(
    'layouts: Columns nested N deep',
    (n, { root, step }) => {
      const caption = new hz.Caption('Deep');
      let top = caption;
      times(n, () => (top = new hz.Column([top], { padding: 1 })));
      const run = () => (root.addChild(top), times(5, () => ((caption.text += '!'), step())));
      return { run, check: () => Math.round(top.width - caption.width) === 2 * n };
    },
    { size: 10 },
  ),
  repeated(
    'layouts: reveal each row of a ScrollView',
    (n, { root, step }) => {
      const rows = captions(n);
      const view = root.addChild(new hz.ScrollView(new hz.Column(rows), { width: 200, height: 200 }));
      step();
      return { run: () => (rows.forEach((row) => view.reveal(row)), step()), check: () => view.scrollY > 10 * n };
    },
    SIZE,
  ),
  repeated(
    'pins: pin N nodes, resize, and unpin them',
    (n, { root, step, send }) => {
      const nodes = addNodes(root, n);
      const run = () => {
        for (const node of nodes) hz.pin(node, { right: 0, top: 0, area: 'view' });
        step();
        send(new hz.WindowResizeEvent(500, 400));
        step();
        for (const node of nodes) hz.unpin(node);
      };
      return { run, check: () => nodes.every(({ x }) => x === 495) };
    },
    { size: 300 },
  ),
  amongButtons('focus: focusNode on each', (nodes) => nodes.every((node) => hz.focusNode(node))),
  amongButtons('focus: Tab 10 times among N', (nodes, world) => {
    hz.focusNode(nodes[0]);
    times(10, () => pressKey(world, 'Tab'));
    return nodes[10].isFocused;
  }),
  amongButtons('focus: an arrow key 10 times among N', (nodes, world) => {
    hz.focusNode(nodes[0]);
    times(10, () => pressKey(world, 'ArrowRight'));
    return nodes[10].isFocused;
  }),
  amongButtons('focus: focus each, then remove it', (nodes) =>
    nodes.every((node) => hz.focusNode(node) && !node.removeFromParent()),
  ),
  amongButtons(
    'focus: read isFocused on each',
    (nodes) => hz.focusNode(nodes[0]) && nodes.filter(({ isFocused }) => isFocused).length === 1,
  ),
  amongButtons(
    'widgets: tap 10 of N buttons',
    (_, world, calls) => (times(10, (index) => tap(world, placeOf(index))), calls.count === 10),
  ),
  amongButtons('semantics: the tree and findByRole, 5 times', (nodes, { app }) =>
    listOf(
      5,
      () => hz.semanticTree(app).length === nodes.length && hz.findByRole(app, 'button', 'B7') === nodes[7],
    ).every(Boolean),
  ),
  repeated(
    'semantics: setSemantics on each of N nodes',
    (n, { app, root, step }) => {
      const nodes = addNodes(root, n);
      const run = () => (nodes.forEach((node) => hz.setSemantics(node, { role: 'button', name: 'Go' })), step());
      return { run, check: () => hz.findAllByRole(app, 'button').length === n };
    },
    { size: 300 },
  ),
  repeated(
    'widgets: set the value of N sliders, toggles and bars in a Column',
    (n, { root, step }) => {
      const groups = listOf(n, () => [new hz.Slider('Volume'), new hz.Toggle('Mute'), new hz.ProgressBar('Health')]);
      root.addChild(new hz.Column(groups.flat()));
      step();
      const run = () => (
        groups.forEach(([slider, toggle, bar]) => (toggle.checked = (slider.value = bar.value = 1) > 0)), step()
      );
      return {
        run,
        check: () =>
          groups
            .flat()
            .map(hz.semanticsOf)
            .every(({ value, checked }) => value > 0 || checked),
      };
    },
    { size: 30 },
  ),
  repeated(
    'widgets: type 10 letters after a text of N',
    (n, { root, send, step }) => {
      const field = root.addChild(new hz.TextField('Name', { text: 'a'.repeat(n), maxLength: 2 * n }));
      hz.focusNode(field);
      return {
        run: () => times(10, () => (send(new hz.KeyTypedEvent('b')), step())),
        check: () => field.text.endsWith('b'.repeat(10)),
      };
    },
    SIZE,
  ),
  repeated(
    'widgets: open and close N dialogs in turn',
    (n, { app, step }) => {
      const calls = counter();
      const once = () => {
        const dialog = new hz.Dialog({ title: 'Sure?', choices: ['Yes'], onClose: calls.add });
        void dialog.open(app);
        step();
        dialog.close();
      };
      return { run: () => times(n, once), check: () => calls.count === n };
    },
    { size: 10 },
  ),
];
