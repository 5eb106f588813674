import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { Button } from '../../ui/widgets/button.js';
import { buttonRoleOf, setButtonRole } from './values/button-role.js';
import { widgetSchema } from './widget.js';

/** The schema of `Button`. */
export const buttonSchema = defineSchema('Button', Button, {
  extends: widgetSchema,
  properties: {
    text: property.text(''),
    primary: property.boolean(false, { description: 'Gives the button the accent colour.' }),
    role: property.optional(property.choice(['button', 'menuitem']), {
      description: 'Unset, it is a menuitem in a Menu, and a button elsewhere.',
    }),
  },
  get: { role: buttonRoleOf },
  set: { role: setButtonRole },
  create: ({ text }, context) => new context.class(text),
  preview: true,
});
