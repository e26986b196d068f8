// The link and the QR code that bring friends to a casual table.

import { button, h } from "../kit/dom.js";
import { toast } from "../kit/voice.js";

const onlyHere = () =>
  h(
    "p.notice.warning",
    "This link will work only on this computer. For phones on the same Wi-Fi, start Clubnight with ",
    h("code", "--host 0.0.0.0"),
    ".",
  );

export function invitation({ url, qr, is_local }) {
  const address = h("input", { readonly: true, value: url, "aria-label": "Invitation link" });
  const copy = () => {
    // The clipboard's own interface needs HTTPS, which a club room lacks.
    address.select();
    toast(document.execCommand("copy") ? "Link copied." : "Copy the selected link.");
  };
  return h(
    "section.panel.invitation",
    h("div", h("h2", "Invite people"), h("p.help", "Let them scan the code, or send the link.")),
    h("img.qr", { src: qr, alt: "QR code of the invitation link" }),
    h(".one-line", address, button("Copy", copy)),
    is_local && onlyHere(),
  );
}
