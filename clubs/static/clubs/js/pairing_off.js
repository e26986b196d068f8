// Keeps the order in which names are tapped, and shows the teams that it makes.

const list = document.querySelector("[data-teams]");
const form = list.closest("form");
const boxes = new Map([...form.querySelectorAll("[name=players]")].map((box) => [box.value, box]));

function show() {
  const { order, size, way } = form.elements;
  const tapped = new Set([...order.value.split(","), ...boxes.keys()]);
  const ticked = [...tapped].filter((id) => boxes.get(id)?.checked);
  order.value = ticked.join(",");
  const byHand = way.value === "order";
  const teams = [];
  for (const box of boxes.values()) box.parentElement.removeAttribute("data-team");
  for (const [place, id] of byHand ? ticked.entries() : []) {
    const team = Math.floor(place / Number(size.value));
    const label = boxes.get(id).parentElement;
    label.dataset.team = team + 1;
    teams[team] = [...(teams[team] ?? []), label.textContent.trim()];
  }
  list.replaceChildren(
    ...teams.map((names) =>
      Object.assign(document.createElement("li"), { textContent: names.join(" & ") }),
    ),
  );
  list.hidden = teams.length === 0;
}

form.addEventListener("change", show);
show();
