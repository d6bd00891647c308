// How an unsent entry moves the clocks. It follows games/rules/sheets/timekeeping.py, whose word is final.
import { isRunning, mainClock, onBoardTime, reading, warned } from "./readings.js";

const DOWNS = ["run", "pass", "turnover", "punt", "missed_field_goal", "field_goal"];
const DEAD_BALL = [...DOWNS, "kickoff", "touchdown", "safety", "try", "possession_lost"];

const idle = (seconds, cues) => ({ remaining_ms: seconds * 1000, running_since: null, stops_at_ms: 0, cues });
const atZero = (words) => [{ remaining_ms: 0, words }];
const stopped = (clock, now) => clock && { ...clock, remaining_ms: reading(clock, now), running_since: null };

function started(clock, now, halt = 0) {
  const left = reading(clock, now);
  return { ...clock, remaining_ms: left, running_since: now, stops_at_ms: left > halt ? halt : 0 };
}

// Changes `clocks` in place.
export class ProvisionalClocks {
  constructor(clocks, { rules, playClocks }) {
    Object.assign(this, { clocks, rules, playClocks });
  }

  // `step` is what the tally made of the event.
  take(event, period, step) {
    const { clocks, rules } = this;
    const { type, at: now } = event;
    const name = { pass: "passing" }[event.clock] ?? event.clock ?? "game";
    if (type === "snap") this.#snap(now, event.free_kick);
    else if (type === "board_on") {
      this.#snap(now);
      if (onBoardTime(clocks, now) && !clocks.untimed) this.#run(now);
    } else if (type === "board_off" && onBoardTime(clocks, now)) this.#stop(now);
    else if (type === "whistle") this.#whistle(now, event.stops_clock);
    else if (type === "clock_start" && name === "game") {
      this.#endBreak();
      this.#run(now);
    } else if (type === "clock_start") {
      const stale = name === "passing" && !isRunning(clocks.passing, now);
      clocks[name] = started(stale ? this.#fresh().passing : clocks[name], now);
    } else if (type === "clock_stop" && name === "game") this.#stop(now);
    else if (type === "clock_stop") clocks[name] = stopped(clocks[name], now);
    else if (type === "clock_set" && clocks[name]) this.#set(name, event.remaining_ms, now);
    else if (type === "plays_set") clocks.plays_left = event.remaining;
    else if (type === "play_clock") {
      clocks.live = false;
      clocks.play = started(this.#fresh(event.variant).play, now);
    } else if (type === "timeout") this.#timeout(event.side, now, period);
    else if (type === "timing") {
      const unit = { timed: "minutes", board: "board_s", plays: "plays" }[event.mode];
      const length = event.length ?? rules[`clock.quarter_${unit}`];
      const changed = event.mode !== clocks.mode || length !== clocks.length;
      Object.assign(clocks, { mode: event.mode, length, continuous: event.continuous ?? clocks.continuous });
      if (changed) this.#reset(period);
    } else if (type === "suspend") {
      const { half_time } = this.clocks;
      this.halt(now);
      this.clocks.half_time = half_time;
    } else if (["start", "second_half", "overtime"].includes(type)) this.#endBreak();
    else if (DEAD_BALL.includes(type)) this.#downEnded(event, now, step.changedHands);
    else if (type === "penalty") {
      if (clocks.mode === "plays") clocks.plays_left += step.playsReturned;
      clocks.untimed = step.tryNext;
    } else if (type === "run_off" && clocks.game) {
      const seconds = rules[onBoardTime(clocks, now) ? "penalty.run_off_board_s" : "penalty.run_off_s"];
      const main = mainClock(clocks, now);
      this.#set(main, Math.max(0, reading(clocks[main], now) - seconds * 1000), now);
    }
  }

  halt(now) {
    for (const name of ["game", "closing", "play", "passing"])
      this.clocks[name] = stopped(this.clocks[name], now);
    this.#endBreak();
  }

  openPeriod(period, now) {
    const { clocks, rules } = this;
    this.#endBreak();
    this.#reset(period);
    if (period === 3) {
      clocks.half_time = started(
        idle(rules["clock.half_time_minutes"] * 60, atZero("Halftime is over")),
        now,
      );
    } else if (period > 4 && !((period - 5) % (rules["overtime.timeout_periods"] || 1))) {
      this.#giveTimeouts("overtime.timeouts");
    }
  }

  #reset(period) {
    const { clocks, rules } = this;
    const [timed, counted] = [clocks.mode === "timed", clocks.mode === "plays"];
    const length = period <= 4 ? clocks.length : rules[timed ? "overtime.minutes" : "overtime.board_s"];
    const seconds = length * (timed ? 60 : 1);
    const warning = rules[timed ? "clock.warning_s" : "clock.warning_board_s"];
    const warning_ms = !counted && period !== 1 && period !== 3 && warning < seconds ? warning * 1000 : 0;
    const end = atZero("Time is up");
    const closing = timed && warning_ms && rules["clock.closing_board_s"];
    Object.assign(clocks, this.#fresh(), {
      warning_ms,
      game: counted
        ? null
        : idle(seconds, warning_ms ? [{ remaining_ms: warning_ms, words: "Warning" }, ...end] : end),
      closing: closing ? idle(closing, end) : null,
      plays_left: counted ? clocks.length : null,
      live: false,
      counted: false,
      untimed: false,
    });
  }

