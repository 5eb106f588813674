import { defineSchema } from '../../schema/define-schema.js';
import { Button } from '../../ui/widgets/button.js';
import { Menu } from '../../ui/widgets/menu.js';
import { columnSchema } from './column.js';
import { makeMenuItem } from './values/button-role.js';
import { hiddenName } from './widget.js';

/** The schema of `Menu`. */
export const menuSchema = defineSchema('Menu', Menu, {
  extends: columnSchema,
  properties: { accessibleName: hiddenName },
  defaults: { autoFocus: true },
  create({ accessibleName }, context) {
    for (const child of context.children()) if (child instanceof Button) makeMenuItem(child);
    return new context.class(accessibleName, []);
  },
  preview: true,
});
