<% import "pdf/macros.typ" as parts %>
<% set student = variant.student %>
#show: sheet.with(title-text, code: << variant.code >>, student: << student.name or student.id if student else "" >>)
#{
title-block(title-text, facts: << wording.facts(variant) >>)
name-box(<< student.name if student else "" >>, << student.id if student else "" >>, << variant.code >>)
<% if settings.cover %>
block(width: 100%, above: 2em, << settings.cover | markdown >>)
v(1.5em)
v(1fr)
  <% for columns in wording.points_tables(variant) %>
block(width: 100%, breakable: false, above: 1em, {
  set text(size: 10pt)
  table(
    columns: (auto,) + (1fr,) * << columns | length >>, rows: (auto, auto, 2.8em), inset: (x: 0.4em, y: 0.55em), stroke: 0.5pt,
    align: (column, _) => horizon + if column == 0 { start } else { center },
    table.header(strong(<< wording.word("question") >>), ..<< columns | map("first") | list >>.map(name => fit(strong(name)))),
    ..<< [wording.word("points_heading")] + columns | map("last") | list >>,
    << wording.word("points_earned") >>,
  )
})
  <% endfor %>
pagebreak()
<% endif %>
<% if settings.instructions or wording.instructions(variant) %>
notice(<< wording.word("instructions") >>, << settings.instructions | markdown >> + << " " if settings.instructions else "" >> + << wording.instructions(variant) | join(" ") >>)
<% endif %>
<% if wording.scoring_rules(variant) %>
notice(<< wording.word("scoring") >>, << wording.scoring_rules(variant) | join(" ") >>)
<% endif %>
<% for section, label, question in wording.numbered(variant) %>
<< parts.section(section) >>
<< recurring((question.id, question.version, label), parts.question, question, label) >>
<% endfor %>
<% if settings.formula_sheet %>
formula-sheet(<< wording.word("formula_sheet") >>, << settings.formula_sheet | markdown >>)
<% endif %>
}
