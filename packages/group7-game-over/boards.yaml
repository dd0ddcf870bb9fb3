# Your own test boards, each with your prediction. The grader runs your code on them.
# It also hunts planted bugs with them: a board counts once its prediction is right.
# To add one, copy a case from its "- name:" line down, and change it.
version: 1

isFull:
  - name: no empty cell
    board: |
       4  2 16  2
       4  8 32 64
       8 16 64  2
      16 32  2  8
    expected: true

isOver:
  - name: no move is left
    board: |
       4  8 16  2
       2  4 32 64
       8 16 64  2
      16 64  2  8
    expected: true
