// The replay's page: a finished match, step by step, with every hand face up.

import { cardRow } from "../board/cards.js";
import { Cast } from "../board/cast.js";
import { h, link, readConfig, redraw, select } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { dressPage } from "../kit/settings.js";
import { capitalised, range } from "../kit/words.js";
import { Reel } from "./reel.js";
import { Review } from "./review.js";
import { Transport } from "./transport.js";

const MADE_BY = { bot: "A bot played:", clock: "Time ran out:" };

const config = readConfig();
const game = await import(`../${config.game}/game.js`);
const cast = Object.assign(new Cast(config), {
  seat: config.seat,
  names: config.names,
  faces: config.faces,
});
const reel = new Reel(config, draw);
const transport = new Transport(reel);
const review = new Review(config, reel, game, () => draw());

const felt = h(".play");
const hands = h("ul.hands");
const caption = h(".caption", { role: "status", tabindex: 0 });
const handChoice = select(
  range(config.hands).map((index) => [index + 1, `${capitalised(game.HAND)} ${index + 1}`]),
  1,
  { "aria-label": `Which ${game.HAND}`, onchange: () => reel.go(Number(handChoice.value), 0) },
);

function bar() {
  const back = { href: config.back_url, "aria-label": config.back_label, title: config.back_label };
  return h(
    "header.bar",
    h("a.icon-button", back, icon("back")),
    h(".bar-title", h("h1", "Replay"), h("p", config.title)),
    config.hands > 1 && handChoice,
  );
}

function stage() {
  const record = link("Download the record", config.record_url, ".quiet", { download: true });
  const side = h(
    ".replay-side",
    h("section.panel", h("h2.visually-hidden", "Hands"), hands),
    review.element,
    h(".panel", record),
  );
  const scene = h(
    ".replay-scene",
    { tabindex: 0, role: "group", "aria-label": "The table" },
    felt,
    side,
  );
  return h("main.replay", scene, h(".panel.replay-foot", caption, transport.element));
}

function drawHands({ view, seats }) {
  const line = ({ seat, hand }) =>
    h(
      seat === cast.seat ? "li.mine" : "li",
      h("div", cast.name(seat), h("p.help", game.handNote(view, seat, cast))),
      cardRow(hand, game.cardRules(view)),
    );
  redraw(hands, seats.map(line));
}

/** On the last frame: what ended the match, where no move did. */
function closing(view) {
  const { ending } = config;
  if (!ending || !reel.isAtEnd) return null;
  if (ending.conceded_by !== null) return ` Then ${cast.sideName(ending.conceded_by)} conceded.`;
  const undone = view.showdown ? "" : `, and this ${game.HAND} did not count`;
  return ending.abandoned && ` Then the match was called off${undone}.`;
}

function drawCaption({ move, view }) {
  const told = [MADE_BY[move.by], game.narrate(move, view, cast)?.text].filter(Boolean).join(" ");
  const settled = view.showdown?.explanation.map((sentence) => cast.fill(sentence)) ?? [];
  const remark = review.remark();
  redraw(caption, h("p", remark ? [told, " ", remark] : settled.join(" ") || told, closing(view)));
}

/** With `isStep`, the frame follows the last one, so its move is acted out. */
function draw(isStep = false) {
  const { frame } = reel;
  if (reel.error) return redraw(caption, h("p.errorlist", reel.error));
  if (!frame) return;
  handChoice.value = reel.hand;
  board.show(frame.view, null, isStep ? [frame.move] : []);
  drawHands(frame);
  drawCaption(frame);
  transport.draw(review.markedSteps());
  review.draw();
}

dressPage();
const nothing = h("main.waiting", "The match ended before any cards were dealt.");
document.getElementById("room").replaceChildren(bar(), config.hands ? stage() : nothing);
const board = new game.Board(felt, cast, { isReplay: true });
for (const seat of cast.seats) {
  board.seats[seat].setPlayer({
    name: cast.nickname(seat),
    face: cast.face(seat),
    isBot: config.bots.includes(seat),
  });
}
if (config.hands) reel.start(config.first_step);
