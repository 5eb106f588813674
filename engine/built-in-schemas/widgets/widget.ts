import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { Widget } from '../../ui/layout/widget.js';
import { drawableNodeSchema } from '../nodes/drawable.js';
import { nonNegative } from '../values/numbers.js';

const size = property.optional(nonNegative(200), { description: 'Unset, it follows the content or the layout.' });

/** The `accessibleName` of a widget that takes it first in its constructor. */
export const hiddenName = property.text('', { description: 'What a screen reader says, and what tests look for.' });

/** The schema of `Widget`. */
export const widgetSchema = defineSchema('Widget', Widget, {
  extends: drawableNodeSchema,
  properties: {
    width: size,
    height: size,
    enabled: property.boolean(true, { description: 'A disabled widget looks faint and cannot be operated.' }),
    accessibleName: property.optional(hiddenName, { description: 'What a screen reader says. Unset, it is the text.' }),
    autoFocus: property.boolean(false, { description: 'Takes focus whenever it appears.' }),
  },
  get: {
    width: (widget) => widget._layout.fixed.width,
    height: (widget) => widget._layout.fixed.height,
    accessibleName: (widget) => widget._givenName,
  },
  set: {
    width: (widget, width) => setLength(widget, 'width', width),
    height: (widget, height) => setLength(widget, 'height', height),
    accessibleName(widget, name) {
      // The setter tells the scene of the change, but it takes no undefined.
      widget.accessibleName = name ?? '';
      widget._givenName = name;
    },
  },
  preview: true,
});

function setLength(widget: Widget, side: 'width' | 'height', length: number | undefined): void {
  if (length === undefined) {
    delete widget._layout.fixed[side];
    widget.layOut();
  } else widget[side] = length;
}
