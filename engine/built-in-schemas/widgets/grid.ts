import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { Grid } from '../../ui/layout/grid.js';
import { nonNegative, positive } from '../values/numbers.js';
import { withOptions } from '../values/with-options.js';
import { layoutProperties, POSITION } from './values/layout-properties.js';
import { widgetSchema } from './widget.js';

/** The schema of `Grid`. */
export const gridSchema = defineSchema('Grid', Grid, {
  extends: widgetSchema,
  properties: {
    columns: property.optional(property.number(3, { min: 1, integer: true, slider: [1, 12] }), {
      description: 'Unset, there are as many as fit the width.',
    }),
    cellWidth: property.optional(positive(64), { description: "Unset, it is the widest child's." }),
    cellHeight: property.optional(positive(64), { description: "Unset, it is the tallest child's." }),
    gap: layoutProperties.gap,
    rowGap: withOptions(layoutProperties.gap, { description: 'The space between rows. Unset, it is the gap.' }),
    padding: nonNegative(0, { slider: [0, 64], description: 'The space around the cells.' }),
    align: withOptions(layoutProperties.align, { description: 'Where a child lies in its cell.' }),
    justify: withOptions(layoutProperties.justify, { description: 'Where the columns lie if they have a cellWidth.' }),
  },
  drives: () => POSITION,
  preview: true,
});
