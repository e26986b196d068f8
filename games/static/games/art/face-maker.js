// Shows the face that the form describes, and on each choice the face that it would make.

import { face, showGesture } from "./faces.js";

const form = document.querySelector(".face-maker");
const parts = [...form.querySelectorAll(".face-choices")];

function show(holder, letters) {
  const svg = face(letters.join(""));
  holder.querySelector("svg")?.remove();
  holder.prepend(svg);
  return svg;
}

function draw() {
  const chosen = parts.map((part) => part.querySelector(":checked")?.value ?? "a");
  parts.forEach((part, place) => {
    for (const input of part.querySelectorAll("input")) {
      const letters = chosen.map((letter, at) => (at === place ? input.value : letter));
      show(input.nextElementSibling, letters);
    }
  });
  return show(form.querySelector(".face-mirror"), chosen);
}

form.addEventListener("change", draw);
addEventListener("pageshow", () => showGesture(draw(), "wink"));
