// Hands the options of a page to the library.

import * as abi from "./abi.js";
import type { Format } from "./choices.js";
import { InvalidArgumentError } from "./errors.js";
import type { LayoutOptions } from "./options.js";
import { prepared } from "./pointer.js";
import { Constants, setOptions } from "./values.js";

export const FORMATS = new Constants<Format>("WS_FORMAT_", "format");

export function newLayout({ wording, ...byName }: LayoutOptions): abi.WsLayout {
  if (byName.paper && byName.trim) {
    throw new InvalidArgumentError("paper and trim are one option; give one of them", {
      code: "options-clash",
    });
  }
  return prepared(abi.ws_layout_new(), (layout) => {
    for (const [phrase, text] of Object.entries(wording ?? {})) {
      abi.ws_layout_set_wording(layout, phrase, text);
    }
    // A switch that is off overrides one that a saved puzzle has on.
    const entries = Object.entries(byName).map(([name, value]) => [
      name,
      value === false ? "false" : value,
    ]);
    setOptions(
      Object.fromEntries(entries) as object,
      (name, value) => abi.ws_layout_set_option(layout, name, value),
      (name, bytes) => abi.ws_layout_set_option_bytes(layout, name, bytes, bytes.length),
    );
  });
}
