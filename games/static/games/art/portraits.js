// <player-face code="…"> is a small, still face for lists. Hundreds may be on a page, so each is one
// image, which is drawn once, when it first comes near the screen.

const drawn = new Map();

async function draw(element) {
  const { face } = await import("./faces.js");
  const code = element.getAttribute("code");
  if (!drawn.has(code)) {
    const svg = new XMLSerializer().serializeToString(face(code));
    drawn.set(code, `url("data:image/svg+xml,${encodeURIComponent(svg)}")`);
  }
  element.style.backgroundImage = drawn.get(code);
}

const lookout = new IntersectionObserver(
  (sightings) => {
    for (const { target } of sightings.filter((sighting) => sighting.isIntersecting)) {
      lookout.unobserve(target);
      draw(target);
    }
  },
  { rootMargin: "100%" },
);

customElements.define(
  "player-face",
  class extends HTMLElement {
    connectedCallback() {
      // A page that follows a season is swapped whole, and its faces must not blink.
      const image = drawn.get(this.getAttribute("code"));
      if (image) this.style.backgroundImage = image;
      else lookout.observe(this);
    }

    disconnectedCallback() {
      lookout.unobserve(this);
    }
  },
);
