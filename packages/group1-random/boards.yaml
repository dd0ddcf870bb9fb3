# Your own test boards, each with your prediction. The grader runs your code on them.
# It also hunts planted bugs with them: a board counts once its prediction is right.
# To add one, copy a case from its "- name:" line down, and change it.
version: 1

addRandom:
  - name: a few tiles
    board: |
      .  .  2  .
      .  .  .  .
      .  2  4  .
      2  .  .  4
    tiles: 6 # how many tiles the board has afterwards

makeRandomGrid:
  - name: the start of a game
    numInitial: 2
    tiles: 2
