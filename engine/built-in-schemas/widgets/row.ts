import { defineSchema } from '../../schema/define-schema.js';
import { Row } from '../../ui/layout/layouts.js';
import { layoutProperties, POSITION } from './values/layout-properties.js';
import { widgetSchema } from './widget.js';

/** The schema of `Row`. */
export const rowSchema = defineSchema('Row', Row, {
  extends: widgetSchema,
  properties: layoutProperties,
  defaults: { align: 'center' },
  drives: () => POSITION,
  preview: true,
});
