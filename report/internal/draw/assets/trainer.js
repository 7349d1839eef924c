// Lets a pupil solve the puzzles. It knows no rules: the data lists the legal moves, the right ones, and what each of those changes.
"use strict";
const $ = (id) => document.getElementById(id);
const puzzles = JSON.parse($("puzzles").textContent);
const board = $("board");
const FILES = "abcdefgh";
const ROLES = { K: "king", Q: "queen", R: "rook", B: "bishop", N: "knight", P: "pawn" };
const PAUSE = 600; // milliseconds for which a move stands before the page answers it

let index, puzzle;
let men; // a letter or a dot, by the name of the square
let turn; // what may be played now; undefined while the page answers, and at the end
let selected, lastMove, wrongMove, hints, timer, drag;
const cells = new Map();

// Progress is kept by the page's title and the puzzle's position. Where storage is refused, it lasts as long as the page.

const slot = ({ key }) => `puzzlemill:${document.title}:${key}`;
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    $("unsaved").hidden = false;
  }
}
const results = puzzles.map((one) => withStorage((storage) => storage.getItem(slot(one))));
const helped = new Set(); // the puzzles at which there has been a hint or a wrong move
const hadHelp = () => helped.has(index) || results[index] === "helped";

function remember() {
  results[index] ??= hadHelp() ? "helped" : "alone";
  withStorage((storage) => storage.setItem(slot(puzzle), results[index]));
}

function forget() {
  if (!confirm("Forget which of these puzzles you have solved?")) return;
  results.fill(null);
  helped.clear();
  withStorage((storage) => puzzles.forEach((one) => storage.removeItem(slot(one))));
  start(0);
}

// unsolvedFrom goes round the end, and returns -1 if all are solved.
function unsolvedFrom(first) {
  const later = results.findIndex((result, i) => i >= first && !result);
  return later >= 0 ? later : results.findIndex((result) => !result);
}

// Words

const squareAt = (i) => FILES[i % 8] + ((i >> 3) + 1);
const squaresIn = (text = "") => text.match(/[a-h][1-8]/g) ?? [];
const isBlack = (letter) => letter >= "a";
const roleOf = (letter) => ROLES[letter.toUpperCase()];
const sideOf = (letter) => (isBlack(letter) ? "Black" : "White");
const manOn = (square) => (men[square] === "." ? "empty" : `${sideOf(men[square]).toLowerCase()} ${roleOf(men[square])}`);
const targetsOf = (square) => squaresIn(turn?.legal.split(" ").find((word) => word.startsWith(square))).slice(1);

// inWords spells a move for the ear, as "knight takes f7, checkmate".
function inWords({ move, text }) {
  const [from, to] = squaresIn(move);
  const san = text.split(" ").pop();
  const promotion = san.includes("=") ? `, promotes to ${ROLES[san.split("=")[1][0]]}` : "";
  const plain = `${ROLES[san[0]] ?? "pawn"} ${from} ${san.includes("x") ? "takes" : "to"} ${to}${promotion}`;
  const castling = san.startsWith("O-O-O") ? "castles queenside" : "castles kingside";
  return (san.startsWith("O-O") ? castling : plain) + ({ "+": ", check", "#": ", checkmate" }[san.at(-1)] ?? "");
}

function say(mood, shown, spoken = shown) {
  $("status").className = mood;
  $("verdict").textContent = shown;
  $("spoken").textContent = spoken;
}

// Drawing

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function figure(letter) {
  const shape = letter === "." ? "" : `<use href="#${letter.toUpperCase()}"/>`;
  return `<svg class="man${isBlack(letter) ? " black" : ""}" viewBox="0 0 100 100" aria-hidden="true" data-man="${letter}">${shape}</svg>`;
}

