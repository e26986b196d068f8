// Back may fetch a page afresh, with a new token, and fill its form in again. A form sent from it
// names the page by its first token, so that the server can tell that it has had it already.

const isReturn = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
if (!isReturn && history.state?.firstToken) history.replaceState(null, "");

document.addEventListener("submit", ({ target: form }) => {
  const token = form.querySelector("[name=csrfmiddlewaretoken]");
  if (!token || form.querySelector("[name=first_token]")) return;
  const firstToken = history.state?.firstToken ?? token.value;
  history.replaceState({ firstToken }, "");
  const field = document.createElement("input");
  form.append(Object.assign(field, { type: "hidden", name: "first_token", value: firstToken }));
});
