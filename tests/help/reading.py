"""Pages as a reader meets them, and an owner's edited components."""

import yaml

from hedgerow.files.data import built_in
from hedgerow.help.printing import page_lines

NAMES = ["village-green", "pergola"]


def prose(topic):
    """The page's words on one line, without its pictures."""
    return " ".join(" ".join(page_lines(topic, 400, pictures=False)).split())


def edit(folder, file, change):
    """Put a changed copy of a built-in data file in the folder."""
    data = yaml.safe_load((built_in() / file).read_text(encoding="utf-8"))
    change(data)
    (folder / file).parent.mkdir(exist_ok=True)
    (folder / file).write_text(yaml.safe_dump(data, sort_keys=False), encoding="utf-8")


ODD_TITLE = "[Bold](lawns) *Prize* {0} a|b <b> [/] 庭園"


def owners_data(folder):
    """Both games, about as far from the built-in ones as the files allow."""

    def awards(data):
        gone = ("red-roses", "ponds", "oak-plantation", "use-of-space", "trees", "lawns")
        data["awards"] = [award for award in data["awards"] if award["id"] not in gone]
        data["awards"].append({"id": "odd", "title": ODD_TITLE, "terms": [{"per": "lawn", "points": 17}]})

    def pond(data):
        faces = ["dragonflies"] * 4 + ["bee"]
        data["needs"]["magnolias"] = 7
        data["lilies"] = {
            f"p{n}": {
                "shows": face,
                "row": n + 1,
                "column": 2 * n + 1,
                "neighbours": [f"p{(n + s) % 5}" for s in (1, 4)],
            }
            for n, face in enumerate(faces)
        }

    def cascade(data):
        data["start"] = ["a"]
        data["spaces"] = {
            name: {"shows": "bee", "paths": [below]}
            for name, below in zip("abcd", [*"bcd", "bottom"], strict=True)
        }

    def scoring(data):
        data |= {
            "ladybugs": [5],
            "butterflies": [1, 1, 7, 7, 9],
            "hollyhock_sets": [2],
            "honey_thresholds": [11],
        }
        data["honey_pots"]["leaves"] = {"points": 4, "per": 3}

    edit(folder, "cards/awards.yaml", awards)
    edit(
        folder, "cards/greens.yaml", lambda data: data.update(greens=[{"card": "red rose oak", "copies": 40}])
    )
    edit(
        folder, "cards/setup.yaml", lambda data: data.update(pond_points=7, village_card_points=4, remove=[])
    )
    edit(folder, "cards/solo.yaml", lambda data: data.update(ratings=[{"title": "*Tidy*"}]))
    edit(folder, "tiles/pond.yaml", pond)
    edit(folder, "tiles/cascade.yaml", cascade)
    edit(folder, "tiles/scoring.yaml", scoring)
    edit(folder, "tiles/tools.yaml", lambda data: data.update(turns=9))
    edit(folder, "tiles/leaves.yaml", lambda data: data.update(colours=["teal"], leaves=["teal bee"] * 2))
    return folder