function layOutBoard() {
  const rows = Array.from({ length: 8 }, () => element("div"));
  cells.clear();
  for (let place = 0; place < 64; place++) {
    const row = place >> 3, column = place % 8;
    const square = squareAt(place ^ (puzzle.black ? 7 : 56));
    const cell = element("div", { id: square, tabIndex: place === 56 ? 0 : -1, className: (row + column) % 2 ? "dark" : "" });
    cell.setAttribute("role", "gridcell");
    cell.innerHTML = figure(".") + (column === 0 ? `<span class="rank" aria-hidden="true">${square[1]}</span>` : "") +
      (row === 7 ? `<span class="file" aria-hidden="true">${square[0]}</span>` : "");
    rows[row].setAttribute("role", "row");
    rows[row].append(cell);
    cells.set(square, cell);
  }
  board.replaceChildren(...rows);
}

function drawBoard() {
  const targets = selected ? targetsOf(selected) : [];
  const hinted = turn ? squaresIn(turn.right[0].move).slice(0, hints) : [];
  for (const [square, cell] of cells) {
    if (cell.firstChild.dataset.man !== men[square]) cell.firstChild.outerHTML = figure(men[square]);
    const marks = {
      movable: targetsOf(square).length > 0, target: targets.includes(square), taken: men[square] !== ".", hinted: hinted.includes(square),
      last: squaresIn(lastMove).includes(square), wrong: squaresIn(wrongMove).includes(square),
    };
    for (const [name, isOn] of Object.entries(marks)) cell.classList.toggle(name, isOn);
    cell.setAttribute("aria-selected", square === selected);
    cell.setAttribute("aria-label", `${square}, ${manOn(square)}${marks.target ? ", possible move" : ""}`);
  }
  const placed = Object.keys(men).filter((square) => men[square] !== ".");
  const army = (side) => placed.filter((square) => sideOf(men[square]) === side).map((square) => `${roleOf(men[square])} ${square}`);
  $("men").textContent = ["White", "Black"].map((side) => `${side}: ${army(side).join(", ")}.`).join(" ");
  $("hint").setAttribute("aria-disabled", !turn);
}

function slide(move) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [from, to] = squaresIn(move).map((square) => cells.get(square));
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const transform = [`translate(${a.x - b.x}px, ${a.y - b.y}px)`, "none"];
  to.firstChild.animate({ transform, zIndex: [2, 2] }, { duration: 180, easing: "ease-out" });
}

function drawProgress() {
  const solved = results.filter(Boolean).length;
  const sign = (i) => ({ alone: " ★", helped: " ✓" })[results[i]] ?? "";
  $("score").textContent = `${solved} of ${puzzles.length} solved`;
  Object.assign($("bar"), { max: puzzles.length, value: solved });
  $("place").textContent = `Puzzle ${index + 1}${sign(index)}${puzzle.rating ? ` · rating ${puzzle.rating}` : ""}`;
  $("back").setAttribute("aria-disabled", index === 0);
  $("forward").setAttribute("aria-disabled", index === puzzles.length - 1);
  if (!$("all").open) return;
  if (!$("list").firstChild) puzzles.forEach((_, i) => $("list").append(element("button", { value: i })));
  [...$("list").children].forEach((button, i) => {
    Object.assign(button, { textContent: i + 1 + sign(i), className: results[i] ? "done" : "" });
    button.setAttribute("aria-label", `Puzzle ${i + 1}${{ alone: ", solved at the first try", helped: ", solved" }[results[i]] ?? ""}`);
    button.setAttribute("aria-current", i === index);
  });
}

// Play

function start(at) {
  if (!puzzles[at]) return;
  clearTimeout(timer);
  [index, puzzle] = [at, puzzles[at]];
  men = Object.fromEntries([...puzzle.men].map((letter, i) => [squareAt(i), letter]));
  [turn, lastMove, hints] = [puzzle.turn, puzzle.setup?.move, 0];
  selected = wrongMove = drag = undefined;
  Object.assign($("caption"), { textContent: puzzle.caption, className: puzzle.black ? "black" : "" });
  $("solution").hidden = $("next").hidden = true;
  $("hint").hidden = false;
  board.className = "";
  layOutBoard();
  drawBoard();
  drawProgress();
  const setup = (spell) => (puzzle.setup ? `${puzzle.black ? "White" : "Black"} has played ${spell(puzzle.setup)}. ` : "");
  say("", `${setup((move) => move.text)}Your move.`, `Puzzle ${index + 1}. ${setup(inWords)}${puzzle.caption}.`);
}

