// Reads a plan as a line of JSON, plays it, and prints the figures as JSON. A plan with no
// `seconds` runs until its input ends.
// Each table has one move in flight, timed from its sending until the last seat has its update.

import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const AT_ONCE = 10;
const SLOW = 20;

const input = createInterface(process.stdin)[Symbol.asyncIterator]();
const plan = JSON.parse((await input.next()).value);
const { openTable } = await import(`./${plan.server}.js`);
const delays = [];
const slow = [];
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
    if (counting && took > SLOW) slow.push([(Date.now() - took) / 1000, took]);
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
  await (plan.seconds ? sleep(plan.seconds * 1000) : input.next());
  const [elapsed, used] = [performance.now() - began, process.cpuUsage(cpu)];
  delays.sort((a, b) => a - b);
  return {
    moves_a_second: (delays.length / elapsed) * 1000,
    p50: delays[Math.floor(delays.length * 0.5)],
    p99: delays[Math.floor(delays.length * 0.99)],
    worst: delays.at(-1),
    slow,
    generator_busy: (used.user + used.system) / 1000 / elapsed,
  };
}

async function finishMatches() {
  await inTurns(plan.tables, async (each) => (await openTable(plan.url, each)).finish());
  console.log("counting");
  return {};
}

const figures = await (plan.finish ? finishMatches() : measure());
process.stdout.write(`${JSON.stringify(figures)}\n`, () => process.exit(0));
