type ShaderTexts = Record<string, string>;

/** The text of each shader file as the page last saw it, by the file's path. */
const shaderTexts: ShaderTexts = {};

/** esbuild's URLs start from the page, so the editor's `<base>` must not apply. */
const download = async (url: string): Promise<ShaderTexts> =>
  (await fetch(new URL(url, location.href), { cache: 'no-store' })).json() as Promise<ShaderTexts>;

/** Under `npm start`, every `.glsl` import reads the result of this function, which later edits keep up to date. */
export async function fetchShaders(url: string): Promise<ShaderTexts> {
  return Object.assign(shaderTexts, await download(url));
}

/** Swaps an edited shader into the running page, and calls `reload` for any other edit. */
export function watchForEdits(reload: () => void, onShaderEdit: (before: string, after: string) => void): void {
  const onChange = async ({ data }: MessageEvent<string>): Promise<void> => {
    const { added, removed, updated } = JSON.parse(data) as Record<string, string[]>;
    const paths = [...added, ...removed, ...updated].filter((path) => !path.endsWith('.map'));
    if (!paths.every((path) => path.endsWith('/shaders.json'))) return reload();
    for (const [path, after] of paths.length > 0 ? Object.entries(await download(paths[0])) : []) {
      const before = shaderTexts[path] ?? after;
      shaderTexts[path] = after;
      if (before !== after) onShaderEdit(before, after);
    }
  };
  new EventSource('/esbuild').addEventListener('change', (event) => void onChange(event));
}