function focusBoard() {
  board.querySelector('[tabindex="0"]').focus({ preventScroll: true });
  board.scrollIntoView({ block: "nearest" });
}

function select(square) {
  selected = targetsOf(square).length > 0 ? square : undefined;
  drawBoard();
  if (selected) $("spoken").textContent = `The ${roleOf(men[square])} on ${square} can go to ${targetsOf(square).join(", ")}.`;
  else $("spoken").textContent = men[square] === "." ? "No piece is picked up." : `The ${manOn(square)} on ${square} cannot move now.`;
}

// choose takes a tap or a key on a square, or a man that is dropped there.
function choose(square, isDropped = false) {
  if (!turn) return;
  if (!selected || !targetsOf(selected).includes(square)) select(square);
  else if (squaresIn(turn.promotes).includes(selected)) askForPromotion(selected + square);
  else attempt(selected + square, isDropped);
}

function askForPromotion(move) {
  const offer = (role) => {
    const innerHTML = figure(isBlack(men[selected]) ? role.toLowerCase() : role) + ROLES[role];
    return element("button", { value: role, innerHTML, onclick: () => attempt(move + role) });
  };
  $("promotion").querySelector("div").replaceChildren(...[..."QRBN"].map(offer));
  $("promotion").showModal();
}

function attempt(move, isDropped) {
  $("promotion").close();
  const asked = turn, right = turn.right.find((one) => one.move === move);
  turn = selected = undefined;
  if (right) accept(right);
  else refuse(move, asked);
  if (!isDropped) slide(move);
}

// refuse shows a wrong move for a moment, and takes it back.
function refuse(move, asked) {
  const before = men, [from, to] = squaresIn(move);
  const promoted = isBlack(men[from]) ? move[4]?.toLowerCase() : move[4];
  men = { ...men, [from]: ".", [to]: promoted ?? men[from] };
  wrongMove = move;
  helped.add(index);
  drawBoard();
  say("wrong", "✗ That is not it. Try again!", `The ${roleOf(before[from])} to ${to} is not it. Try again.`);
  timer = setTimeout(() => {
    [men, turn, wrongMove] = [before, asked, undefined];
    drawBoard();
  }, PAUSE);
}

function apply({ move, changes }) {
  for (const change of changes.match(/.../g)) men[change.slice(0, 2)] = change[2];
  [lastMove, hints] = [move, 0];
}

function accept(right) {
  const { reply, next } = right;
  apply(right);
  if (!reply) return goOn(next, right, "Now move for the other side.");
  drawBoard();
  say("right", "✓ Right!", "");
  timer = setTimeout(() => {
    const side = sideOf(men[squaresIn(reply.move)[0]]);
    apply(reply);
    goOn(next, reply, `${side} plays ${reply.text}. Your move.`, `${side}: ${inWords(reply)}. Your move.`);
    slide(reply.move);
  }, PAUSE);
}

function goOn(next, last, shown, spoken = shown) {
  turn = next;
  drawBoard();
  if (next) say("right", `✓ Right! ${shown}`, `Right. ${spoken}`);
  else finish(last);
}

function finish(last) {
  remember();
  drawProgress();
  const isAllDone = unsolvedFrom(0) < 0;
  const praise = `${hadHelp() ? "Solved!" : "Solved at the first try!"}${isAllDone ? " That was the last one. Well done!" : ""}`;
  say("right", `${hadHelp() ? "✓" : "★"} ${last.text.endsWith("#") ? "Checkmate! " : ""}${praise}`, `${inWords(last)}. ${praise}`);
  board.className = "right";
  $("answer").textContent = puzzle.answer;
  $("sequel").textContent = puzzle.sequel ?? "";
  $("remarks").textContent = puzzle.remarks?.join("\n") ?? "";
  [$("solution").hidden, $("hint").hidden, $("next").hidden] = [false, true, following() === puzzles.length];
  if (!$("next").hidden) $("next").focus({ preventScroll: true });
}

