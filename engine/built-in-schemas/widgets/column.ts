import { defineSchema } from '../../schema/define-schema.js';
import { Column } from '../../ui/layout/layouts.js';
import { layoutProperties, POSITION } from './values/layout-properties.js';
import { widgetSchema } from './widget.js';

/** The schema of `Column`. */
export const columnSchema = defineSchema('Column', Column, {
  extends: widgetSchema,
  properties: layoutProperties,
  drives: () => POSITION,
  preview: true,
});
