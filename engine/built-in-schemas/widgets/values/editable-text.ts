import { property } from '../../../schema/property.js';
import { type EditableText } from '../../../ui/text-field/editable-text.js';
import { hiddenName } from '../widget.js';

/** The properties that a `TextField` and a `TextArea` share. */
export const editableTextProperties = {
  accessibleName: hiddenName,
  placeholder: property.optional(property.text(''), {
    description: 'Shows while the field is empty. Unset, it is the accessible name.',
  }),
  maxLength: property.optional(property.number(20, { min: 1, integer: true }), {
    readOnly: true,
    description: 'The most characters that the user may enter.',
  }),
  inputMode: property.choice(['text', 'numeric', 'decimal', 'email', 'url', 'tel', 'search'], {
    readOnly: true,
    description: 'Which keyboard a phone offers.',
  }),
};

export const editableTextGetters = {
  maxLength: (field: EditableText) => field._fixedOptions.maxLength,
  inputMode: (field: EditableText) => field._fixedOptions.inputMode,
};
