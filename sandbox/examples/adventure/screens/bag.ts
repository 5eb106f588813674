import { Button, Caption, Column, Dialog, focusedNode, Grid, Label, NineSlice, Row, Sprite, setTheme } from 'hazel-web';
import type { Game } from '../game.js';
import { canDrink } from '../progress.js';
import { ITEMS, type Item } from '../story/items.js';
import { closeOn } from './menus.js';
import { applySkin } from './screen.js';
import { OUTLINE, touchSizeOf } from './theme.js';

const SLOTS = 5;

/** The inventory: a row of slots, and a description of the one that is chosen. */
export class Bag extends Dialog {
  readonly #grid = new Grid([], { columns: SLOTS, gap: 2, autoFocus: true });
  readonly #about = new Caption('Your bag is empty.', { role: 'status', width: 150, height: 24 });
  readonly #drink = new Button('Drink a potion', { onClick: () => this.#drinkPotion() });
  readonly #items = new Map<unknown, Item>();

  constructor(private readonly game: Game) {
    const content = new Column([], { align: 'center' });
    super({ title: 'Bag', content, pausesBelow: true });
    const close = new Button('Close', { onClick: () => this.close() });
    for (const part of [this.#grid, this.#about, new Row([this.#drink, close])]) content.addChild(part);
    applySkin(game, closeOn(this, 'bag'));

    // The slots are buttons with another skin.
    const [normal, checked] = ['slot', 'slot-selected'].map((name) => new NineSlice(...game.assets.ui.nineSlice(name)));
    setTheme(this.#grid, { ...game.theme, skins: { ...game.theme.skins, button: normal, primaryButton: checked } });
    this.#grid.cellWidth = this.#grid.cellHeight = Math.max(26, touchSizeOf(game));
    this.#fill();
  }

  override onUpdate(): void {
    if (this.game.device !== 'screen') this.#describe(focusedNode(this.game));
  }

  #fill(): void {
    const { progress, assets } = this.game;
    const items = Object.values(ITEMS).filter((item) => item.count(progress) > 0);
    this.#grid.removeAllChildren();
    this.#items.clear();
    for (const item of items) {
      const count = item.count(progress);
      const slot: Button = new Button('', {
        accessibleName: `${item.name}, ${count}`,
        onClick: () => this.#describe(slot),
      });
      slot.addChild(new Sprite(assets.sprites.get(item.frame)));
      if (count > 1)
        slot.addChild(
          new Label(String(count), { font: assets.font, outline: OUTLINE, x: 11, y: -12, anchorX: 1, anchorY: 0 }),
        );
      this.#items.set(this.#grid.addChild(slot), item);
    }
    for (let index = items.length; index === 0 || index % SLOTS > 0; index++)
      this.#grid.addChild(new Button('', { accessibleName: 'Empty', enabled: false }));
    this.#drink.enabled = canDrink(progress);
    this.#describe(this.#grid.children[0]);
  }

  #describe(chosen: unknown): void {
    const item = this.#items.get(chosen);
    if (!item) return;
    this.#about.text = `${item.name}\n${item.about}`;
    for (const slot of this.#grid.children) if (slot instanceof Button) slot.primary = slot === chosen;
  }

  #drinkPotion(): void {
    this.game.drink();
    this.close();
  }
}
