// Colyseus, sending each seat its own view as a message.

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Client } from "colyseus.js";
import { deal, discard, SEATS, SwappingTable, take, viewOf } from "./swapping.js";

class SwappingRoom extends Room {
  maxClients = SEATS;
  cards = deal();

  onCreate() {
    for (const move of [take, discard]) {
      this.onMessage(move.name, (client, card) => {
        if (move(this.cards, this.clients.indexOf(client), card)) this.show();
      });
    }
    this.onMessage("look", () => this.show());
  }

  show() {
    for (const [seat, client] of this.clients.entries())
      client.send("view", viewOf(this.cards, seat));
  }
}

export function serve(port, whenReady) {
  const server = new Server({ transport: new WebSocketTransport(), greet: false });
  server.define("swapping", SwappingRoom);
  server.listen(port, "127.0.0.1", undefined, whenReady);
}

export async function openTable(url) {
  const rooms = [];
  const table = new SwappingTable((seat, name, card) => rooms[seat].send(name, card));
  for (let seat = 0; seat < SEATS; seat++) {
    const client = new Client(url);
    rooms.push(await (seat ? client.joinById(rooms[0].roomId) : client.create("swapping")));
    rooms[seat].onMessage("view", (view) => table.see(seat, view));
  }
  rooms[0].send("look");
  await table.until(() => table.views.every(Boolean));
  return table;
}
