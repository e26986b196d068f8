// boardgame.io with its in-memory store. The client speaks its socket protocol directly, since
// the library's own client reruns every move and would make the generator the limit.

import { createRequire } from "node:module";
import { io } from "socket.io-client";
import { deal, discard, SEATS, SwappingTable, take, viewOf } from "./swapping.js";

export function serve(port, whenReady) {
  const require = createRequire(import.meta.url);
  const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
  const { Server } = require("boardgame.io/server");
  const judged =
    (move) =>
    ({ G, playerID }, card) =>
      move(G, Number(playerID), card) ? undefined : INVALID_MOVE;
  const game = {
    name: "swapping",
    setup: deal,
    disableUndo: true,
    turn: { activePlayers: ActivePlayers.ALL },
    moves: { take: judged(take), discard: judged(discard) },
    playerView: ({ G, playerID }) => viewOf(G, Number(playerID)),
  };
  const { app } = Server({ games: [game], origins: [false] });
  app.context.db.connect();
  app.listen(port, "127.0.0.1", whenReady);
}

export async function openTable(url, { id }) {
  const sockets = [];
  const table = new SwappingTable((seat, type, card) => {
    const action = { type: "MAKE_MOVE", payload: { type, args: [card], playerID: String(seat) } };
    sockets[seat].emit("update", action, table.views[seat].moves, id, String(seat));
  });
  for (let seat = 0; seat < SEATS; seat++) {
    const socket = io(`${url}/swapping`, { transports: ["websocket"], forceNew: true });
    socket.on("sync", (_, { state }) => table.see(seat, state.G));
    socket.on("update", (_, state) => table.see(seat, state.G));
    socket.emit("sync", id, String(seat), undefined, SEATS);
    sockets.push(socket);
    await table.until(() => table.views[seat]);
  }
  return table;
}
