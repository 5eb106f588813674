/**
 * A `ProjectFiles` over texts by their paths. Beyond that interface, `texts` is the Map of the files, `change` writes
 * or deletes one as another program would, and `notify` sends any notice. Pictures are fetched from under `url`.
 */
export function memoryFiles(initial = {}, { url = 'file:///no-such-folder/project/', id = 'test' } = {}) {
  const texts = new Map(Object.entries(initial));
  const listeners = new Set();
  const versionOf = (path) => (texts.has(path) ? hashOf(texts.get(path)) : undefined);
  const notify = (notice) => {
    for (const listener of listeners) listener(notice);
  };
  return {
    url,
    id,
    texts,
    notify,
    list: async () => [...texts.keys()].sort(),
    read: async (path) => (texts.has(path) ? { text: texts.get(path), version: versionOf(path) } : undefined),
    async write(path, text, expected) {
      if (versionOf(path) !== expected) return undefined;
      texts.set(path, text);
      return versionOf(path);
    },
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    change(path, text) {
      if (text === undefined) texts.delete(path);
      else texts.set(path, text);
      notify({ type: 'files', paths: [path] });
    },
  };
}

function hashOf(text) {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return `${text.length}-${hash}`;
}
