// The sums on a clock, as in games/rules/sheets/clocks.py.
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
