export const HELP = `Usage: npx hazel-web create <folder> [--from <source>]
       npx hazel-web edit [folder] [--port <n>] [--config <file>] [--no-open]
       npx hazel-web replay <file> [--frame <n>] [--picture <png>] [--no-verify]
                                   [--project <folder>] [--config <file>]

create writes a small game, with a dev server, a test and a build. The folder
may exist, and may be ".", but no file is ever overwritten.

  --from <source>  Where the game takes hazel-web from: a tarball made by
                   "npm pack", a git URL or a checkout. By default, from where
                   this command was installed.

edit opens the scene editor in the browser, on a project's files and classes.
The folder is "." by default.

  --port <n>       The port to listen on. By default each folder has its own.
  --config <file>  The project's config. By default, the folder's
                   hazel-web.config.ts, .js or .mjs.
  --no-open        Only print the editor's URL.

replay plays a recording on a project's game in Node, and prints a snapshot of
the last frame, or of the first frame that differs or throws.

  --frame <n>         Stop after this frame. The first is 1.
  --picture <png>     Also write the frame as a picture, drawn by a browser.
  --no-verify         Skip the checksums, for a game that has changed.
  --project <folder>  The project's folder, "." by default.
  --config <file>     The project's config, as for edit.

  It exits with 0 if the replay is the same as the recording, 1 for a mistake
  in the command or a file, 2 if the replay differs, and 3 if the game threw.

Other options:
  -h, --help       Show this text.
  -v, --version    Show the version.

Examples:
  npx hazel-web create my-game
  npx hazel-web create my-game --from ../hazel-web.tgz
  npx hazel-web create my-game --from git+https://example.com/hazel-web.git
  npx hazel-web edit my-game
  npx hazel-web replay bug.json --frame 120 --picture bug.png`;
