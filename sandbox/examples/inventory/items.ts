import { type Color, type Graphics } from 'hazel-web';

export type Kind = 'Weapon' | 'Shield' | 'Ring' | 'Potion';

export interface Item {
  readonly name: string;
  readonly kind: Kind;
  readonly power: number;
  readonly color: Color;
}

export const ITEMS: readonly Item[] = [
  { name: 'Iron sword', kind: 'Weapon', power: 4, color: 0xc5cedd },
  { name: 'Healing potion', kind: 'Potion', power: 2, color: 0xff6b7a },
  { name: 'Oak shield', kind: 'Shield', power: 3, color: 0xc08a55 },
  { name: 'Ruby ring', kind: 'Ring', power: 5, color: 0xff6b7a },
  { name: 'Frost blade', kind: 'Weapon', power: 7, color: 0x73d0ff },
  { name: 'Mana potion', kind: 'Potion', power: 1, color: 0x59a2ff },
  { name: 'Jade ring', kind: 'Ring', power: 3, color: 0x8ee08a },
  { name: 'Royal shield', kind: 'Shield', power: 8, color: 0xb48cff },
  { name: 'Ember sword', kind: 'Weapon', power: 9, color: 0xff9447 },
];

const GOLD = 0xffd173;

/** Draws an item about 56 units across, around (0, 0). */
export function drawItem(graphics: Graphics, { kind, color }: Pick<Item, 'kind' | 'color'>, opacity = 1): void {
  const trim = opacity < 1 ? color : GOLD;
  if (kind === 'Weapon') {
    graphics.drawLine(-10, -10, 22, 22, 9, color, opacity, 'round');
    graphics.drawLine(-22, -22, -15, -15, 6, trim, opacity, 'round');
    graphics.drawLine(-20, -4, -4, -20, 6, trim, opacity, 'round');
  } else if (kind === 'Shield') {
    graphics.drawCircle(0, 0, 21, color, opacity);
    graphics.drawRect(0, 0, 52, 52, trim, { cornerRadius: 26, thickness: 4, opacity });
    graphics.drawCircle(0, 0, 6, trim, opacity);
  } else if (kind === 'Ring') {
    graphics.drawRect(0, -7, 36, 36, trim, { cornerRadius: 18, thickness: 6, opacity });
    graphics.drawCircle(0, 17, 9, color, opacity);
  } else {
    graphics.drawRect(0, 14, 13, 16, 0xdfe7f5, { opacity });
    graphics.drawRect(0, 24, 19, 7, trim, { cornerRadius: 3, opacity });
    graphics.drawCircle(0, -8, 19, color, opacity);
  }
}
