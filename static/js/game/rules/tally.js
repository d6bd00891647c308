// One pass over the standing events, as in games/rules/sheets/tally.py, whose word is final.
// The server's tests write games and replay them through this, so change the two together.
import { afterPlay, ballOf, freeKick, gain, offenseOf, other } from "./ball.js";
import { betweenDowns, duringDown } from "./fouls.js";
import { afterLoss, afterScore, isWon, overtimeFor } from "./overtime.js";
import { describe, situation } from "./wording.js";

export const QUARTERS = 4;
export const OPENINGS = ["start", "second_half", "overtime"];
export const SCORES = ["touchdown", "field_goal", "safety"];
export const PLAYS = ["kickoff", "run", "pass", "turnover", "punt", "missed_field_goal"];

class Down {
  fouls = [];
  replayed = false;

  constructor(snap, steps, returners = null) {
    Object.assign(this, { snap, result: snap, steps, returners });
  }

  get play() {
    return this.steps.find(({ event }) => PLAYS.includes(event.type));
  }

  get scorer() {
    const score = this.steps.find(({ event }) => event.points.some(Boolean));
    return this.result.ball.due?.[1] ?? score?.event.fields.side ?? null;
  }

  has(...types) {
    return this.steps.some(({ event }) => types.includes(event.type));
  }
}

export class Tally {
  down = null;
  forfeitedBy = null;
  steps = new Map();

  // `book` has the game's rules, its team names and whether it may end in a tie.
  constructor(start, events, book) {
    Object.assign(this, { now: { ...start }, book, rules: book.rules });
    for (const event of events) this.#take(event);
  }

  get period() {
    return this.now.periods.length;
  }

  get score() {
    return [0, 1].map((side) => this.now.periods.reduce((sum, points) => sum + points[side], 0));
  }

  get leader() {
    const [home, visitor] = this.score;
    if (home === visitor) return null;
    return home > visitor ? "home" : "visitor";
  }

  get skipsOvertime() {
    return this.book.ties && !this.rules["overtime.when_ties_allowed"];
  }

