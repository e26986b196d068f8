// Reads a plan as JSON on standard input, plays it, and prints the figures as JSON.
// Each table has one move in flight, timed from its sending until the last seat has its update.

import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const AT_ONCE = 10;

const plan = await json(process.stdin);
const { openTable } = await import(`./${plan.server}.js`);
const delays = [];
let counting = false;

async function inTurns(items, work) {
  const waiting = [...items];
  const worker = async () => {
    while (waiting.length) await work(waiting.pop());
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}

async function keepPlaying(table, phase) {
  const gap = plan.rate ? 1000 / plan.rate : 0;
  await sleep(phase * gap);
  for (let due = performance.now(); ; due = Math.max(due + gap, performance.now() - gap)) {
    if (due > performance.now()) await sleep(due - performance.now());
    const took = await table.move();
    if (counting && took !== null) delays.push(took);
  }
}

async function measure() {
  const tables = [];
  await inTurns(plan.tables, async (table) => tables.push(await openTable(plan.url, table)));
  await Promise.all(tables.map((table) => table.start?.()));
  for (const [index, table] of tables.entries()) keepPlaying(table, index / tables.length);
  await sleep(plan.warm_up * 1000);
  console.log("counting");
  const [began, cpu] = [performance.now(), process.cpuUsage()];
  counting = true;
  await sleep(plan.seconds * 1000);
  const [elapsed, used] = [performance.now() - began, process.cpuUsage(cpu)];
  delays.sort((a, b) => a - b);
  return {
    moves_a_second: (delays.length / elapsed) * 1000,
    p50: delays[Math.floor(delays.length * 0.5)],
    p99: delays[Math.floor(delays.length * 0.99)],
    worst: delays.at(-1),
    generator_busy: (used.user + used.system) / 1000 / elapsed,
  };
}

async function finishMatches() {
  await inTurns(plan.tables, async (each) => (await openTable(plan.url, each)).finish());
  console.log("counting");
  return {};
}

console.log(JSON.stringify(await (plan.finish ? finishMatches() : measure())));
process.exit(0);
