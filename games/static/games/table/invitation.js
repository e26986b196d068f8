// The link and the QR code that bring friends to a casual table.

import { button, h } from "../kit/dom.js";
import { toast } from "../kit/voice.js";

export function invitation({ url, qr }) {
  const address = h("input", { readonly: true, value: url, "aria-label": "Invitation link" });
  const copy = () => {
    // The clipboard's own interface needs HTTPS, which a club room lacks.
    address.select();
    toast(document.execCommand("copy") ? "Link copied." : "Copy the selected link.");
  };
  return h(
    "section.panel",
    h("h2", "Invite people"),
    h("img.qr", { src: qr, alt: "QR code of the invitation link" }),
    h(".one-line", address, button("Copy", copy)),
  );
}
