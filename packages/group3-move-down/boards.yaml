# Your own test boards, each with your prediction. The grader runs your code on them.
# It also hunts planted bugs with them: a board counts once its prediction is right.
# To add one, copy a case from its "- name:" line down, and change it.
version: 1

moveDown:
  - name: one tile crosses the board
    board: |
      2 . . .
      . . . .
      . . . .
      . . . .
    expected: |
      . . . .
      . . . .
      . . . .
      2 . . .
