from click.testing import CliRunner

from hedgerow.cli.main import hedgerow


def run(*arguments, typed=()):
    """A traceback fails the test."""
    lines = "".join(f"{line}\n" for line in typed)
    return CliRunner().invoke(
        hedgerow, [str(each) for each in arguments], input=lines, catch_exceptions=False
    )
