// Lets the player select a run of cells, and looks it up in the table that the library made.
"use strict";
(() => {
  const element = (id) => document.getElementById(id);
  const data = JSON.parse(element("data").textContent);
  const grid = element("grid");
  const storageKey = `wordgames-${data.id}`;
  const items = [...element("list").children].map((item) => [item, item.textContent]);
  const claims = new Map();
  for (const [start, end, words] of data.selections) {
    claims.set(`${start},${end}`, words).set(`${end},${start}`, words);
  }

  let found = []; // [word, start, end], in the order found
  let anchor = null; // the first end of the selection being made
  let focused = grid.querySelector("td:not(.outside)");

  const place = (cell) => [cell.parentNode.rowIndex, cell.cellIndex];
  const isFound = (word) => found.some(([known]) => known === word);
  const letterCell = (node) => node?.closest?.("#grid td:not(.outside)");
  const cellAt = (event) => letterCell(document.elementFromPoint(event.clientX, event.clientY));

  function line([row1, column1], [row2, column2]) {
    const mark = document.createElementNS(element("marks").namespaceURI, "line");
    const ends = { x1: column1, y1: row1, x2: column2, y2: row2 };
    for (const [name, value] of Object.entries(ends)) mark.setAttribute(name, value + 0.5);
    return mark;
  }

  function show(news = "") {
    element("found").replaceChildren(...found.map(([word, start, end]) => {
      const mark = line(start, end);
      mark.style.stroke = `hsl(${(word * 137 + 45) % 360} 85% 62%)`;
      return mark;
    }));
    for (const [item, prompt] of items) {
      const word = Number(item.dataset.word);
      const text = document.createElement(isFound(word) ? "s" : "bdi");
      text.textContent = prompt;
      const answer = prompt === data.words[word] ? "" : ` ${data.words[word]}`;
      item.replaceChildren(text, isFound(word) ? `${answer} ✓` : "");
    }
    const count = data.needed.filter(isFound).length;
    const isComplete = count === data.needed.length;
    const score = data.found.replace("{}", `${count} / ${data.needed.length}`);
    element("status").textContent = `${isComplete ? data.complete : score} ${news}`.trim();
    element("message").textContent = isComplete ? data.message : "";
  }

  function showSelection(end) {
    element("selection").replaceChildren(...(anchor ? [line(place(anchor), place(end))] : []));
  }

  function setAnchor(cell) {
    anchor?.removeAttribute("aria-selected");
    anchor = cell;
    anchor?.setAttribute("aria-selected", "true");
    showSelection(cell);
  }

  function claim(start, end) {
    const word = claims.get(`${start},${end}`)?.find((candidate) => !isFound(candidate));
    if (word !== undefined) found.push([word, start, end]);
    return word;
  }

  function save() {
    try {
      localStorage.setItem(storageKey, JSON.stringify(found));
    } catch {
      // With storage off or full, the game goes on unsaved.
    }
  }

  // The first cell chosen is the anchor. The second ends the selection; the anchor again drops it.
  function choose(cell) {
    if (!anchor) return setAnchor(cell);
    const word = claim(place(anchor), place(cell));
    const wasDropped = cell === anchor;
    setAnchor(null);
    save();
    show(word !== undefined ? `· ${data.words[word]} ✓` : wasDropped ? "" : "· ✗");
  }

  function focus(cell) {
    focused.removeAttribute("tabindex");
    focused = cell;
    cell.tabIndex = 0;
  }

  let pressed = null;
  grid.addEventListener("pointerdown", (event) => {
    pressed = event.button === 0 ? cellAt(event) : null;
    if (pressed) focus(pressed);
  });
  document.addEventListener("pointermove", (event) => {
    const cell = cellAt(event);
    if (cell && pressed && cell !== pressed && anchor !== pressed) setAnchor(pressed);
    if (cell) showSelection(cell);
  });
  document.addEventListener("pointerup", (event) => {
    if (pressed) cellAt(event) ? choose(cellAt(event)) : setAnchor(null);
    pressed = null;
  });
  document.addEventListener("pointercancel", () => (pressed = null));

  const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  grid.addEventListener("keydown", (event) => {
    const step = steps[event.key];
    if (step) {
      // Cells outside a shape are walked over too, so that every part of it can be reached.
      const [row, column] = place(focused);
      focus(grid.rows[row + step[0]]?.cells[column + step[1]] ?? focused);
      focused.focus();
      showSelection(focused);
    } else if (event.key === "Enter" || event.key === " ") {
      if (letterCell(focused)) choose(focused);
    } else if (event.key === "Escape") {
      setAnchor(null);
    } else {
      return;
    }
    event.preventDefault();
  });

  element("restart").addEventListener("click", () => {
    found = [];
    setAnchor(null);
    save();
    show();
  });

  // A finger drags across a grid that fits the screen, and scrolls one that does not.
  new ResizeObserver(() => {
    const scroller = element("scroller");
    grid.classList.toggle("fits", scroller.scrollWidth <= scroller.clientWidth + 1);
  }).observe(element("scroller"));

  try {
    for (const [, start, end] of JSON.parse(localStorage.getItem(storageKey)) ?? []) claim(start, end);
  } catch {
    // Progress that cannot be read starts the game afresh.
  }
  focus(focused);
  show();
})();
