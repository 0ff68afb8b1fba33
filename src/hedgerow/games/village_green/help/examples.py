"""Cards and villages drawn for the pages. The engine does all their judging and scoring."""

from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.engine.words import counted, listed, sentence
from hedgerow.games.village_green.board import cards
from hedgerow.games.village_green.board.village import paint_village
from hedgerow.games.village_green.rules import scoring
from hedgerow.games.village_green.rules.awards import Award, CardLine, award_points
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import Green, fits_beside, parse_green
from hedgerow.games.village_green.rules.grid import SPACES
from hedgerow.games.village_green.rules.legality import spaces_for
from hedgerow.games.village_green.rules.state import Village
from hedgerow.games.village_green.wording.pieces import green_words
from hedgerow.help.blocks import Block, Cell, Figure, Run, grid, text

_CARD_SIZES = ((14, 5), (20, 8))
_VILLAGE_SIZES = ((56, 16), (80, 28))


def greens(names: str) -> CardLine:
    """Cards with commas between them. A dash is an empty space."""
    return tuple(None if name.strip() == "-" else parse_green(name) for name in names.split(","))


def card_row(line: CardLine, caption: str = "", award: Award | None = None) -> Figure:
    """Side by side, after the award that scores them if there is one."""
    count = len(line) + bool(award)

    def paint(canvas: Canvas, area: Rect) -> None:
        across = area.width // count
        places = [area._replace(x=area.x + n * across, width=across) for n in range(count)]
        if award:
            points = [(str(award_points(award, line)), "bold")]
            cards.paint_award(canvas, places.pop(0), award, points, line=line)
        for place, card in zip(places, line, strict=True):
            if card:
                cards.paint_green(canvas, place, card)
            else:
                cards.paint_gap(canvas, place, "empty")

    return Figure(paint, [(across * count, down) for across, down in _CARD_SIZES], caption)


def scored_line(award: Award, line: CardLine) -> list[Block]:
    spoken = "; ".join(green_words(card) if card else "empty" for card in line)
    points = counted(award_points(award, line), "point")
    return [
        card_row(line, sentence(spoken), award),
        text(f"*{points}*", Run(f" ({scoring.working(award, line)})")),
    ]


def matching_example() -> list[Block]:
    left, right = parse_green("red rose pond"), parse_green("yellow petunia oak")
    village = (left, None, right, *[None] * (len(SPACES) - 3))

    def shared(card: Green, neighbour: Green) -> Run:
        if not fits_beside(card.flower, neighbour.flower):
            return Run("nothing", "bad")
        if not card.flower or not neighbour.flower:
            return Run("no need")
        return Run(listed([part for part in card.flower if part in neighbour.flower]))

    rows = [
        (
            str(card.flower or card),
            shared(card, left),
            shared(card, right),
            Run("fits", "bold good") if 1 in spaces_for(card, village, False) else Run("no", "bold bad"),
        )
        for card in map(
            parse_green,
            ("red petunia pond", "yellow rose pond", "red lilac pond", "yellow lilac pond", "lawn"),
        )
    ]
    return [
        card_row(village[:3], "What can go between a red rose and a yellow petunia?"),
        grid(("Card", "Shares, left", "Shares, right", ""), rows),
    ]


def example_village(components: Components) -> Village:
    wanted = ("red-roses", "ponds", "use-of-space", "oak-plantation", None, "structures")
    # An owner's deck may lack any of these.
    spare = iter(award for award in components.awards if award not in wanted)
    return Village(
        components.villages[0],
        greens(
            "red rose oak oak, red petunia pond, red lilac birch oak,"
            "red rose structure, lawn, -,"
            "yellow rose structure, yellow lilac pond, yellow petunia willow"
        ),
        tuple(award if award is None or award in components.awards else next(spare) for award in wanted),
        hand=(),
    )


def village_figure(components: Components, village: Village, caption: str) -> Figure:
    return Figure(
        lambda canvas, area: paint_village(canvas, area, components, village, "Ann"), _VILLAGE_SIZES, caption
    )


def score_pad(components: Components, village: Village) -> Block:
    score = scoring.score(components, village)
    rows: list[tuple[Cell, ...]] = [
        (line.category, line.points, f"{line.name}: {line.working}" if line.name else line.working)
        for line in score.lines
    ]
    return grid((), [*rows, (Run("total", "bold"), Run(str(score.total), "bold"), "")])
