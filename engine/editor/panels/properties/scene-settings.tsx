import type { JSX } from 'preact';
import { SETTINGS_ID } from '../../../scene-files/parsed-file.js';
import type { Item } from '../../../scene-files/scene-data.js';
import { settingsSchema } from '../../../scene-files/settings-schema.js';
import type { PropertyOfKind } from '../../../schema/decode.js';
import { isJsonList, isJsonObject, isSameJson, type JsonObject } from '../../../schema/json.js';
import { withMembers } from '../../../schema/stored-values.js';
import { itemOf } from '../../model/queries.js';
import { designFrameOf } from '../../viewport/design-frame.js';
import type { DocumentHost } from './field-host.js';
import type { MembersProps } from './fields/members.js';
import { memberOf } from './fields/values.js';
import { membersOfItems } from './item-members.js';
import { Section } from './section.js';

const VIEW = (settingsSchema.properties.views as PropertyOfKind<'list'>).of as PropertyOfKind<'record'>;
const CAMERA_KEYS = ['x', 'y', 'zoom', 'rotation', 'bounds', 'background'];

/** What the panel shows while no node is selected. */
export function SceneSettings({ host }: { host: DocumentHost }): JSX.Element {
  const members = membersOfItems(host, [itemOf(host.document, SETTINGS_ID) as Item], settingsSchema);
  const camera = cameraMembersOf(host, members);
  return (
    <>
      <Section title="Scene settings" members={{ ...members, keys: members.keys.filter((key) => key !== 'views') }} />
      {camera && <Section title="Camera" members={camera} />}
      <Section title="All views" members={{ ...members, keys: ['views'] }} startsFolded={camera !== undefined} />
      <p class="hz-empty">Select a node to see its properties.</p>
    </>
  );
}

/** Undefined if the file holds something else than a list of records. */
function viewsOf({ views = [] }: JsonObject): readonly JsonObject[] | undefined {
  if (!isJsonList(views) || !views.every(isJsonObject)) return undefined;
  return views.length > 0 ? views : [VIEW.default as JsonObject];
}

/** Edits the first view. Every scene has one, but a file holds it only once it has been changed. */
function cameraMembersOf({ document, editor }: DocumentHost, settings: MembersProps): MembersProps | undefined {
  const { properties } = VIEW;
  const shown = viewsOf(settings.records[0])?.[0];
  if (!shown) return undefined;
  const { size } = designFrameOf(document, editor.designSize);
  return {
    properties,
    keys: CAMERA_KEYS,
    records: [shown],
    markOf: (key) => (isSameJson(memberOf(properties, shown, key), properties[key].default) ? undefined : 'changed'),
    liveValuesOf: (key) => [{ x: size.width / 2, y: size.height / 2 }[key]],
    change: (label, update) =>
      settings.change(label, (record) => {
        const [first, ...others] = viewsOf(record) ?? [shown];
        const views = [withMembers(properties, first, update(first, 0), true), ...others];
        return { views: isSameJson(views, [VIEW.default as JsonObject]) ? undefined : views };
      }),
  };
}
