import * as hz from 'hazel-web';
import { idle, listOf, MANY_PASSES, pressKey, repeated, times } from '../kit.js';

const VIEW = { x: 400, y: 300, width: 200, height: 400 };
const SIZES = { 'one size': 40, 'many sizes': (index) => 30 + (index % 5) * 10 };

const addList = (root, count, rowSize) =>
  root.addChild(
    new hz.ListView({
      ...VIEW,
      count,
      rowSize,
      createRow: () => new hz.Button(''),
      bindRow: (row, index) => (row.text = `Row ${index}`),
    }),
  );

const showsItems = (list) => list.rowAt(list.lastVisibleIndex).text === `Row ${list.lastVisibleIndex}`;

/** Cases in which `work(list, n, world)` acts on a list of N items. It gives true if that worked. */
const inList = (name, work, options) =>
  Object.entries(SIZES).map(([sizes, rowSize]) =>
    repeated(
      `lists: ${name}, with rows of ${sizes}`,
      (n, world) => {
        const list = addList(world.root, n, rowSize);
        world.step();
        let answer;
        return { run: () => ((answer = work(list, n, world)), world.step()), check: () => answer && showsItems(list) };
      },
      options,
    ),
  );

const FIXED_WORK = { size: 10_000, limit: 3, reason: 'The work is the same for any number of items.' };

export const cases = [
  ...inList(
    'scroll for 100 frames among N items',
    (list, n, { step }) => {
      list.scrollToIndex(n / 2);
      times(100, () => ((list.scrollY += 35), step()));
      return list.firstVisibleIndex > n / 2 + 40;
    },
    FIXED_WORK,
  ),
  ...inList(
    'the down key 50 times among N items',
    (list, n, world) => {
      list.focusItem(n / 2);
      times(50, () => pressKey(world, 'ArrowDown'));
      return list.rowAt(n / 2 + 50).isFocused;
    },
    FIXED_WORK,
  ),
  ...inList('append N items', (list, n) => (times(n, () => list.insertItems(list.count)), list.count === 2 * n), {
    size: 100,
  }),
  ...inList(
    'remove the last item N / 2 times',
    (list, n) => (times(n / 2, () => list.removeItems(list.count - 1)), list.count === n / 2),
    { size: 100 },
  ),
  ...inList('refreshItem on each', (list, n) => (times(n, (index) => list.refreshItem(index)), true), { size: 100 }),
  ...inList('refresh 5 times', (list) => (times(5, () => list.refresh()), true), { size: 10_000, ...MANY_PASSES }),
  idle(
    'a ListView',
    (n, { root }) => {
      const list = addList(root, n, 40);
      return () => showsItems(list);
    },
    { size: 10_000 },
  ),
  idle(
    'a ScrollView of buttons, one of them focused',
    (n, { root, step }) => {
      const rows = listOf(n, (index) => new hz.Button(`Row ${index}`));
      const { content } = root.addChild(new hz.ScrollView(new hz.Column(rows), { ...VIEW, autoFocus: true }));
      const { height } = content;
      return () => ((rows[1].visible = false), step(), rows[0].isFocused && content.height < height);
    },
    { size: 100 },
  ),
];