  #fresh(variant = "huddle") {
    return {
      play: idle(this.rules["play_clock.length_s"], this.playClocks[variant]),
      passing: idle(this.rules["action.pass_s"], atZero("Time to pass is up")),
    };
  }

  #giveTimeouts(setting) {
    this.clocks.timeouts_left = { home: this.rules[setting], visitor: this.rules[setting] };
  }

  #endBreak() {
    if (this.clocks.half_time) this.#giveTimeouts("timeout.per_half");
    Object.assign(this.clocks, { timeout: null, timeout_by: null, half_time: null });
  }

  #haltOf(name) {
    return name === "game" && this.clocks.mode === "timed" ? this.clocks.warning_ms : 0;
  }

  #run(now) {
    const name = mainClock(this.clocks, now);
    if (this.clocks[name]) this.clocks[name] = started(this.clocks[name], now, this.#haltOf(name));
  }

  #stop(now) {
    for (const name of ["game", "closing"]) this.clocks[name] = stopped(this.clocks[name], now);
  }

  #set(name, ms, now) {
    const { clocks } = this;
    const clock = idle(ms / 1000, clocks[name].cues);
    clocks[name] = isRunning(clocks[name], now) ? started(clock, now, this.#haltOf(name)) : clock;
    if (name !== "game" || !clocks.closing) return;
    const waiting = warned(clocks, now) ? "game" : "closing";
    clocks[waiting] = stopped(clocks[waiting], now);
  }

  #countDown() {
    if (this.clocks.plays_left) this.clocks.plays_left -= 1;
  }

  #snap(now, freeKick) {
    const { clocks } = this;
    this.#endBreak();
    clocks.play = stopped(clocks.play, now);
    if (clocks.live) return;
    clocks.live = true;
    if (freeKick || clocks.untimed) return;
    this.#countDown();
    clocks.counted = true;
    if (!onBoardTime(clocks, now)) this.#run(now);
  }

  #whistle(now, stopsClock) {
    const { clocks } = this;
    const { play, passing } = this.#fresh();
    Object.assign(clocks, { passing, untimed: clocks.untimed && !clocks.live, live: false });
    if (!isRunning(clocks.play, now)) clocks.play = play;
    if (onBoardTime(clocks, now) || (stopsClock && !clocks.continuous)) this.#stop(now);
  }

  #downEnded({ type, result, out_of_bounds }, now, changedHands) {
    if (!this.clocks.counted) {
      this.#endBreak();
      if (DOWNS.includes(type)) this.#countDown();
    }
    const dead = out_of_bounds || result === "incomplete" || changedHands;
    this.#whistle(now, dead || (type !== "run" && type !== "pass"));
    Object.assign(this.clocks, { counted: false, untimed: type === "touchdown" });
  }

  #timeout(side, now, period) {
    const { clocks } = this;
    if (clocks.timeout_by === side && isRunning(clocks.timeout, now)) return;
    const setting = period > 4 ? "overtime.timeout_s" : clocks.timeout ? "timeout.short_s" : "timeout.full_s";
    this.#endBreak();
    this.#stop(now);
    const timeout = started(idle(this.rules[setting], atZero("Timeout is over")), now);
    Object.assign(clocks, this.#fresh(), { live: false, timeout, timeout_by: side });
    clocks.timeouts_left[side] = Math.max(0, clocks.timeouts_left[side] - 1);
  }
}
