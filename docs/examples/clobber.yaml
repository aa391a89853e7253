format: 1
id: clobber
title: Clobber
family: grid

options:
  rows: {says: Rows, default: 5, min: 1, max: 12, editorial: A size to experiment with.}
  columns: {says: Columns, default: 6, min: 1, max: 12, editorial: A size to experiment with.}

rules:
  stones:
    says: White and black stones alternate on a board of <rows> rows by <columns> columns. White begins.
    editorial: A game by Albert, Grossman and Nowakowski (2001), not from the diaries.
    board: {rows: <rows>, columns: <columns>}
    pieces:
      white: {symbol: o, owner: first}
      black: {symbol: x, owner: second}
    setup: {pattern: [ox, xo]}
  clobber:
    says: A turn moves one's own stone onto an enemy next to it in a row or column, which is removed.
    editorial: The usual rule.
    move: {action: step, directions: orthogonal}
    require: {that: {from: own, to: enemy}}
    effect: {remove: to}
  stuck:
    says: A player who cannot move has lost.
    editorial: The usual rule.
    end: {when: no-move, result: lose}
