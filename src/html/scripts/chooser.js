// Starts a puzzle, and changes to another where the page holds a class set, a pack or a book.

/** @typedef {Tables & (FindingTables | TypingTables | PairingTables | MarkingTables)} AnyTables */

/** @type {(tables: AnyTables, signal: AbortSignal) => void} */
function startGame(tables, signal) {
  if (tables.game === "finding") new Finding(tables, signal);
  else if (tables.game === "typing") new Typing(tables, signal);
  else if (tables.game === "pairing") new Pairing(tables, signal);
  else new Marking(tables, signal);
}

{
  /** @type {[AnyTables, ...AnyTables[]]} */
  const puzzles = tablesOfPage();
  const sheets = [
    element("sheet"),
    ...[...document.querySelectorAll("template")].map((it) => it.content),
  ];
  const blankSheets = sheets.map((sheet) => sheet.cloneNode(true));
  const chooser = document.querySelector("select");
  const numbers = [...(chooser?.options ?? [])].map((option) => option.value);
  /** @type {Moves<string>} The number of the puzzle that was played last. */
  const lastPlayed = new Moves(puzzles[0].id, `last-of-${puzzles.length}`);
  let playing = new AbortController();

  /** The address ends in a puzzle's number, so a pupil can be sent to their own. */
  const openChosen = () => {
    const asked = location.hash.slice(1).replace(/^0+(?=.)/, "");
    const known = [asked, lastPlayed.all()[0] ?? ""].find((number) => numbers.includes(number));
    const at = Math.max(numbers.indexOf(known ?? ""), 0);
    const [tables, sheet] = [puzzles[at], blankSheets[at]];
    if (!tables || !sheet) return;
    playing.abort();
    playing = new AbortController();
    const wasChoosing = document.activeElement === chooser;
    element("sheet").replaceWith(sheet.cloneNode(true));
    startGame(tables, playing.signal);
    if (!chooser) return;
    element("title").parentElement?.append(chooser);
    chooser.selectedIndex = at;
    if (wasChoosing) chooser.focus();
    lastPlayed.replace([chooser.value]);
    if (asked && asked !== known) {
      const text = filled(tables.phrases["no-such-puzzle"], asked);
      element("status").replaceChildren(textElement("span", text, "alert"));
    }
  };

  chooser?.addEventListener("change", () => location.replace(`#${chooser.value}`));
  addEventListener("hashchange", openChosen);
  openChosen();
}
