# Your own test boards, each with your prediction. The grader runs your code on them.
# It also hunts planted bugs with them: a board counts once its prediction is right.
# To add one, copy a case from its "- name:" line down, and change it.
version: 1

lab.numBlanks:
  - name: one empty cell
    board: |
      2 2
      4 .
    expected: 1

lab.moveTo:
  - name: a step down
    board: |
      2 2
      4 .
    expected: |
      2 .
      4 2
    from: [0, 1]
    to: [1, 1]
    returns: true

lab.moveRight:
  - name: one cell at a time
    board: |
      2 . . .
      . . . .
      . . . .
      . . . .
    expected: |
      . 2 . .
      . . . .
      . . . .
      . . . .
    returns: true
