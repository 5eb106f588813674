export default ({ mode }) => ({ ssr: { noExternal: mode === 'bundled' ? ['hazel-web'] : [] } });
