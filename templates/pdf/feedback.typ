<% import "pdf/macros.typ" as parts %>
<% set student = [variant.student.name, variant.student.id] | select | list if variant.student else [] %>
<% set name = settings.title ~ ": " ~ wording.word("feedback") %>
#show: sheet.with(<< name >>, code: << variant.code >>, student: << student | join(", ") >>, small: true)
#let own(answer, outcome, body) = block(width: 100%, above: 1em, inset: 0.7em, fill: luma(94%), breakable: false, {
  grid(columns: (1fr, auto), gutter: 1em, answer, strong(outcome))
  body
})
#{
title-block(<< name >>, facts: << student + [wording.word("paper") ~ " " ~ variant.code] >>)
align(center, text(size: 1.25em, {
  strong(<< wording.word("total") ~ ": " ~ said.total(result) >>)
<% if result.grade %>
  h(1.5em); strong(<< wording.word("grade") ~ ": " ~ result.grade >>)
<% endif %>
}))
block(width: 100%, above: 1.2em, align(center, ruled(
  (left, left, left, left, right),
  << [wording.word("item"), wording.word("your_answer"), wording.word("right_answer"), wording.word("outcome"), wording.word("points_heading")] >>,
<% for mark in result.marks %>
  << wording.label(mark.part.label) >>, << said.answer(mark) >>, << "" if mark.part.is_marked_by_hand else said.key_in_a_line(mark.part) | markdown >>, << said.verdict(mark) >>, << said.score(mark) >>,
<% endfor %>
)))
<% if said.is_floored(result) %>
parbreak(); << wording.word("rule_floor_" ~ settings.scoring.floor) >>; parbreak()
<% endif %>
<% if result.corrections %>
notes(<< wording.word("corrections") >>,
  <% for label, correction in result.corrections %>
  << wording.label(label or "") or wording.word("grade" if correction.grades else "total") >>, << said.correction(correction) >>,
  <% endfor %>
)
<% endif %>
<% for section, label, question in wording.numbered(variant) %>
<< parts.section(section) >>
  <% call(part) parts.solved_question(question, label) %>
    <% set mark = marks[part.label] %>
own(
  << wording.word("your_answer") ~ ": " ~ said.answer(mark) if said.answer(mark) else "" >>,
  << said.verdict(mark) ~ ", " ~ said.score(mark) >>,
  {
    <% if mark.followed %>
    parbreak(); << said.following(mark.followed) | markdown >>
    <% endif %>
    <% if said.went_wrong(mark) %>
    parbreak(); << said.went_wrong(mark) | markdown >>
    <% endif %>
    <% if mark.comment %>
    parbreak(); emph(<< mark.comment >>)
    <% endif %>
    <% for correction in mark.corrections %>
    parbreak(); << said.correction(correction) >>
    <% endfor %>
  },
)
  <% endcall %>
<% endfor %>
}
