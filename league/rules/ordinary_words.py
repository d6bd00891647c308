"""Names that are also everyday words, as in "will young coaches join?"."""

_WORDS = """
    a art baker ball banks barber bell best bill bird bishop black block blue board
    bob bond book booth bright brown buck bud burns bush call camp can case cash chance
    chase chip church clay cliff cook cross dale dawn day dean don down drew early earl
    faith fair farmer fast field fields ford fox frank free friend frost gene gold good
    grace grant gray green guy hall hand hardy head high hill hope house hunt hunter
    jack joy just key king knight lane large law little long love low major man mark
    marks marsh mason may miles moon more new nick noble page park pat penny post power
    price ray read reed rich ring rob rod rose rush sharp short small snow speed spring
    star still stone strong sue summer swift victor wade walker wall ward waters weeks
    wells west white will win winter wise wood woods young
"""
ORDINARY_WORDS = frozenset(_WORDS.split())
