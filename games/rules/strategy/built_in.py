"""The charts that come with Boardtime. They are its own, and not the publisher's.

After changing a cell, run benchmarks/strategy.py to see that they still balance.
"""

from games.rules.online.kick_charts import TOTALS, read_charts
from games.rules.strategy.cells import read_punt
from games.rules.strategy.charts import CARDS, PlayChart, read_chart

DEFENSES = (
    "A Stone Wall",
    "B Pinch",
    "C Edge Contain",
    "D Even Front",
    "E Fire Blitz",
    "F Press Man",
    "G Flat Zone",
    "H Robber",
    "I Deep Halves",
    "J Umbrella",
)
# Each line is a play and its results against the cards A to J.
GROUND = """
1 Fullback Plunge,-1,-3,3,2,4,-2,3,4,4,4
2 Keeper Wedge,-1,-5,6,5,1,-1,2,4,3,6
3 Guard Trap,-6,-7,1,2,12,-3,2,4,2,7
4 Power Slant,-2,3,5,7,F,6,7,10,10,12
5 Counter Cut,1,4,0,1,-3,7,5,5,5,11
6 Toss Sweep,0,12OB,3,4,1,1OB,0,9OB,9,-10P OR 12
7 Flanker Reverse,14,LG,3,5,F,26OB,4,8,9,13
8 Delay Draw,-7,-7,2,-2,15,1,6,1,6,4
9 Swing Pass,2OB,4,-5,3OB,13,I,-6,3OB,1,8
10 Tight End Stick,4,4,5,I,10,I,4,INT4,3,7
11 Quick Out,2OB,6OB,I,8OB,7OB,5P OR I,INT12,6OB,4OB,9OB
12 Slip Screen,I,-5,-7,3,LG,-7,-4,9,1,-10P OR 6
13 Bootleg Drag,13,10OB,-6S,8,I,8,8,I,8,I
14 Play-Fake Curl,9,14,24,I,-7S,I,13,INT-8,14,I
15 Sideline Comeback,I,8OB,12OB,I,-9S,I,I,13OB,I,8OB
16 Seam Shot,14,14,I,16,I,15P AND 1ST,20,INT-12,I,I
17 Deep Cross,I,36,45,I,-8S,44,I,I,44,INT-18
18 Corner Route,28OB,I,I,27OB,-15LOD,I,25OB,24,INT-22,I
19 Halfback Pass,LG,42,-6S,I,I,I,44,45,I,INT-28
20 Play-Fake Bomb,LG,I,42,I,-10S,LG,I,33,INT-35,I
"""
AIR = """
1 Inside Zone,-2,-2,4,0,1,2,4,5,4,6
2 Quick Sneak,0,0,0,2,3,2,3,2,3,6
3 Read Option,3,2,-3,2,F,9,5,8,9,11
4 Jet Sweep,4,12OB,-2,4,-1,2OB,0,11OB,8,-10P OR 9
5 Sprint Draw,-4,-3,3,0,12,3,5,0,2,4
6 Shovel Pass,-1,I,5,2,4,-1,6,0,3,6
7 Bubble Screen,8OB,5,-4,-1,7OB,-4,I,4OB,0,7
8 Hitch,3,2,3,1,I,I,0,3,7,7
9 Quick Slant,14,I,10,I,32,5P OR 7,8,INT6,7,I
10 Speed Out,6OB,7OB,6OB,7OB,I,I,INT14,11OB,5OB,14OB
11 Mesh,I,6,11,7,-6S,10,I,1,3,7
12 Running Back Screen,-3,-4,-7,1,LG,I,-1,4,7,-10P OR 11
13 Dig,20,20,23,I,-7S,20,26,INT-9,14,I
14 Flood,13OB,I,12OB,9OB,-8S,I,I,12OB,8OB,I
15 Back Shoulder,I,12OB,I,12,I,11OB,I,I,I,8OB
16 Skinny Post,21,15,20,I,24,I,I,INT-13,13,I
17 Wheel,45,I,I,44OB,-9S,45,I,37OB,I,INT-20
18 Smash Corner,I,45OB,44OB,I,-15LOD,15P AND 1ST,44OB,I,INT-21,I
19 Double Move,LG,29,I,I,-12S,I,LG,44,I,INT-27
20 Four Verticals,44,LG,40,45,-10S,I,I,I,INT-34,I
"""
# Against the cards A to J. Those that guard against a long fake give up a long punt.
PUNT_CELLS = "37 42R9 44R13 45R6 32 46R8 47R7 48R6 49R4 52R5"
# For the totals 2 to 12.
KICK_CELLS = {
    "kickoff": "fumble,penalty,16,19,22,touchback,27,30,34,42,long gain",
    "long_gain": "touchdown,74,63,55,49,45,52,58,67,82,touchdown",
    "field_goal": "45,41,14,36,28,33,24,39,19,8,miss",
    "extra_point": "good,good,good,good,good,good,good,good,good,good,miss",
}

PUNTS = dict(zip(CARDS, map(read_punt, PUNT_CELLS.split()), strict=True))


def _offense(name: str, text: str) -> PlayChart:
    rows = [line.split(",") for line in text.strip().splitlines()]
    return read_chart(name, [["Play", *DEFENSES], *rows], PUNTS)


def _by_total(cells: str) -> str:
    pairs = zip(TOTALS, cells.split(","), strict=True)
    return "\n".join(f"{total}: {cell}" for total, cell in pairs)


# Stored games name their charts by these keys.
CHARTS = {
    "chart_ground": _offense("Trench Work", GROUND),
    "chart_air": _offense("Open Skies", AIR),
}
KICK_TEXTS = {chart: _by_total(cells) for chart, cells in KICK_CELLS.items()}
KICKS = read_charts(KICK_TEXTS)
