format: 1
id: breakthrough
title: Breakthrough
family: grid

options:
  rows: {says: Rows, default: 6, min: 4, max: 12, editorial: A size to experiment with.}
  columns: {says: Columns, default: 6, min: 2, max: 12, editorial: A size to experiment with.}

rules:
  armies:
    says: On a board of <rows> rows by <columns> columns, each side fills its two nearest rows. White begins.
    editorial: A game by Dan Troyka (2000), not from the diaries.
    board: {rows: <rows>, columns: <columns>}
    pieces:
      white: {symbol: w, owner: first}
      black: {symbol: b, owner: second}
    setup: {top: [b, b], bottom: [w, w]}
  advance:
    says: A piece may step straight forward into an empty cell.
    editorial: The usual rule.
    move: {action: step, directions: forward}
    require: {that: {from: own, to: empty}}
  slant:
    says: It may step diagonally forward into an empty cell, or onto an enemy, which is removed.
    editorial: The usual rule.
    move: {action: step, directions: forward-diagonal}
    require: {that: {from: own, to: [empty, enemy]}}
    effect: {remove: to}
  through:
    says: Whoever reaches the far row wins.
    editorial: The usual rule.
    end: {if: {count: {of: own, on: far-row, at-least: 1}}, result: win, reason: A piece has broken through.}
  wiped-out:
    says: A player who cannot move has lost.
    editorial: The usual rule.
    end: {when: no-move, result: lose}
