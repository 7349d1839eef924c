// Steps through a puzzle's line. Each step's button holds its men, from a1 to h8.
for (const nav of document.querySelectorAll("article nav")) {
  const card = nav.closest("article");
  const layer = card.querySelector(".men");
  const steps = [...nav.querySelectorAll(".step")];
  const start = layer.innerHTML;
  const place = (square) => `x="${(square % 8) * 100}" y="${700 - (square >> 3) * 100}"`;
  const draw = (letter, square) => {
    if (letter === ".") return "";
    const paint = document.getElementById(letter < "a" ? "white" : "black");
    return `<use href="#${letter.toUpperCase()}" ${place(square)} fill="${paint.getAttribute("fill")}" color="${paint.getAttribute("color")}"/>`;
  };
  const light = (square) => `<rect ${place(square)} width="100" height="100" fill="#1f5fa8" opacity=".25" stroke="none"/>`;
  let current = 0;
  const show = (index) => {
    steps[current].removeAttribute("aria-current");
    current = Math.max(0, Math.min(index, steps.length - 1));
    steps[current].setAttribute("aria-current", "step");
    nav.parentElement.open ||= current > 0;
    card.classList.toggle("stepped", current > 0);
    const { men, move } = steps[current].dataset;
    layer.innerHTML = current === 0 ? start : move.split(" ").map(light).join("") + [...men].map(draw).join("");
  };
  card.tabIndex = 0;
  nav.addEventListener("click", ({ target }) => {
    if (target.dataset.by) show(current + Number(target.dataset.by));
    else if (steps.includes(target)) show(steps.indexOf(target));
  });
  card.addEventListener("keydown", (event) => {
    const index = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: steps.length }[event.key];
    if (index === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    show(index);
  });
}
