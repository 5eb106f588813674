import type { VNode } from 'preact';
import type { EditorParts } from '../../editor.js';

export const AssetsPanel = (_props: { editor: EditorParts }): VNode => <div class="hz-toolbar" />;
