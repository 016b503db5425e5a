// The options that are told from others at run time. Written by write_options.py; run `make header` to refresh it.

// prettier-ignore
export const READ_OPTIONS = [
  "header",
  "column",
  "clueColumn",
  "sheet",
  "encoding",
  "separator",
  "language",
] as const;

// prettier-ignore
export const DRAW_OPTIONS = [
  "language",
  "tiles",
  "minLength",
  "maxLength",
  "blocklist",
  "noProperNames",
  "inOrder",
  "hints",
  "pick",
  "noRepeats",
  "difficulty",
] as const;
