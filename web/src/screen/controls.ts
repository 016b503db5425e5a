// The control for a field: a line of text, a menu, a tick box, a row of buttons or a file.

import { setFile } from "../edits.js";
import { type Choice, type Field, optionOf } from "../fields.js";
import { button, create } from "./dom.js";
import { chooseFile, FONT_FILES, IMAGE_FILES } from "./files.js";

export interface Control {
  node: HTMLElement;
  /** A file's value is its name. */
  show(value: string, choices: Choice[]): void;
}

type Setter = (value: string) => void;

function labelled(field: Field, input: HTMLElement, isWide = field.isWide): HTMLElement {
  return create("label", { className: isWide ? "wide" : "" }, field.label, input);
}

function text(field: Field, set: Setter): Control {
  const { name, usual: placeholder = "" } = field;
  const inputMode = field.control === "number" ? "numeric" : "text";
  const input =
    field.control === "lines"
      ? create("textarea", { name, placeholder, dir: "auto", rows: 3 })
      : create("input", { name, placeholder, dir: "auto", inputMode });
  input.oninput = () => set(input.value);
  return {
    node: labelled(field, input, field.isWide || field.control === "lines"),
    show: (value) => input.value !== value && (input.value = value),
  };
}

/** It gains any choice that it lacks, as a link may have. */
function menu(field: Field, set: Setter): Control {
  const select = create("select", { name: field.name });
  select.oninput = () => set(select.value);
  const show: Control["show"] = (value, choices) => {
    const all: Choice[] = field.usual ? [["", field.usual], ...choices] : [...choices];
    if (value && !all.some(([known]) => known === value)) all.push([value, value]);
    select.replaceChildren(...all.map(([it, label]) => new Option(label, it, false, it === value)));
  };
  return { node: labelled(field, select), show };
}

function tick(field: Field, set: Setter): Control {
  const input = create("input", { type: "checkbox", name: field.name });
  input.oninput = () => set(input.checked ? "on" : "");
  return {
    node: create("label", { className: "tick" }, input, field.label),
    show: (value) => (input.checked = value !== ""),
  };
}

/** Tick boxes, whose value is those that are ticked with commas between, or else radio buttons. */
function group(field: Field, set: Setter): Control {
  const type = field.control === "ticks" ? "checkbox" : "radio";
  const choices: Choice[] = [
    ...(field.usual ? [["", field.usual] as Choice] : []),
    ...(field.choices ?? []),
  ];
  const inputs = choices.map(([value]) => create("input", { type, name: field.name, value }));
  const labels = choices.map(([value, label], nth) => {
    const item = create("label", { title: label }, inputs[nth] ?? "", create("span", {}, label));
    item.dataset.value = value;
    return item;
  });
  const row = create("div", { className: field.control }, ...labels);
  row.oninput = () =>
    set(
      inputs
        .filter((it) => it.checked)
        .map((it) => it.value)
        .join(","),
    );
  return {
    node: create("fieldset", { className: "wide" }, create("legend", {}, field.label), row),
    show: (value) => inputs.forEach((it) => (it.checked = value.split(",").includes(it.value))),
  };
}

export function chooseFor(field: Field): void {
  chooseFile(
    (file) => setFile(field.name, file),
    field.control === "font" ? FONT_FILES : IMAGE_FILES,
  );
}

function file(field: Field): Control {
  const node = button("", () => undefined);
  const show = (name: string) => {
    node.textContent = name ? `Remove ${name}` : `${field.label}…`;
    node.onclick = () => (name ? setFile(field.name, undefined) : chooseFor(field));
  };
  return { node, show };
}

export function control(field: Field, set: Setter): Control {
  switch (field.control) {
    case "font":
    case "image":
      return file(field);
    case "ticks":
    case "buttons":
    case "swatches":
      return group(field, set);
    case "tick":
      return tick(field, set);
    default:
      if (field.choices) return menu(field, set);
      return optionOf(field)?.isSwitch ? tick(field, set) : text(field, set);
  }
}
