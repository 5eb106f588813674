// Fields for values that name something else: a node, a component or a file.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { schemaOfLink } from '../../../../schema/asset-links.js';
import { expectedOf } from '../../../../schema/check-value.js';
import { type AssetLink, isAssetLink, isReference } from '../../../../schema/json.js';
import type { ClassOf } from '../../../../schema/property-types.js';
import { messageOf } from '../../../../schema/value-error.js';
import { fileNameOf } from '../../../workspace/project-paths.js';
import { ASSET_DRAG_TYPE } from '../../asset-drag.js';
import { NODE_DRAG_TYPE, readNodeDrag } from '../../node-drag.js';
import { DropZone } from './drop-zone.js';
import { type FieldProps, type Option, useHost } from './field-props.js';
import { PickerButton } from './picker-button.js';
import { NestedMembers } from './record-field.js';
import { Row, SmallButton } from './row.js';
import { commonOf, isMixed } from './values.js';

export function ReferenceField({
  label,
  kind,
  values,
  change,
  row,
}: FieldProps & { readonly kind: ClassOf<object> }): JSX.Element {
  const host = useHost();
  const common = commonOf(values);
  const name = isReference(common) ? host.nameOf(common.$ref) : isMixed(values) ? 'Mixed' : 'None';
  const text = name ?? `Missing: ${JSON.stringify(common)}`;
  const options = (): Option<string | null>[] => [{ label: 'None', value: null }, ...host.targetsOf(kind)];
  const take = (data: DataTransfer): void => {
    const [target] = host.targetsOf(kind, readNodeDrag(data));
    if (target) change(() => ({ $ref: target.value }));
    else host.warn(`${label} takes a ${kind.name}, which that node neither is nor has.`);
  };
  return (
    <Row label={label} row={row}>
      <DropZone type={NODE_DRAG_TYPE} take={take}>
        <PickerButton
          class={`hz-link ${isReference(common) ? '' : 'hz-unset'} ${name === undefined ? 'hz-faulty' : ''}`}
          name={`${label}: ${text}`}
          {...{ label, options }}
          choose={(id) => change(() => (id === null ? null : { $ref: id }))}
        >
          <span>{text}</span>
        </PickerButton>
      </DropZone>
    </Row>
  );
}

export function AssetField(props: FieldProps<'asset'>): JSX.Element {
  const { label, property, values, change, isOptional, row } = props;
  const { assets, schemas } = useHost();
  const [showsOptions, setShowsOptions] = useState(false);
  const [refusal, setRefusal] = useState<string | undefined>(undefined);
  const links = values.filter(isAssetLink);
  const link = commonOf(values.map((value) => (isAssetLink(value) ? [value.address, value.frame ?? null] : value)))
    ? links[0]
    : undefined;
  const text = link ? nameOf(link) : isMixed(values) ? 'Mixed' : isOptional ? 'None' : 'Choose…';
  const schema = schemas.assets.get(commonOf(values.map((value) => (isAssetLink(value) ? value.$asset : ''))) ?? '');
  const hasOptions = schema && Object.keys(schema.options).length > 0;

  const set = (chosen: AssetLink | null): void => {
    setRefusal(undefined);
    change(() => chosen);
  };
  const options = async (): Promise<Option<() => AssetLink | null>[]> => [
    ...(isOptional ? [{ label: 'None', value: () => null }] : []),
    ...(await assets.optionsFor(property)),
  ];
  const take = (data: DataTransfer): void => {
    const dropped = assets.linkOfDrop(data, property);
    if (dropped) set(dropped);
    else setRefusal(`Must be ${expectedOf(property)}${property.takesFrames ? ', or one frame of it' : ''}.`);
  };
  const changeOptions: FieldProps['change'] = (update) =>
    change((value, index) => {
      const next = update(value, index);
      if (isAssetLink(next)) assets.rememberOptions(next);
      return next;
    });

  let fault = refusal;
  try {
    if (link) schemaOfLink(link, property, schemas);
  } catch (error) {
    fault = `It ${messageOf(error)}`;
  }
  const body = schema && showsOptions && (
    <NestedMembers properties={schema.options} values={values} change={changeOptions} hidden={LINK_KEYS} />
  );
  return (
    <Row label={label} row={row} body={body}>
      <DropZone type={ASSET_DRAG_TYPE} take={take}>
        <PickerButton
          class={`hz-link ${link ? '' : 'hz-unset'} ${values.includes(undefined) ? 'hz-faulty' : ''}`}
          name={`${label}: ${text}`}
          title={link?.address}
          {...{ label, options }}
          choose={(make) => set(make())}
        >
          {link && assets.pictureOf(link)}
          <span>{text}</span>
        </PickerButton>
        {hasOptions && (
          <SmallButton
            icon="more"
            label={`${label} options`}
            isExpanded={showsOptions}
            onClick={() => setShowsOptions(!showsOptions)}
          />
        )}
      </DropZone>
      {fault && (
        <div class="hz-field-error" role="alert">
          {fault}
        </div>
      )}
    </Row>
  );
}

const LINK_KEYS = ['$asset', 'address', 'frame'];

const nameOf = ({ address, frame }: AssetLink): string => (typeof frame === 'string' ? frame : fileNameOf(address));
