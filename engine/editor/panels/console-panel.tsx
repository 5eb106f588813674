import type { VNode } from 'preact';
import type { EditorParts } from '../editor.js';

export const ConsolePanel = (_props: { editor: EditorParts }): VNode => <div class="hz-toolbar" />;
