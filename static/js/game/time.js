// The server's time, whatever this device's own clock says, and the sums on a clock.

import { recall, remember } from "../memory.js";
import { call } from "../queue.js";

const SAMPLES = 5;
let offset = 0;
let best = { trip: Infinity, at: 0 };
let skew = Date.now() - performance.now();

export const serverNow = () => Math.round(Date.now() + offset);

// The quickest round trip bounds the error best. An older one is trusted a little less each second.
async function measure() {
  for (let sample = 0; sample < SAMPLES; sample++) {
    const sent = performance.now();
    const { ok, reply } = await call("/api/v1/time/");
    if (!ok) return;
    const at = performance.now();
    if (at - sent > best.trip + (at - best.at) / 1000) continue;
    best = { trip: at - sent, at };
    offset = remember("clock offset", reply.now + best.trip / 2 - Date.now());
  }
}

// `roughly` is the time at which the page was made, which serves if this device has never measured.
export function keepTime(roughly) {
  offset = recall("clock offset") ?? roughly - Date.now();
  measure();
  setInterval(() => document.hidden || measure(), 120000);
  window.addEventListener("online", measure);
  // The two clocks part when the device has slept, or when someone has set its time.
  setInterval(() => {
    const before = skew;
    skew = Date.now() - performance.now();
    if (Math.abs(skew - before) < 100) return;
    best = { trip: Infinity, at: 0 };
    measure();
  }, 1000);
}

export function reading(clock, now) {
  if (clock.running_since === null) return clock.remaining_ms;
  return Math.max(clock.stops_at_ms, clock.remaining_ms - Math.max(0, now - clock.running_since));
}

export const isRunning = (clock, now) =>
  Boolean(clock) && clock.running_since !== null && reading(clock, now) > clock.stops_at_ms;

export const warned = (clocks, now) =>
  Boolean(clocks.game && clocks.warning_ms) && reading(clocks.game, now) <= clocks.warning_ms;

// The name of the clock that ends the period.
export const mainClock = (clocks, now) => (clocks.closing && warned(clocks, now) ? "closing" : "game");

export const onBoardTime = (clocks, now) => clocks.mode === "board" || mainClock(clocks, now) === "closing";

export function face(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
