// Stands in for a table's socket where one person plays alone. It posts each move, and then acts
// out the bots' answers one by one, at a pace that can be followed.

const BOT_MS = 700;
// Before a bot leads again, which clears the last trick from the table.
const LOOK_AT_TRICK_MS = 800;
// Once the player has folded, the rest is only to be glanced at.
const FOLDED_PACE = 0.35;
const BOT_LEVEL = 2;

const OFFLINE = "That could not be sent. Check your connection, and try again.";
const MOVED_ON = "You had already played on, in another tab or on another device.";

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Post {
  status = "open";
  #shown = null;

  constructor(config, { onMessage }) {
    this.config = config;
    this.onMessage = onMessage;
  }

  open() {
    const { size, seat: own, name, face, steps } = this.config;
    const place = (_, seat) => ({ present: true, ...(seat === own && { name, face }) });
    this.onMessage({ type: "room", seat: own, seats: Array.from({ length: size }, place) });
    this.#actOut(steps, { isNews: steps[0].moment === 1 });
  }

  ask({ moment, move }) {
    return { answer: this.#send(moment, move) };
  }

  async #send(moment, move) {
    const response = await fetch(this.config.move_url, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-CSRFToken": this.config.csrf_token },
      body: JSON.stringify({ moment, move }),
    }).catch(() => null);
    const { steps, reason = OFFLINE } = (await response?.json().catch(() => null)) ?? {};
    if (!steps?.length) return { type: "refused", reason };
    this.#actOut(steps);
    const [{ move: made }] = steps;
    const isAsAsked = made.do === move.do && made.card === move.card;
    return isAsAsked ? { type: "done" } : { type: "refused", reason: MOVED_ON };
  }

  async #actOut([first, ...rest], { isNews = true } = {}) {
    this.#show(first, isNews, !rest.length);
    for (const step of rest) {
      await pause(this.#waitBeforeNext());
      this.#show(step, true, step === rest.at(-1));
    }
  }

  #waitBeforeNext() {
    const { trick, tricks, seats } = this.#shown.view;
    const wait = BOT_MS + (tricks.length && !trick.plays.length ? LOOK_AT_TRICK_MS : 0);
    return seats[this.config.seat].status === "folded" ? wait * FOLDED_PACE : wait;
  }

  /** Only the latest step can be answered: an earlier turn was taken on another device. */
  #show(step, isNews, isLatest) {
    const { moment, move, view, you } = step;
    const isOver = view.phase === "over";
    this.#shown = step;
    const table = {
      stage: isOver ? "over" : "playing",
      moment,
      ending: isOver ? { scores: view.chips } : null,
      bots: view.seats.map((_, seat) => (seat === this.config.seat ? null : BOT_LEVEL)),
      paused_by: null,
      ready: [],
      clocks: [],
    };
    const own = isLatest ? you : { ...you, action: null };
    this.onMessage({ type: "state", table, view, you: own, news: isNews ? [move] : [] });
  }
}
