// The server's time, whatever this device's own clock says.

import { recall, remember } from "../memory.js";
import { call } from "../queue.js";

const SAMPLES = 5;
let source = "/api/v1/time/";
let offset = 0;
let best = { trip: Infinity, at: 0 };
let skew = Date.now() - performance.now();

export const serverNow = () => Math.round(Date.now() + offset);

// The quickest round trip bounds the error best. An older one is trusted a little less each second.
async function measure() {
  for (let sample = 0; sample < SAMPLES; sample++) {
    const sent = performance.now();
    const { ok, reply } = await call(source);
    if (!ok) return;
    const at = performance.now();
    if (at - sent > best.trip + (at - best.at) / 1000) continue;
    best = { trip: at - sent, at };
    offset = remember("clock offset", reply.now + best.trip / 2 - Date.now());
  }
}

export function measureAfresh() {
  best = { trip: Infinity, at: 0 };
  measure();
}

// `roughly` is the time at which the page was made, which serves if this device has never measured.
export function keepTime(roughly, url = source) {
  source = url;
  offset = recall("clock offset") ?? roughly - Date.now();
  measure();
  setInterval(() => document.hidden || measure(), 120000);
  window.addEventListener("online", measure);
  // The two clocks part when the device has slept, or when someone has set its time.
  setInterval(() => {
    const before = skew;
    skew = Date.now() - performance.now();
    if (Math.abs(skew - before) >= 100) measureAfresh();
  }, 1000);
}
