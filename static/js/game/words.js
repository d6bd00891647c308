// The console's words for events and their fields. The server's list of types says which fields there are.
const TITLES = {
  pregame: "Jerseys and board",
  toss: "Coin toss",
  start: "Opening kickoff",
  second_half: "Second-half kickoff",
  overtime: "Overtime kickoff",
  end_period: "End of the period",
  possession_lost: "Lost the ball",
  suspend: "Suspend the game",
  concede: "Concession",
  period_score: "Points in the whole quarter",
  spot: "Place the ball",
  clock_set: "Correct a clock",
  plays_set: "Correct the plays left",
  clock_start: "Clock started",
  clock_stop: "Clock stopped",
};

// By field, or by type and field.
const LABELS = {
  home_uniform: "Home jerseys",
  visitor_uniform: "Visitors' jerseys",
  board_speed_ms: "Board speed: seconds for a fast base to run the field",
  chains: "Who moves the chains",
  timekeeping: "How time is kept",
  replay: "How plays are reviewed",
  mode: "A quarter is measured in",
  length: "Length of a quarter (blank for the rulebook's)",
  continuous: "The clock runs between plays",
  choice: "The winner chooses to",
  loser_choice: "If it is deferred, the loser chooses to",
  end: "End chosen",
  result: "How it ended",
  yards: "Yards gained (minus for a loss)",
  spot: "Yard line, for the side that now has the ball",
  out_of_bounds: "Went out of bounds",
  when: "When it came",
  unit: "If plays are not being logged, that side was on",
  remaining_ms: "It should read (such as 8:12, or 9.5 seconds)",
  remaining: "Plays left",
  points: "0 if it failed, 1 if kicked, 2 if run or passed",
  note: "Note",
  "penalty yards": "Yards, if not the rulebook's",
  "penalty spot": "Yard line of the foul, for the offense (on a return, the returners)",
  "run spot": "Yard line where it stopped",
  "pass spot": "Yard line where it stopped",
  "penalty down": "The down, if not as in the rulebook",
  "spot down": "Down (blank for first)",
  "spot distance": "Yards to gain (blank for a full series)",
  "missed_field_goal spot": "If it was returned: the returners' yard line",
};

const CHOICES = {
  timed: "Minutes",
  board: "Board seconds",
  closing: "Closing board seconds",
  kept: "Kickers kept it",
  flew_out: "Flew off the side",
  returned: "Returned or downed",
  "when play": "During the last play",
  "when return": "On its return",
  "when kick": "Before a kickoff",
  "when between": "Between plays",
  offence: "Offense",
  defence: "Defense",
  same: "No effect",
  loss: "Loss of down",
  first: "First down",
  other: "Another foul (give a note)",
};

const spaced = (key) => key[0].toUpperCase() + key.slice(1).replaceAll("_", " ");

export const titleOf = (type) => TITLES[type] ?? spaced(type);

export const choiceOf = (name, value, { names, fouls }) =>
  names[value] ?? fouls[value] ?? CHOICES[`${name} ${value}`] ?? CHOICES[value] ?? spaced(value);

export function fieldLabel(type, name, field, names) {
  // A side's or a figure's own help says whose it is: "Who won it.", "The number of the passer."
  const whose = name === "side" || field.help.startsWith("The number of");
  return (
    LABELS[`${type} ${name}`] ??
    LABELS[name] ??
    names[name] ??
    (whose ? field.help.slice(0, -1) : spaced(name))
  );
}

// Long team names would crowd the down and distance off a phone. Returns a function that shortens them in a text.
export function shortener({ home, visitor }) {
  const short = (name) => (name.length > 14 && name.match(/^.{4,12}(?= )/)?.[0]) || name;
  if (short(home) === short(visitor) || home.includes(visitor) || visitor.includes(home))
    return (text) => text;
  return (text) => text?.replaceAll(home, () => short(home)).replaceAll(visitor, () => short(visitor));
}
