<# Every question once. A part that draws from statements or pairs lists them all, in place of its options. #>
<% import "pdf/macros.typ" as parts %>
<% macro whole_pool(items) %>
table(
  columns: (auto, 3fr, << ("auto" if items | map(attribute="key") | map("length") | max < 16 else "2fr") | safe >>), stroke: (x: none, y: hairline), inset: 0.5em,
  <% for item in items %>
  table.cell(breakable: false, text(fill: muted, << item.id >>)),
  {<< item.text | markdown >><% if item.why %>; block(above: 0.7em, text(size: 0.9em, fill: muted, << item.why | markdown >>))<% endif %>},
  strong(<< item.key | markdown >>),
  <% endfor %>
)
<% endmacro %>
<% set name = settings.title ~ ": " ~ wording.word("proof") %>
#show: sheet.with(<< name >>, small: true)
#{
title-block(<< name >>, facts: << wording.facts(exam.variants[0], seated=false) >>)
<% if settings.cover %>
<< settings.cover | markdown >>; parbreak(); rule()
<% endif %>
<% set rules = wording.instructions(exam.variants[0]) + wording.scoring_rules(exam.variants[0]) %>
<% if settings.instructions or rules %>
notice(<< wording.word("instructions") >>, << settings.instructions | markdown >> + " " + << rules | join(" ") >>)
<% endif %>
<% for proof, label, facts in proofs %>
  <% set question = proof.question %>
  <% if loop.changed(question.section) and question.section is not none %>
<< parts.section(settings.sections[question.section]) >>
  <% endif %>
  <% set several = question.parts | length > 1 %>
block(width: 100%, above: 2.2em, sticky: true, {
<< parts.head(question, label, true) >>
text(size: 0.9em, fill: muted, << facts | join(" · ") >>)
})
  <% if question.text %>
block(width: 100%, << question.text | markdown >>)
  <% endif %>
  <% for part in question.parts %>
    <% if part.label in proof.listed %>
<< parts.asked(question, part) >>
<< whole_pool(proof.listed[part.label]) >>
    <% else %>
<< parts.restated(question, part) >>
    <% endif %>
  <% endfor %>
  <% if question.solution %>
working(run-in(<< wording.word("solution") >>), << question.solution | working >>)
  <% endif %>
  <% for part in question.parts %>
    <% if part.label not in proof.listed %>
<< parts.explained(question, part, wording.label(part.label) if several else "") >>
    <% elif part.solution %>
working(run-in(<< wording.label(part.label) if several else wording.word("solution") >>), << part.solution | working >>)
    <% endif %>
  <% endfor %>
  <% if question.see %>
parbreak(); emph(<< wording.word("see") ~ ": " >>); << question.see | markdown >>; parbreak()
  <% endif %>
<% endfor %>
<% if settings.formula_sheet %>
formula-sheet(<< wording.word("formula_sheet") >>, << settings.formula_sheet | markdown >>)
<% endif %>
}
