"""Football Strategy, played turn by turn.

`turns.options` says what a side may call. Once `turns.is_complete`, `engine.advance`
gives the next state, the dice that it used and the events for the score sheet.
`computer.Computer` chooses a call from the state alone.
"""
