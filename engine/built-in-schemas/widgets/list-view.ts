import { SceneNode } from '../../scene/graph/scene-node.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { ListView } from '../../ui/widgets/list-view.js';
import { nonNegative, positive } from '../values/numbers.js';
import { layoutProperties } from './values/layout-properties.js';
import { widgetSchema } from './widget.js';

const USUAL_ROW_SIZE = 48;

const BLANK_ROWS = { createRow: (): SceneNode => new SceneNode(), bindRow(): void {} };

/**
 * The schema of `ListView`. The rows are blank until `setRowCallbacks`, unless a subclass passes callbacks of its own
 * to the constructor.
 */
export const listViewSchema = defineSchema('ListView', ListView<SceneNode>, {
  extends: widgetSchema,
  properties: {
    axis: property.choice(['y', 'x'], { readOnly: true }),
    count: nonNegative(0, { integer: true, description: 'How many items there are. Code makes their rows.' }),
    rowSize: positive(USUAL_ROW_SIZE, { description: "Each row's length along the list." }),
    gap: layoutProperties.gap,
  },
  get: {
    axis: (list) => list._scrollAxis,
    // A function is a callback, which is not saved.
    rowSize: ({ rowSize }) => (typeof rowSize === 'number' ? rowSize : USUAL_ROW_SIZE),
  },
  create: ({ axis, rowSize }, context) => new context.class({ axis, rowSize, ...BLANK_ROWS }),
  preview: true,
});
