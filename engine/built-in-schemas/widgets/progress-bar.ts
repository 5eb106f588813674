import { defineSchema } from '../../schema/define-schema.js';
import { ProgressBar } from '../../ui/widgets/progress-bar.js';
import { fraction } from '../values/numbers.js';
import { hiddenName, widgetSchema } from './widget.js';

/** The schema of `ProgressBar`. */
export const progressBarSchema = defineSchema('ProgressBar', ProgressBar, {
  extends: widgetSchema,
  properties: { accessibleName: hiddenName, value: fraction(0) },
  create: ({ accessibleName }, context) => new context.class(accessibleName),
  preview: true,
});
