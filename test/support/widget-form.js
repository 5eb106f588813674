// A form that is built by hand, with every widget and UI component, and with options that are not the defaults.
import * as hz from 'hazel-web';

const { Button, Caption, Column, NineSlice, Row } = hz;
export const COIN = hz.DragType.named('coin');

/** @param picture A texture of at least 12x12 that a file gave. */
export function buildForm(picture) {
  const root = new hz.SceneNode({ name: 'form' });
  const slice = new NineSlice(picture, { left: 2, right: 3, top: 4, bottom: 5 });
  hz.setTheme(root, {
    accent: 0x44cc88,
    fontSize: 16,
    controlHeight: 32,
    spacing: 8,
    caret: 0xff0000,
    skins: {
      progressTrack: picture,
      toggle: { normal: slice, checked: picture, scale: 0.25, textColor: { normal: 0xffffff, checked: 0xffff00 } },
      'game:slot': { normal: picture, checked: { normal: slice, hover: picture }, padding: 2, tile: true },
    },
  });
  root.addChild(hz.pin(buildSettings(), { left: 10, top: 10, area: 'view' }));
  root.addChild(hz.pin(buildTabs(picture), { top: 10 }));
  root.addChild(hz.pin(buildInventory(slice), { right: 10, top: 10 }));
  root.addChild(hz.pin(new hz.ProgressBar('Health', { value: 0.4, height: 8 }), { left: 20, right: 20, bottom: 4 }));
  root.addChild(hz.pin(new hz.ScreenStick('Screen:move'), { left: 20, bottom: 20 }));
  root.addChild(hz.pin(new hz.ScreenButton('Screen:jump', 'Jump'), { right: 20, bottom: 20 }));
  return root;
}

function buildSettings() {
  const quality = [
    { text: 'Low', value: 1 },
    { text: 'High', value: 2 },
    { text: 'Off', value: false, enabled: false },
  ];
  const save = new Button('Save', { name: 'save', primary: true });
  save.addComponent(new hz.Tooltip('Writes the file', { delay: 0.1, side: 'right' }));
  const caption = { role: 'heading', align: 'left', wrapWidth: 200, maxLines: 1, ellipsis: '>' };
  return new Column(
    [
      new Caption('Settings of the whole game', caption),
      new hz.Toggle('Music', { name: 'music', checked: true }),
      new hz.Slider('Pitch', { name: 'pitch', min: -4, max: 4, step: 2, value: 0 }),
      new hz.TextField('Code', { name: 'code', password: true, maxLength: 3, inputMode: 'numeric', placeholder: '0' }),
      new hz.TextArea('Notes', { name: 'notes', text: 'a\nb', rows: 2, submitOnEnter: true, maxLength: 40 }),
      new hz.DropDown('Quality', quality, { name: 'quality', value: 2, placeholder: 'Pick' }),
      new Row([save, new Button('X', { accessibleName: 'Close', enabled: false, width: 50 })], { justify: 'between' }),
    ],
    { name: 'settings', gap: 4, padding: 6, width: 260, accessibleName: 'Settings' },
  );
}

function buildTabs(picture) {
  const menu = new hz.Menu('Main', [{ text: 'Play', name: 'play' }], { autoFocus: false, name: 'menu' });
  menu.addChild(new Button('Help'));
  const level = new hz.ChoiceList('Level', ['Old'], { name: 'level', wrapWidth: 150, gap: 2 });
  Object.assign(level, { choices: ['Easy', 'Hard'], value: 'Easy' });
  const story = new hz.RichText(hz.markup`[url=map]{Map}[/url] [loud]now[/loud] [img=coin height=8]`, {
    name: 'story',
    styles: { loud: { bold: true, color: 0xff0000 } },
    images: { coin: picture },
    role: 'status',
    letterSpacing: 1,
    outline: { width: 1, color: 0x111111 },
  });
  const pages = [
    { text: 'Locked', content: new hz.Widget({}, { width: 20, height: 20 }), enabled: false },
    {
      text: 'about',
      content: new hz.RichText(['a [b] ', { text: 'c', italic: true }], { name: 'about', fontSize: 9 }),
    },
    { text: 'Game', content: new Column([menu, level, story]) },
  ];
  return new hz.Tabs('Sections', pages, { name: 'tabs', selectedIndex: 2 });
}

function buildInventory(skin) {
  const coin = new Button('Coin', { name: 'coin' });
  coin.addComponent(new hz.Draggable(COIN, { data: { worth: 5 }, controls: ['KeyG'], cancelName: 'Back' }));
  const purse = new hz.ColorNode(0x884400, { name: 'purse', width: 40, height: 30 });
  purse.addComponent(new hz.DropTarget(COIN, { highlight: false, accessibleName: 'The purse' }));
  hz.setSemantics(purse, { role: 'img', name: 'Purse' });
  hz.setSemantics(coin, { description: 'Gold' });
  const grid = new hz.Grid([coin, purse], { columns: 2, cellWidth: 70, cellHeight: 40, rowGap: 1, align: 'center' });
  const lines = Array.from({ length: 8 }, (_, index) => new Caption(`Line ${index}`));
  const log = new hz.ScrollView(new Column(lines), { name: 'log', axis: 'both', height: 60 });
  log.addChild(new hz.ColorNode(0xff0000, { x: 5, width: 4, height: 4 }));
  return new hz.Panel([grid, log], { skin, align: 'start' });
}
