// Starts a word search, and changes to another where the page holds a class set or a book.

{
  /** @type {Tables[]} */
  const puzzles = JSON.parse(element("data").textContent);
  const sheets = [
    element("sheet"),
    ...[...document.querySelectorAll("template")].map((it) => it.content),
  ];
  const blankSheets = sheets.map((sheet) => sheet.cloneNode(true));
  const chooser = document.querySelector("select");
  let playing = new AbortController();

  /** The address ends in a puzzle's number, so a pupil can be sent to their own. */
  const openChosen = () => {
    const asked = Number(location.hash.slice(1)) - 1;
    const number = puzzles[asked] ? asked : 0;
    const tables = puzzles[number];
    const sheet = blankSheets[number];
    if (!tables || !sheet) return;
    playing.abort();
    playing = new AbortController();
    const wasChoosing = document.activeElement === chooser;
    element("sheet").replaceWith(sheet.cloneNode(true));
    if (chooser) {
      element("title").parentElement?.append(chooser);
      chooser.selectedIndex = number;
      if (wasChoosing) chooser.focus();
    }
    new Search(tables, playing.signal);
  };

  chooser?.addEventListener("change", () => location.replace(`#${chooser.selectedIndex + 1}`));
  addEventListener("hashchange", openChosen);
  openChosen();
}
