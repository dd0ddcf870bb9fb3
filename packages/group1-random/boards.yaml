# Your own test boards. The grader runs them, and says which tricky situations they cover.
# To add one, copy a case from its "- name:" line down, and change it.
version: 1

addRandom:
  - name: a few tiles
    board: |
      .  .  2  .
      .  .  .  .
      .  2  4  .
      2  .  .  4

makeRandomGrid:
  - name: the start of a game
    numInitial: 2
