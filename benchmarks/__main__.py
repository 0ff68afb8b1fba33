"""Print every figure, or those of the modules named."""

import platform
import sys
from importlib import import_module

import click

MODULES = (
    "random_play",
    "expert_turn",
    "coach",
    "puzzles",
    "screen",
    "many_screens",
    "history",
    "long_game",
    "rule_answers",
    "codes",
)


@click.command()
@click.argument("modules", nargs=-1, type=click.Choice(MODULES))
def benchmarks(modules: tuple[str, ...]) -> None:
    """Measure each figure against its baseline. The exit status is 1 if any target is missed."""
    click.echo(f"{platform.python_implementation()} {platform.python_version()} on {platform.platform()}")
    all_met = True
    for name in modules or MODULES:
        for figure in import_module(f"benchmarks.{name}").figures():
            click.echo(figure)
            all_met &= figure.met
    sys.exit(0 if all_met else 1)


benchmarks()
