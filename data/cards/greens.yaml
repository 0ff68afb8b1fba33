# The 60 green cards, from one owner's transcription. Nobody has checked it against a printed deck.
#
# A card is `lawn`, or a colour (red, yellow, purple), a flower (rose, petunia, lilac) and a feature:
# pond, structure, or one or two trees (birch, oak, willow). `copies` is 1 if left out.
greens:
  - {card: lawn, copies: 6}

  - {card: red rose pond}
  - {card: red petunia pond}
  - {card: red lilac pond}
  - {card: yellow rose pond}
  - {card: yellow petunia pond}
  - {card: yellow lilac pond}
  - {card: purple rose pond}
  - {card: purple petunia pond}
  - {card: purple lilac pond}

  - {card: red rose structure, copies: 2}
  - {card: red petunia structure, copies: 2}
  - {card: red lilac structure, copies: 2}
  - {card: yellow rose structure, copies: 2}
  - {card: yellow petunia structure, copies: 2}
  - {card: yellow lilac structure, copies: 2}
  - {card: purple rose structure, copies: 2}
  - {card: purple petunia structure, copies: 2}
  - {card: purple lilac structure, copies: 2}

  - {card: red petunia birch}
  - {card: red petunia oak}
  - {card: red petunia willow}
  - {card: yellow petunia birch}
  - {card: yellow petunia oak}
  - {card: yellow petunia willow}
  - {card: purple petunia birch}
  - {card: purple petunia oak}
  - {card: purple petunia willow}

  - {card: red rose birch birch}
  - {card: red rose oak oak}
  - {card: red rose willow willow}
  - {card: yellow rose birch birch}
  - {card: yellow rose oak oak}
  - {card: yellow rose willow willow}
  - {card: purple rose birch birch}
  - {card: purple rose oak oak}
  - {card: purple rose willow willow}

  - {card: red lilac birch oak}
  - {card: red lilac oak willow}
  - {card: red lilac willow birch}
  - {card: yellow lilac birch oak}
  - {card: yellow lilac oak willow}
  - {card: yellow lilac willow birch}
  - {card: purple lilac birch oak}
  - {card: purple lilac oak willow}
  - {card: purple lilac willow birch}
