"""A turn of each game on the screen of any installed copy: python -m tests.smoke PATH/TO/hedgerow"""

import sys

from tests.terminal import Terminal

if __name__ == "__main__":
    for game in ("village-green", "pergola"):
        with Terminal(
            [sys.argv[1], "play", game, "--players", "\u0301Ann,bot:random", "--seed", 1]
        ) as terminal:
            terminal.wait_for("? help").send("\r\r?").wait_for("rules and help").send("?g").wait_for("Log")
            assert terminal.send("\x03").finish() == 0
        print(f"{game} plays on the screen")
