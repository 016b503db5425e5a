// The script of daily_word.html: the same word for every player, and another tomorrow.

import * as wordgames from "wordgames/play";

const DAY = 24 * 60 * 60 * 1000;

await wordgames.load();
const game = new wordgames.Dictionary({ difficulty: "medium" }).gameFor(
  Math.floor(Date.now() / DAY),
);

/** @param {wordgames.Key} key */
function button({ letter, state }) {
  const disabled = state !== "unused" || game.isOut() || game.isWordComplete();
  const onclick = () => {
    game.guess(letter);
    show();
  };
  return Object.assign(document.createElement("button"), {
    textContent: letter,
    disabled,
    onclick,
  });
}

function news() {
  if (game.isWordComplete()) return "You win!";
  if (game.isOut()) return `The word was ${game.getTheWord()}.`;
  return `Strikes: ${game.getStrikes()} of ${game.getMaxStrikes()}`;
}

function show() {
  document.querySelector("h1")?.replaceChildren(game.getUserWord());
  document.querySelector("p")?.replaceChildren(news());
  document.querySelector("div")?.replaceChildren(...game.keys().map(button));
}

show();
