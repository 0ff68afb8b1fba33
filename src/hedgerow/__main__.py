"""Where the program starts."""

import sys


def main() -> None:
    # Ctrl-C may come while the commands are still being imported.
    try:
        from hedgerow.cli.main import main as run

        run()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
