// Finding and making elements. Users' text only ever becomes text.

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(label: string, onclick: () => void, ariaLabel?: string): HTMLButtonElement {
  return create("button", { type: "button", onclick, ariaLabel }, label);
}

/** Shows `picture` in `image`, and lets go of the one before it. */
export function setPicture(image: HTMLImageElement, picture: Blob): void {
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(picture);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
