// What a tab remembers across a reload, such as a choice that has not yet become a move.

const keyOf = (name) => `${location.pathname}${name}`;

/** What was last remembered under that name at this table, if it was for the same `occasion`. */
export function recall(name, occasion = null) {
  try {
    const kept = JSON.parse(sessionStorage.getItem(keyOf(name)));
    return kept?.occasion === occasion ? kept.value : null;
  } catch {
    return null;
  }
}

export function remember(name, value, occasion = null) {
  try {
    sessionStorage.setItem(keyOf(name), JSON.stringify({ occasion, value }));
  } catch {
    // Where storage is forbidden, a reload forgets.
  }
}