// following returns the puzzle to do after this one.
const following = () => (unsolvedFrom(0) < 0 ? index + 1 : unsolvedFrom(index + 1));

function hint() {
  if (!turn) return;
  const [right] = turn.right, [from] = squaresIn(right.move);
  hints = Math.min(hints + 1, 2);
  helped.add(index);
  drawBoard();
  if (hints === 1) say("", `Look at the ${roleOf(men[from])} on ${from}.`);
  else say("", `Play ${right.text}: ${inWords(right)}.`, `Play ${inWords(right)}.`);
}

// Input. A tap is a click, as that is also what a screen reader sends.

const squareOf = (target) => target?.closest('[role="gridcell"]')?.id;

board.addEventListener("click", ({ target }) => squareOf(target) && choose(squareOf(target)));

board.addEventListener("focusin", ({ target }) => {
  for (const cell of cells.values()) cell.tabIndex = cell === target ? 0 : -1;
});

board.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const order = [...cells.values()], place = order.indexOf(event.target), column = place % 8;
  const step = {
    ArrowUp: -8, ArrowDown: 8, ArrowLeft: column > 0 ? -1 : 0, ArrowRight: column < 7 ? 1 : 0, Home: -column, End: 7 - column,
  };
  if (event.key in step) order[place + step[event.key]]?.focus();
  else if (event.key === "Enter" || event.key === " ") choose(event.target.id);
  else if (event.key === "Escape") putDown();
  else return;
  event.preventDefault();
});

function putDown() {
  selected = undefined;
  drawBoard();
  $("spoken").textContent = "No piece is picked up.";
}

board.addEventListener("pointerdown", (event) => {
  const square = squareOf(event.target);
  if (!event.isPrimary || event.button !== 0 || !square || targetsOf(square).length === 0) return;
  drag = { square, x: event.clientX, y: event.clientY };
  cells.get(square).setPointerCapture(event.pointerId);
});

board.addEventListener("pointermove", (event) => {
  const slip = 8; // pixels that a tap may move
  if (!drag || !event.isPrimary) return;
  const cell = cells.get(drag.square), { x, y, width } = cell.getBoundingClientRect();
  if (!drag.man && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) > slip) {
    select(drag.square);
    drag.man = cell.firstChild;
    drag.man.classList.add("lifted");
  }
  if (drag.man) drag.man.style.transform = `translate(${event.clientX - x - width / 2}px, ${event.clientY - y - width / 2}px) scale(1.25)`;
});

// Else Chrome takes a quick drag for a fling, and spends the next tap on stopping that.
board.addEventListener("touchmove", (event) => drag?.man && event.preventDefault(), { passive: false });

function endDrag(event) {
  if (!event.isPrimary) return;
  const man = drag?.man;
  drag = undefined;
  if (!man) return;
  man.classList.remove("lifted");
  man.style.transform = "";
  const square = squareOf(document.elementFromPoint(event.clientX, event.clientY));
  if (event.type === "pointerup" && targetsOf(selected).includes(square)) choose(square, true);
}
board.addEventListener("pointerup", endDrag);
board.addEventListener("pointercancel", endDrag);

function startAndFocus(at) {
  start(at);
  focusBoard();
}
$("back").onclick = () => start(index - 1);
$("forward").onclick = () => start(index + 1);
$("next").onclick = () => startAndFocus(following());
$("again").onclick = () => startAndFocus(index);
$("list").onclick = ({ target }) => target.value && startAndFocus(Number(target.value));
$("hint").onclick = hint;
$("forget").onclick = forget;
$("all").ontoggle = drawProgress;

document.querySelector(puzzles.length > 0 ? "main" : "#none").hidden = false;
start(Math.max(unsolvedFrom(0), 0));
