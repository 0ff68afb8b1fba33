"""awards.yaml."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from hedgerow.engine.words import counted, quoted, slug
from hedgerow.files.schema import Fault, Points, Schema, Words, short_text, typed
from hedgerow.games.village_green.rules import awards
from hedgerow.games.village_green.schema.words import AmountWord, ThingWord, read_award_id, read_label_line
from hedgerow.games.village_green.wording.awards import LABEL_LINES


class TermEntry(Schema):
    per: ThingWord | None = None
    count: ThingWord | None = None
    when: dict[ThingWord, AmountWord] | None = None
    points: Points | None = None
    table: Words[Points] | None = None

    def faults(self) -> Iterator[Fault]:
        if self.model_fields_set not in ({"per", "points"}, {"count", "table"}, {"when", "points"}):
            yield (
                (),
                "this is not a term; give 'per' and 'points', 'count' and 'table', or 'when' and 'points'",
            )
            return
        term = self.term()
        if isinstance(term, awards.ByCount) and len(term.points) != term.thing.most + 1:
            wanted = f"give one for each count of {term.thing.plural} from 0 to {term.thing.most}"
            yield ("table",), f"the table has {counted(len(term.points), 'number')}; {wanted}"
        if isinstance(term, awards.When):
            if not term.conditions:
                yield ("when",), "'when' names nothing; give a thing and its number, as in {tree: 2}"
            for thing, number in ((each.thing, each.number) for each in term.conditions):
                if number > thing.most:
                    yield ("when",), f"a line can't hold {number} {thing.plural}; use at most {thing.most}"

    def term(self) -> awards.Term:
        if self.per:
            return awards.Per(self.per, self.points or 0)
        if self.count:
            return awards.ByCount(self.count, self.table or ())
        conditions = [awards.Condition(thing, *amount) for thing, amount in (self.when or {}).items()]
        return awards.When(tuple(conditions), self.points or 0)


class AwardEntry(Schema):
    id: Annotated[str, typed(read_award_id, "an id such as 'red-roses'")]
    title: Annotated[str, short_text(50)]
    label: list[Annotated[str, typed(read_label_line, "a short line")]] = Field([], max_length=LABEL_LINES)
    terms: list[TermEntry] = Field(min_length=1, max_length=6)


class AwardsFile(Schema):
    awards: list[AwardEntry]

    def faults(self) -> Iterator[Fault]:
        # A position may name an award by id or by title, so no two may share either.
        owners: dict[str, int] = {}
        for index, entry in enumerate(self.awards):
            for key, name in (("id", entry.id), ("title", entry.title)):
                if owners.setdefault(slug(name), index) != index:
                    yield ("awards", index, key), f"another award is called {quoted(name)}; rename one"
