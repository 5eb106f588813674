import type { VNode } from 'preact';
import type { EditorParts } from '../../editor.js';

export const HierarchyPanel = (_props: { editor: EditorParts }): VNode => <div class="hz-toolbar" />;
