# Your own test boards. The grader runs them, and says which tricky situations they cover.
# To add one, copy a case from its "- name:" line down, and change it.
version: 1

flipHorizontally:
  - name: a corner
    board: |
      2 . . .
      . . . .
      . . . .
      . . . .
    expected: |
      . . . 2
      . . . .
      . . . .
      . . . .

flipVertically:
  - name: a corner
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
