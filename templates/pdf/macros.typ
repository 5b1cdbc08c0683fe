<# The pieces that papers, solutions and feedback share. Each is Typst code, for use between #{ and }. #>

<% macro section(section) %>
  <% if section %>
section(<< section.title >>, << section.text | markdown if section.text else none >>)
  <% endif %>
<% endmacro %>

<% macro options(part, marked) %>
options(<< part.printed_options | columns >>,
  <% for option in part.printed_options %>
  option(<< option.label >>, << option.text | option >>, right: << marked and option.correct >>),
  <% endfor %>
)
<% endmacro %>

<# What a part asks. In a question of one part it runs on from the question's text. #>
<% macro asked(question, part) %>
  <% if question.parts | length > 1 %>
part-head(<< part.label >>, << wording.points(part.points) >>)
  <% elif part.text %>
parbreak()
  <% endif %>
<< part.text | markdown >>
  <% if wording.hint(part) %>
hint(<< wording.hint(part) >>)
  <% endif %>
parbreak()
<% endmacro %>

<% macro room_to_answer(part) %>
  <% set blank = part.blanks[0] %>
  <% if part.printed_options %>
<< options(part, false) >>
  <% endif %>
  <% if part.blanks | length > 1 %>
<< several_blanks(part) >>
  <% elif blank.kind == "number" %>
answer-box
  <% elif blank.kind == "line" %>
block(width: 100%, above: 1em, align(right, {<< wording.word("answer") >>; h(0.8em); << answer_field("24em") >>}))
  <% elif blank.kind == "writing" %>
lines(<< blank.lines >>)
  <% elif blank.kind not in ("one-of", "any-of") %><< assert_never(blank) >>
  <% endif %>
<% endmacro %>

<% macro answer_field(width) -%>
box(width: << width | safe >>, height: 2.2em, baseline: 0.75em, stroke: 0.5pt)
<%- endmacro %>

<# A numbered list or a grid, in which each blank follows its caption. #>
<% macro several_blanks(part) %>
block(width: 100%, above: 1em, inset: (left: 0.8em), align(right, grid(
  columns: << ((2 * part.grid_width) | string if part.grid_width else "(1fr, 1fr)" if part.printed_options | length > 8 else "(1fr, auto)") | safe >>,
  align: left + horizon, column-gutter: << ("0.3em" if part.grid_width else "1.5em") | safe >>, row-gutter: 0.7em,
  <% for caption, blank in part.rows | sum(start=[]) %>
  << caption | markdown if caption else none >>,
    <% if blank.kind in ("one-of", "any-of") %>
  << blank.options | map(attribute="label") | list >>.map(letter => [(#letter)]).join(h(0.4em) + " "),
    <% elif blank.kind in ("number", "line") %>
  << answer_field("14em" if not part.grid_width else [7, 32 / part.grid_width] | min ~ "em") >>,
    <% else %><< assert_never(blank) >>
    <% endif %>
  <% endfor %>
)))
<% endmacro %>

<% macro head(question, label, titled) %>
question-head(<< 1 if question.section is none else 2 >>, << label >>, << wording.points(question.points) >>, note: << question.title if titled else none >>)
<% endmacro %>

<% macro question(question, label) %>
spaced(keep({
<< head(question, label, false) >>
  <% if question.parts | length > 1 %>
block(width: 100%, sticky: true, << question.text | markdown >> + parbreak())
  <% else %>
<< question.text | markdown >>
  <% endif %>
  <% for part in question.parts %>
    <% if loop.length > 1 %>
block(width: 100%, above: 1.3em, keep({<< asked(question, part) >><< room_to_answer(part) >>}))
    <% else %>
<< asked(question, part) >><< room_to_answer(part) >>
    <% endif %>
  <% endfor %>
}))
<% endmacro %>

<% macro rubric(part) %>
  <% if part.rubric %>
notes(<< wording.word("rubric") >>,
    <% for criterion in part.rubric %>
  << wording.points(criterion.points) >>, << criterion.text | markdown >>,
    <% endfor %>
)
  <% endif %>
<% endmacro %>

<% macro key(part) %>
strong(<< wording.word("right_answer") ~ ": " >>)
  <% if part.printed_options | selectattr("correct") | list | length == 1 %>
    <% set right = part.printed_options | selectattr("correct") | first %>
keyed(<< right.label >>, << right.text | option >>)
  <% else %>
<< wording.key(part) | markdown >>
  <% endif %>
parbreak()
<% endmacro %>

<% macro explained(question, part) %>
  <% if part.solution %>
<< part.solution | markdown >>; parbreak()
  <% endif %>
  <% if wording.key(part) %>
<< key(part) >>
  <% endif %>
<< rubric(part) >>
  <% set list_of = ("lettered-notes" if part.is_bubbled and part.blanks | length == 1 else "notes") | safe %>
  <% if part.reasons %>
<< list_of >>(<< wording.word("reasons") >>,
    <% for name, option in part.reasons %>
  << name >>, << option.why | markdown >>,
    <% endfor %>
)
  <% endif %>
  <% set wrong = wording.wrong_answers(question, part) %>
  <% if wrong %>
<< list_of >>(<< wording.word("wrong_answers") >>,
    <% for answer, why in wrong %>
  << answer if part.is_bubbled else answer | markdown >>, << why | markdown >>,
    <% endfor %>
)
  <% endif %>
<% endmacro %>

<# With `call(part)`, the caller's code follows each part's options: the place for a student's own answer. #>
<% macro solved_question(question, label) %>
spaced({
keep(below: 1.3em, {
<< head(question, label, true) >>
worked({
<< question.text | markdown >>
  <% for part in question.parts %>
<< asked(question, part) >>
    <% if part.printed_options %>
<< options(part, true) >>
    <% endif %>
    <% if part.blanks | selectattr("label") | list %>
<< several_blanks(part) >>
    <% endif %>
    <% if caller is defined %>
<< caller(part) >>
    <% endif %>
  <% endfor %>
})
})
  <% if question.solution %>
run-in(<< wording.word("solution") >>); << question.solution | markdown >>; parbreak()
  <% endif %>
  <% for part in question.parts %>
    <% if loop.length > 1 %>
v(1.3em, weak: true); run-in(<< part.label >>)
    <% endif %>
<< explained(question, part) >>
  <% endfor %>
  <% if question.see %>
parbreak(); emph(<< wording.word("see") ~ ": " >>); << question.see | markdown >>; parbreak()
  <% endif %>
})
<% endmacro %>