  #isOnLastDown({ fields }) {
    return this.down !== null && ["play", "return"].includes(fields.when);
  }

  #take(event) {
    const step = { event, period: this.period, text: describe(event, this.book), yards: 0, playsReturned: 0 };
    if (this.now.over && !this.#isOnLastDown(event)) step.moot = true;
    else if (this.steps.get(event.fields.touchdown)?.wiped) step.wiped = true;
    else this.#count(step);
    step.text += ".";
    if (step.moot) step.text += " Not counted: play had ended.";
    else if ([...PLAYS, "spot", "penalty"].includes(event.type))
      step.text = `${step.text} ${situation(this.now.ball, this.book.names)}`.trim();
    Object.assign(step, { ball: this.now.ball, tryNext: Boolean(this.now.trying), over: this.now.over });
    this.steps.set(event.id, step);
  }

  #count(step) {
    const { now } = this;
    const before = { ...now };
    const [home, visitor] = now.periods.at(-1);
    now.periods = [
      ...now.periods.slice(0, -1),
      [home + step.event.points[0], visitor + step.event.points[1]],
    ];
    this.#apply(step, before);
    step.changedHands = now.ball.side !== before.ball.side;
    if (isWon(now.overtime, this.leader, now.trying)) now.over = true;
    if (now.over && !(this.leader || this.book.ties || this.forfeitedBy)) {
      now.over = false;
      this.#openPeriodsUpTo(QUARTERS + 1);
      step.opensPeriod = this.period;
    }
    if (this.down?.steps.at(-1) === step) this.down.result = { ...now };
  }

  #openPeriodsUpTo(period) {
    while (this.period < period) this.now.periods = [...this.now.periods, [0, 0]];
  }

  #apply(step, before) {
    const { type, fields } = step.event;
    if (type === "toss") this.#toss(fields);
    else if (OPENINGS.includes(type)) this.#kickOff(type, fields.side);
    else if (SCORES.includes(type)) this.#score(step, before);
    else if (PLAYS.includes(type)) this.#play(step, before);
    else if (type === "penalty") this.#penalty(step);
    else if (["end_period", "period_score", "final_score"].includes(type)) this.#endPeriod(step);
    else if (["suspend", "resume"].includes(type)) this.now.suspended = type === "suspend";
    else if (type === "try") {
      this.#next(freeKick(other(fields.side), this.rules));
      this.down = new Down(before, [step]);
    } else if (type === "possession_lost") {
      const snap = this.#snap(before, fields.side);
      this.#next(ballOf(other(fields.side)));
      this.#loseChance(fields.side);
      this.down = new Down(snap, [step], other(fields.side));
    } else if (["concede", "ejection"].includes(type)) {
      Object.assign(this, { forfeitedBy: fields.side, down: null });
      this.now.over = true;
    } else if (type === "spot") {
      this.now.keeps_plays = true;
      this.#next(afterPlay(this.now.ball, step.event, this.rules));
    }
  }

  #next(ball) {
    Object.assign(this.now, { ball, started: true, trying: null, touchdown: null });
    this.down = null;
  }

  #snap(before, offense) {
    const fromScrimmage = before.ball.spot !== null && before.ball.side === offense;
    const ball = fromScrimmage ? before.ball : ballOf(offense);
    return { ...before, ball, trying: null, touchdown: null, overtime: this.#overtime(offense) };
  }

  #toss({ side, choice, loser_choice = "receive" }) {
    const { now } = this;
    const [chooser, chosen] = choice === "defer" ? [other(side), loser_choice] : [side, choice];
    if (this.period <= QUARTERS) now.second_half_choice = other(chooser);
    if (!now.started || (this.period > QUARTERS && !now.overtime))
      now.ball = freeKick(chosen === "receive" ? chooser : other(chooser), this.rules);
  }

  #kickOff(type, receivers) {
    this.#next(freeKick(receivers, this.rules));
    if (type === "start") this.now.second_half_choice ??= other(receivers);
    else if (type === "overtime" && this.period > QUARTERS) this.now.overtime = overtimeFor(receivers);
  }

  #overtime(first) {
    return this.now.overtime ?? (this.period > QUARTERS ? overtimeFor(first) : null);
  }

  #loseChance(side) {
    const overtime = this.#overtime(side);
    if (overtime) this.now.overtime = afterLoss(overtime, side);
  }

  #score(step, before) {
    const { id, type, fields } = step.event;
    const [{ side }, { ball }] = [fields, before];
    const offense = type === "safety" ? other(side) : side;
    let { down } = this;
    if (!(down && ball.due?.[0] === type && ball.due[1] === side)) {
      const takenAway = type === "touchdown" && ball.spot !== null && ball.side !== side;
      down = new Down(this.#snap(before, takenAway ? other(side) : offense), [], takenAway ? side : null);
    }
    const overtime = this.#overtime(ball.side ?? offense);
    if (overtime) this.now.overtime = afterScore(overtime, type, side, this.rules);
    if (type === "touchdown") {
      this.#next(ballOf(side));
      Object.assign(this.now, { trying: side, touchdown: id });
    } else this.#next(freeKick(other(offense), this.rules, type === "safety"));
    if (down.fouls.length && type === "safety") return;
    down.steps.push(step);
    this.down = down;
  }

  #play(step, before) {
    const { event } = step;
    const { side, result } = event.fields;
    const holder = event.type === "kickoff" ? other(side) : side;
    let ball = offenseOf(before.ball) === side ? before.ball : ballOf(side);
    if (event.type === "kickoff" && ball.kick_from === null) ball = freeKick(holder, this.rules);
    const snap = { ...this.#snap(before, holder), ball };
    step.yards = gain(event, ball);
    step.text = describe({ ...event, fields: { ...event.fields, yards: step.yards } }, this.book);
    Object.assign(this.now, { overtime: snap.overtime, keeps_plays: true });
    this.#next(afterPlay(ball, event, this.rules));
    const kept = ["run", "pass"].includes(event.type) || result === "kept";
    this.down = new Down(snap, [step], kept ? null : other(side));
    if (this.now.ball.side !== holder && !this.now.ball.due) this.#loseChance(holder);
  }

  #penalty(step) {
    const { now } = this;
    const foul = step.event.fields;
    if (foul.decision === "declined") {
      step.text += ": declined";
      return;
    }
    if (!this.#isOnLastDown(step.event)) this.down = null;
    const { down } = this;
    const enforcement = down ? duringDown(foul, down, this.rules) : betweenDowns(foul, now, this.rules);
    if (down) this.#takeBack(step, down, enforcement);
    const [before, after] = [now.ball, enforcement.ball];
    now.ball = after;
    if (after.kick_from !== null && after.side !== before.side) now.trying = now.touchdown = null;
    step.text += `: ${enforcement.words}`;
    const guessed = !down && before.spot === null && foul.when === "between";
    if (before.side && after.side !== before.side && !(guessed || now.over)) this.#loseChance(before.side);
  }

  #takeBack(foul, down, { keeps, replaysDown }) {
    const { periods, ball, over, overtime, trying, touchdown } = keeps === "all" ? down.result : down.snap;
    Object.assign(this.now, { periods, ball, over, overtime, trying, touchdown });
    for (const step of down.steps)
      step.wiped = keeps === "nothing" || (keeps === "play" && step.event.points.some(Boolean));
    if (down.has("run", "pass", "turnover", "punt", "missed_field_goal", "field_goal"))
      foul.playsReturned = Number(replaysDown) - Number(down.replayed);
    down.fouls.push(foul.event.fields);
    down.replayed = replaysDown;
  }

  #endPeriod(step) {
    const { now } = this;
    this.#next(now.trying ? freeKick(other(now.trying), this.rules) : { ...now.ball, due: null });
    if (step.event.type === "final_score") {
      Object.assign(now, { by_period: false, over: true });
      this.#openPeriodsUpTo(QUARTERS);
    } else if (this.#isLastPeriod(step.event)) now.over = true;
    else {
      this.#openPeriodsUpTo(this.period + 1);
      step.opensPeriod = this.period;
      if (this.period === 3 && now.second_half_choice)
        now.ball = freeKick(now.second_half_choice, this.rules);
      else if ([3, QUARTERS + 1].includes(this.period)) now.ball = ballOf();
    }
  }

  #isLastPeriod({ type }) {
    if (this.period < QUARTERS) return false;
    if (this.period === QUARTERS) return Boolean(this.leader) || this.skipsOvertime;
    const replyOwed = type === "end_period" && this.now.overtime?.chances_used < 2;
    return this.book.ties || Boolean(this.leader && !replyOwed);
  }
}
