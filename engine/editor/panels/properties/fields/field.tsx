import type { JSX } from 'preact';
import { expectedOf } from '../../../../schema/check-value.js';
import { hasShape } from '../../../../schema/stored-values.js';
import { ObjectField, OneOfField, SwitchedField } from './alternative-fields.js';
import type { FieldProps } from './field-props.js';
import { AssetField, ReferenceField } from './link-fields.js';
import { ListField } from './list-field.js';
import { NumberField } from './number-field.js';
import { BooleanField, ChoiceField, ColorField, JsonField, TextField } from './plain-fields.js';
import { RecordField } from './record-field.js';

/** The kinds whose own controls cannot show "unset". Where they are optional, they get a checkbox. */
const SWITCHED_KINDS = ['color', 'list', 'record'];

/** The editor of one property, for one item or several. A value of the wrong shape is shown as JSON. */
export function Field(props: FieldProps): JSX.Element {
  const { property, values, isOptional } = props;
  if (values.some((value) => value !== undefined && !(isOptional && value === null) && !hasShape(property, value)))
    return <JsonField {...props} fault={`Must be ${expectedOf(property)}.`} />;
  if (isOptional && SWITCHED_KINDS.includes(property.kind)) return <SwitchedField {...props} />;
  switch (property.kind) {
    case 'number':
      return <NumberField {...props} property={property} />;
    case 'boolean':
      return <BooleanField {...props} />;
    case 'text':
      return <TextField {...props} property={property} />;
    case 'color':
      return <ColorField {...props} />;
    case 'choice':
      return <ChoiceField {...props} property={property} />;
    case 'json':
      return <JsonField {...props} />;
    case 'optional':
      return <Field {...props} property={property.of} isOptional />;
    case 'converted':
      return <Field {...props} property={property.of} />;
    case 'list':
      return <ListField {...props} property={property} />;
    case 'record':
      return <RecordField {...props} property={property} />;
    case 'oneOf':
      return <OneOfField {...props} property={property} />;
    case 'reference':
      return <ReferenceField {...props} kind={property.class} />;
    case 'asset':
      return <AssetField {...props} property={property} />;
    case 'object':
    case 'filter':
      return <ObjectField {...props} />;
  }
}
