# The published village cards. They are alike in play.
villages:
  - Hither Saxcote
  - Lower Aynesmore
  - Market Foxby
  - Middle Didsbrook
  - Newton Poemoor
