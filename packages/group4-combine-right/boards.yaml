# Your own test boards. The grader runs them, and says which tricky situations they cover.
# To add one, copy a case from its "- name:" line down, and change it.
version: 1

combineRight:
  - name: a pair
    board: |
      2 2 . .
      . . . .
      . . . .
      . . . .
    expected: |
      . 4 . .
      . . . .
      . . . .
      . . . .
