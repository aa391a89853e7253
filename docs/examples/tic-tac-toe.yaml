format: 1
id: tic-tac-toe
title: Tic-tac-toe
family: grid

options:
  rows: {says: Rows, default: 3, min: 1, max: 12, editorial: A size to experiment with.}
  columns: {says: Columns, default: 3, min: 1, max: 12, editorial: A size to experiment with.}

rules:
  grid:
    says: The grid starts empty, <rows> rows by <columns> columns. The player of x begins.
    editorial: A traditional game, not from the diaries.
    board: {rows: <rows>, columns: <columns>}
    pieces:
      x: {symbol: x, owner: first}
      o: {symbol: o, owner: second}
  mark:
    says: A turn puts one's own mark in an empty cell.
    editorial: Traditional.
    move: {action: place}
  three:
    says: Three of one's marks in a straight line win.
    editorial: Traditional.
    end: {if: {line: {of: own, length: 3}}, result: win, reason: Three stand in a line.}
  full:
    says: A full grid with no such line is a draw.
    editorial: Traditional.
    end: {when: no-move, result: draw, reason: The grid is full.}
