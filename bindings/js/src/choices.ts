// The values of arguments that are not options by name. The library does the checking.

export type Direction = "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw";
export type Format = "text" | "json" | "csv" | "svg" | "html" | "pdf" | "png" | "cover" | "ipuz";
