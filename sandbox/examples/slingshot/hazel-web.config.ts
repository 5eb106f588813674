import type { EditorProject } from 'hazel-web/editor';

export default { designSize: { width: 800, height: 600 } } satisfies EditorProject;
