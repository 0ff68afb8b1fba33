# The published solo ratings, worst first. Ruling: the printed table leaves out exactly 15; it is last place.
ratings:
  - {title: Last place}
  - {from: 16, title: Honourable mention}
  - {from: 26, title: Runner-up}
  - {from: 36, title: Village Green of the Year}
