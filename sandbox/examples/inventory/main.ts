import {
  Application,
  CanvasWindow,
  Caption,
  ChoiceList,
  Column,
  DropDown,
  enableAccessibility,
  enableGamepads,
  Grid,
  Panel,
  pin,
  Row,
  SceneLayer,
  ScrollView,
  setTheme,
  Tabs,
  Tooltip,
} from 'hazel-web';
import { palette } from '../../kit/palette.js';
import { theme } from '../../kit/theme.js';
import { ITEMS, type Item } from './items.js';
import { Slot } from './slot.js';

type Order = (first: Item, second: Item) => number;

const worn = (['Weapon', 'Shield', 'Ring'] as const).map((kind) => new Slot(showPower, kind));
const bag = Array.from({ length: 24 }, () => new Slot(showPower));
const power = new Caption('', { role: 'status' });

function fillBag(items: readonly Item[]): void {
  for (const [index, slot] of bag.entries()) slot.item = items[index];
}

function showPower(): void {
  const total = worn.reduce((sum, { item }) => sum + (item?.power ?? 0), 0);
  power.text = `Power ${total * (stance.value ?? 1)}`;
}

const sorting = new DropDown<Order>(
  'Sort by',
  [
    { text: 'Name', value: (first, second) => (first.name < second.name ? -1 : 1) },
    { text: 'Kind', value: (first, second) => (first.kind < second.kind ? -1 : 1) },
    { text: 'Power', value: (first, second) => second.power - first.power },
  ],
  { placeholder: 'Nothing', onChange: (order) => fillBag(bag.flatMap(({ item }) => item ?? []).sort(order)) },
);

const stance = new ChoiceList<number>(
  'Stance',
  [
    { text: 'Careful', value: 1 },
    { text: 'Bold', value: 2 },
    { text: 'Reckless', value: 3 },
    { text: 'Legendary', value: 10, enabled: false },
  ],
  { value: 1, onChange: showPower },
);
stance.addComponent(new Tooltip('Your stance multiplies your power.', { side: 'bottom' }));

const slots = new ScrollView(new Grid(bag, { columns: 4, padding: 8, accessibleName: 'Bag' }), { height: 320 });
const tabs = new Tabs('Inventory', [
  { text: 'Bag', content: new Column([slots, sorting]) },
  { text: 'Stance', content: stance },
]);
const equipment = new Column([new Caption('Equipped'), new Grid(worn, { columns: 1, align: 'center' }), power], {
  accessibleName: 'Equipment',
  width: 170,
  justify: 'between',
});

fillBag(ITEMS);
showPower();

const scene = new SceneLayer();
setTheme(scene.root, { ...theme, controlHeight: 64, spacing: 14 });
scene.root.addChild(pin(new Panel([new Row([tabs, equipment], { gap: 32, align: 'stretch' })], { autoFocus: true })));

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
app.clearColor = palette.night;
app.pushLayer(scene);
enableGamepads(app.window);
enableAccessibility(app);
app.run();
