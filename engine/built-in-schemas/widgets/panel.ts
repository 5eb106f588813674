import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { Panel } from '../../ui/widgets/panel.js';
import { columnSchema } from './column.js';
import { nineSliceProperty } from './values/pictures.js';

/** The schema of `Panel`. */
export const panelSchema = defineSchema('Panel', Panel, {
  extends: columnSchema,
  properties: {
    skin: property.optional(nineSliceProperty, { readOnly: true, description: "Replaces the theme's background." }),
  },
  get: { skin: (panel) => panel._ownSkin },
  create: ({ skin }, context) => new context.class([], { skin }),
  preview: true,
});
