import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Component } from '../../../scene/graph/component.js';
import type { ExpandedNode, Item } from '../../../scene-files/scene-data.js';
import { defineSchema } from '../../../schema/define-schema.js';
import { wordsOf } from '../../../schema/node-sections.js';
import { isBuiltIn } from '../../core/built-in-kinds.js';
import type { EditorParts } from '../../editor.js';
import { isInner } from '../../model/queries.js';
import { Icon } from '../icons.js';
import type { DocumentHost } from './field-host.js';
import { Checkbox } from './fields/controls.js';
import type { Option } from './fields/field-props.js';
import { PickerButton } from './fields/picker-button.js';
import { SmallButton } from './fields/row.js';
import { memberOf } from './fields/values.js';
import { membersOfItems } from './item-members.js';
import { Editable, Section } from './section.js';
import { sharedComponentsOf } from './shared-properties.js';

/** What is known of a component of an unknown type. */
const anyComponent = defineSchema('Component', Component);

/** The components that all the selected nodes have, and the button that adds one to each. */
export function Components({ host, nodes }: { host: DocumentHost; nodes: readonly ExpandedNode[] }): JSX.Element {
  const shared = sharedComponentsOf(nodes);
  const ids = nodes.map(({ id }) => id);
  const list = useRef<HTMLDivElement>(null);
  const add = (type: string): void => {
    host.editor.commands.execute('addComponent', { ids, type });
    requestAnimationFrame(() => list.current?.lastElementChild?.scrollIntoView({ block: 'nearest' }));
  };
  return (
    <>
      <div ref={list}>
        {shared.map((items) => (
          <ComponentSection key={items[0].id} host={host} items={items} />
        ))}
      </div>
      {nodes.some(({ components }) => components.length > shared.length) && (
        <p class="hz-empty">Components that only some of the nodes have are not shown.</p>
      )}
      {ids.some(isInner) ? (
        <p class="hz-empty">To add a component to a part of a prefab, open the prefab or unpack it.</p>
      ) : (
        <Editable class="hz-add-component">
          <PickerButton label="Add component" options={() => componentOptions(host.editor)} choose={add}>
            <Icon name="add" />
            Add component
          </PickerButton>
        </Editable>
      )}
    </>
  );
}

function ComponentSection({ host, items }: { host: DocumentHost; items: readonly Item[] }): JSX.Element {
  const { commands, viewport } = host.editor;
  const members = membersOfItems(host, items, anyComponent);
  const [ids, title] = [items.map(({ id }) => id), wordsOf(items[0].type)];
  const enabled = members.records.map((record) => memberOf(members.properties, record, 'enabled'));
  const hasSwitch = enabled.every((value) => typeof value === 'boolean');
  const remove = ({ currentTarget }: Event): void => {
    (currentTarget as Element)
      .closest('.hz-properties')
      ?.querySelector<HTMLElement>('.hz-add-component button')
      ?.focus();
    commands.execute('removeComponents', ids);
  };
  const controls = (
    <>
      {hasSwitch && (
        <Checkbox
          label={`${title} enabled`}
          values={enabled}
          set={(isOn) => members.change(`${isOn ? 'Enable' : 'Disable'} ${title}`, () => ({ enabled: isOn }))}
        />
      )}
      <SmallButton icon="trash" label={`Remove ${title}`} isIdle={ids.some(isInner)} onClick={remove} />
    </>
  );
  return (
    <Section
      {...{ title, controls }}
      members={{
        ...members,
        keys: members.keys.filter((key) => key !== 'persistent' && !(hasSwitch && key === 'enabled')),
      }}
      problems={ids.flatMap((id) => viewport.problems.get(id) ?? [])}
    />
  );
}

/** The project's own come first. */
function componentOptions({ schemas }: EditorParts): Option<string>[] {
  const options = [...schemas.byType.values()]
    .filter(({ role }) => role === 'component')
    .map((schema) => ({
      label: wordsOf(schema.type),
      keywords: schema.type,
      group: isBuiltIn(schema) ? 'Built in' : 'Project',
      value: schema.type,
    }));
  return options.sort((a, b) => b.group.localeCompare(a.group) || a.label.localeCompare(b.label));
}
