import { property } from '../../../schema/property.js';
import { ValueError } from '../../../schema/value-error.js';
import { DragType } from '../../../ui/drag/drag.js';

const name = property.text('item', {
  readOnly: true,
  description: 'A target takes the drags whose type has its name.',
});

/** Drag types are compared by identity, so a name stands only for the type that `DragType.named` gives. */
export const dragTypeProperty = property.converted(name, {
  fromStored: (stored) => DragType.named(stored),
  toStored(type) {
    if (type === DragType.named(type.name)) return type.name;
    throw new ValueError(`is a DragType that no file can name. Create it with DragType.named('${type.name}').`);
  },
});
