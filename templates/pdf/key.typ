<% set name = settings.title ~ ": " ~ wording.word("key") ~ volume %>
// The papers run down one column of the page after another. If a paper takes several lines, each key has its label before it.
#let key-table(abreast, spans, heads, labels, ..papers) = columns(abreast, gutter: 1em, context {
  set align(center)
  show: full-height-math
  let lines = spans.len()
  let across = calc.max(..spans.map(line => line.sum(default: 0)))
  // The last item of a line takes the rest of it.
  let filled = spans.map(line => line.enumerate(start: 1).map(((place, span)) => if place < line.len() { span } else { span + across - line.sum() })).flatten()
  let label-width = calc.max(..labels.map(label => measure(strong(label)).width)) + 0.5em
  let item((label, key, span)) = table.cell(colspan: span, box(width: label-width, strong(label)) + key)
  let cells((head, keys)) = if lines == 1 { head + keys } else {
    head.map(table.cell.with(rowspan: lines, align: start + top, breakable: lines > 20))
    labels.zip(keys, filled).map(item)
  }
  table(
    columns: (auto,) * heads.len() + (if lines == 1 { auto } else { 1fr },) * across,
    stroke: none, inset: (x: 0.5em, y: 0.4em), align: start + horizon,
    fill: (_, row) => if row > 0 and calc.odd(calc.quo(row - 1, lines)) { luma(93%) },
    table.header(
      table.hline(stroke: 0.8pt), ..heads.map(strong),
      ..if lines == 1 { labels.map(strong) } else { (table.cell(colspan: across, strong(<< wording.word("right_answer") >>)),) },
      table.hline(stroke: 0.4pt),
    ),
    ..papers.pos().map(cells).flatten(), table.hline(stroke: 0.8pt),
  )
})

#show: sheet.with(<< name >>, small: true)
#{
title-block(<< name >>)
set text(size: 9pt)
key-table(<< key.abreast >>, << key.lines >>, << [wording.word("paper")] + [wording.word("name")] * key.named >>, << key.labels >>,
<% for head, cells in key.rows %>
  (<< head >>, (<% for cell in cells %><< cell.text | markdown if cell.text is defined else cell >>,<% endfor %>)),
<% endfor %>
)
}
