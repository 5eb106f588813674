/** The text of each shader file as the page last saw it, by path on the server. */
const shaderTexts = new Map<string, string>();

const pathOf = (url: string): string => new URL(url, location.href).pathname;

/** Under `npm start`, every `.glsl` import goes through this function. */
export async function fetchShader(url: string): Promise<string> {
  const text = await (await fetch(pathOf(url), { cache: 'no-store' })).text();
  shaderTexts.set(pathOf(url), text);
  return text;
}

/** Swaps an edited shader into the running page, and calls `reload` for any other edit. */
export function watchForEdits(reload: () => void, onShaderEdit: (before: string, after: string) => void): void {
  const onChange = async ({ data }: MessageEvent<string>): Promise<void> => {
    const { added, removed, updated } = JSON.parse(data) as Record<string, string[]>;
    const paths = [...added, ...removed, ...updated].filter((path) => !path.endsWith('.map'));
    if (!paths.every((path) => path.endsWith('.glsl'))) return reload();
    for (const path of paths) {
      const before = shaderTexts.get(pathOf(path));
      if (before !== undefined) onShaderEdit(before, await fetchShader(path));
    }
  };
  new EventSource('/esbuild').addEventListener('change', (event) => void onChange(event));
}
